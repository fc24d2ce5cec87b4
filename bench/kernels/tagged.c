/* A register machine whose values are structs of a number and a tag, as in
   Lua.  Anything but an integer takes a rare path through C.  */

#include "support.h"

struct value
{
  union
  {
    word integer;
    double real;
  } as;
  int is_real;
};

/* clang-format off */
#define OPCODES(X) \
  X (move) X (add) X (subtract) X (multiply) X (loop_if_less) X (halt)
/* clang-format on */
#define REGISTERS const struct instruction *pc, struct value *base
#define ARGUMENTS pc, base
#include "dispatch.h"

/* An operand is three numbers of a byte each.  */
#define OPERANDS(a, b, c) ((a) | (b) << 8 | (c) << 16)
#define A base[pc->operand & 255]
#define B base[pc->operand >> 8 & 255]
#define C base[pc->operand >> 16]

#define ARITHMETIC(name, operator)                                            \
  INSTRUCTION (name)                                                          \
  {                                                                           \
    if (__builtin_expect (B.is_real | C.is_real, 0))                          \
      fail ("not an integer", #name);                                         \
    struct value *result = &A;                                                \
    result->as.integer = B.as.integer operator C.as.integer;                  \
    result->is_real = 0;                                                      \
    ADVANCE;                                                                  \
  }

BEGIN_INTERPRETER

ARITHMETIC (add, +)
ARITHMETIC (subtract, -)
ARITHMETIC (multiply, *)

INSTRUCTION (move)
{
  A = B;
  ADVANCE;
}

INSTRUCTION (loop_if_less)
{
  if (A.as.integer < B.as.integer)
    pc -= pc->operand >> 16;
  ADVANCE;
}

INSTRUCTION (halt)
{
  print_word (A.as.integer);
  return;
}

END_INTERPRETER

enum
{
  INDEX,
  ONE,
  THREE,
  LIMIT,
  SUM,
  SCRATCH
};

/* do sum = sum * 3 + index - 1; while (++index < limit);  */
static const struct instruction program[] = {
  { OP_multiply, OPERANDS (SCRATCH, SUM, THREE) },
  { OP_add, OPERANDS (SCRATCH, SCRATCH, INDEX) },
  { OP_subtract, OPERANDS (SCRATCH, SCRATCH, ONE) },
  { OP_move, OPERANDS (SUM, SCRATCH, 0) },
  { OP_add, OPERANDS (INDEX, INDEX, ONE) },
  { OP_loop_if_less, OPERANDS (INDEX, LIMIT, 6) },
  { OP_halt, SUM },
};

int
main (void)
{
  struct value registers[SCRATCH + 1]
      = { [ONE].as.integer = 1,
          [THREE].as.integer = 3,
          [LIMIT].as.integer = opaque (10000000) };
  interpret (program + opaque (0), registers);
  return 0;
}

/* An accumulator machine with six registers.  Overflow and the end of a time
   slice call C and carry on, but they are rare.  */

/* clang-format off */
#define OPCODES(X) \
  X (constant) X (load) X (store) X (push) X (add) X (multiply) X (mask) \
  X (less) X (loop_if) X (halt)
/* clang-format on */
#define REGISTERS                                                             \
  const struct instruction *pc, long *sp, long acc, long *locals,             \
      const long *constants, long fuel
#define ARGUMENTS pc, sp, acc, locals, constants, fuel
#include "dispatch.h"

BEGIN_INTERPRETER

INSTRUCTION (constant)
{
  acc = constants[pc->operand];
  ADVANCE;
}

INSTRUCTION (load)
{
  acc = locals[pc->operand];
  ADVANCE;
}

INSTRUCTION (store)
{
  locals[pc->operand] = acc;
  ADVANCE;
}

INSTRUCTION (push)
{
  *sp++ = acc;
  ADVANCE;
}

INSTRUCTION (add)
{
  long left = *--sp;
  if (__builtin_expect (__builtin_add_overflow (left, acc, &acc), 0))
    acc = saturate (left);
  ADVANCE;
}

INSTRUCTION (multiply)
{
  long left = *--sp, right = acc;
  if (__builtin_expect (__builtin_mul_overflow (left, right, &acc), 0))
    acc = saturate (left ^ right);
  ADVANCE;
}

INSTRUCTION (mask)
{
  acc &= pc->operand;
  ADVANCE;
}

INSTRUCTION (less)
{
  acc = *--sp < acc;
  ADVANCE;
}

INSTRUCTION (loop_if)
{
  if (!acc)
    ADVANCE;
  if (__builtin_expect (--fuel == 0, 0))
    fuel = poll_events ();
  pc -= pc->operand;
  NEXT;
}

INSTRUCTION (halt)
{
  print_word (acc);
  return;
}

END_INTERPRETER

enum
{
  SUM,
  INDEX
};
enum
{
  ONE,
  THREE,
  LIMIT
};

/* do sum = (sum * 3 + index) & 0xffffff; while (++index < limit);  */
static const struct instruction program[] = {
  { OP_load, SUM },       { OP_push, 0 },        { OP_constant, THREE },
  { OP_multiply, 0 },     { OP_push, 0 },        { OP_load, INDEX },
  { OP_add, 0 },          { OP_mask, 0xffffff }, { OP_store, SUM },
  { OP_load, INDEX },     { OP_push, 0 },        { OP_constant, ONE },
  { OP_add, 0 },          { OP_store, INDEX },   { OP_push, 0 },
  { OP_constant, LIMIT }, { OP_less, 0 },        { OP_loop_if, 17 },
  { OP_load, SUM },       { OP_halt, 0 },
};

int
main (void)
{
  long stack[8], locals[] = { 0, 0 };
  long constants[] = { 1, 3, opaque (6000000) };
  interpret (program + opaque (0), stack, 0, locals, constants,
             poll_events ());
  return 0;
}

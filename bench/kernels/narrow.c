/* An eight-bit processor: an accumulator, an index and flags, a byte each.  */

/* clang-format off */
#define OPCODES(X) \
  X (load) X (add_with_carry) X (store) X (next_index) X (branch_if_not_zero) \
  X (repeat)
/* clang-format on */
#define REGISTERS                                                             \
  const struct instruction *pc, unsigned char *memory, unsigned char a,       \
      unsigned char x, unsigned char flags, long rounds
#define ARGUMENTS pc, memory, a, x, flags, rounds
#include "dispatch.h"

enum
{
  CARRY = 1,
  ZERO = 2,
  NEGATIVE = 128
};

#define TEST(value)                                                           \
  flags = (flags & CARRY) | ((value)&NEGATIVE) | ((value) ? 0 : ZERO)

BEGIN_INTERPRETER

INSTRUCTION (load)
{
  a = memory[pc->operand + x];
  TEST (a);
  ADVANCE;
}

INSTRUCTION (add_with_carry)
{
  unsigned sum = a + pc->operand + (flags & CARRY);
  a = sum;
  flags = sum >> 8;
  TEST (a);
  ADVANCE;
}

INSTRUCTION (store)
{
  memory[pc->operand + x] = a;
  ADVANCE;
}

INSTRUCTION (next_index)
{
  x++;
  TEST (x);
  ADVANCE;
}

INSTRUCTION (branch_if_not_zero)
{
  long offset = pc->operand;
  if (!(flags & ZERO))
    pc += offset;
  ADVANCE;
}

INSTRUCTION (repeat)
{
  if (--rounds == 0)
    {
      print_word (a + 256 * memory[7]);
      return;
    }
  pc -= pc->operand;
  NEXT;
}

END_INTERPRETER

static const struct instruction program[] = {
  { OP_load, 5 },       { OP_add_with_carry, 7 },      { OP_store, 5 },
  { OP_next_index, 0 }, { OP_branch_if_not_zero, -5 }, { OP_repeat, 5 },
};

int
main (void)
{
  static unsigned char memory[512];
  interpret (program + opaque (0), memory, 0, 0, 0, opaque (60000));
  return 0;
}

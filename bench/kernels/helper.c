/* Nearly every step calls C, with five values to keep across the call.  */

/* clang-format off */
#define OPCODES(X) \
  X (mix_left) X (mix_right) X (mix_both) X (repeat)
/* clang-format on */
#define REGISTERS                                                             \
  const struct instruction *pc, long count, word left, word right, word total
#define ARGUMENTS pc, count, left, right, total
#include "dispatch.h"

BEGIN_INTERPRETER

INSTRUCTION (mix_left)
{
  left = hash (left, count);
  ADVANCE;
}

INSTRUCTION (mix_right)
{
  right = hash (right, pc->operand);
  ADVANCE;
}

INSTRUCTION (mix_both)
{
  total += hash (left, right);
  ADVANCE;
}

INSTRUCTION (repeat)
{
  if (--count == 0)
    {
      print_word (total);
      return;
    }
  pc -= pc->operand;
  NEXT;
}

END_INTERPRETER

static const struct instruction program[] = {
  { OP_mix_left, 0 },
  { OP_mix_right, 7 },
  { OP_mix_both, 0 },
  { OP_repeat, 3 },
};

int
main (void)
{
  interpret (program + opaque (0), opaque (15000000), 1, 2, 0);
  return 0;
}

/* A machine with eleven live values: a position, a counter and the words `a'
   to `i'.  A kernel first defines what its four steps do to those: SUM, FOLD,
   SPREAD and ROTATE.  */

/* clang-format off */
#define OPCODES(X) \
  X (sum) X (fold) X (spread) X (rotate) X (repeat)
/* clang-format on */
#define REGISTERS                                                             \
  const struct instruction *pc, long count, word a, word b, word c, word d,   \
      word e, word f, word g, word h, word i
#define ARGUMENTS pc, count, a, b, c, d, e, f, g, h, i
#include "dispatch.h"

BEGIN_INTERPRETER

INSTRUCTION (sum)
{
  SUM;
  ADVANCE;
}

INSTRUCTION (fold)
{
  FOLD;
  ADVANCE;
}

INSTRUCTION (spread)
{
  SPREAD;
  ADVANCE;
}

INSTRUCTION (rotate)
{
  ROTATE;
  ADVANCE;
}

INSTRUCTION (repeat)
{
  if (--count == 0)
    {
      print_word (a + b + c + d + e + f + g + h + i);
      return;
    }
  pc -= pc->operand;
  NEXT;
}

END_INTERPRETER

static const struct instruction program[] = {
  { OP_sum, 0 },    { OP_fold, 0 },   { OP_spread, 0 },
  { OP_rotate, 0 }, { OP_repeat, 4 },
};

int
main (void)
{
  interpret (program + opaque (0), opaque (20000000), 1, 2, 3, 4, 5, 6, 7, 8,
             9);
  return 0;
}

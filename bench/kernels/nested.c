/* Three calls, one inside the other, converted to segments that carry what
   the callers would have kept.  With C_CALLS, the calls themselves.  Neither
   form is inlined, as if each function had a file of its own.  */

#include "kernel.h"

#ifdef __clang__
#define APART __attribute__ ((noinline))
#else
#define APART __attribute__ ((noipa))
#endif

enum
{
  ROUNDS = 40000000
};

#ifdef C_CALLS

APART word
inner (word x)
{
  return x * 3;
}

APART word
middle (word x)
{
  return inner (x + 5) ^ x;
}

APART word
outer (word x)
{
  return middle (x + 1) + x;
}

int
main (void)
{
  word total = 0;
  for (long count = opaque (ROUNDS); count > 0; count--)
    total += outer (count);
  print_word (total);
  return 0;
}

#else

#define STATE word x, word middle_x, word outer_x, long count, word total

__code outer (STATE);

APART __code
inner (STATE)
{
  total += (x * 3 ^ middle_x) + outer_x;
  if (--count > 0)
    goto outer (count, middle_x, outer_x, count, total);
  print_word (total);
}

APART __code
middle (STATE)
{
  middle_x = x;
  goto inner (x + 5, middle_x, outer_x, count, total);
}

APART __code
outer (STATE)
{
  outer_x = x;
  goto middle (x + 1, middle_x, outer_x, count, total);
}

int
main (void)
{
  long count = opaque (ROUNDS);
  outer (count, 0, 0, count, 0);
  return 0;
}

#endif

/* Identical code folding must not merge a segment with a C function, and the
   part that GCC splits off a segment must still jump.  */
/* { dg-do run } */

#include "check.h"

static NOT_INLINED void
twin_function (WIDE_PARAMETERS)
{
  CHECK_WIDE ();
  note ('t');
}
static NOT_INLINED __code
twin_segment (WIDE_PARAMETERS)
{
  CHECK_WIDE ();
  note ('t');
}

/* These are folded, but keep their own addresses: one becomes a wrapper.  */
__code same_a (long left, WIDE_PARAMETERS);
__code same_b (long left, WIDE_PARAMETERS);

static __code (*volatile twins[2]) (long, WIDE_PARAMETERS)
    = { same_a, same_b };

#define TWIN_BODY                                                             \
  {                                                                           \
    check_stack (&depth, 0);                                                  \
    if (left > 0)                                                             \
      goto twins[left % 2](left - 1, WIDE_NAMES);                             \
    goto twin_segment (WIDE_NAMES);                                           \
  }

static char *depth;

__code
same_a (long left, WIDE_PARAMETERS)
TWIN_BODY

__code
same_b (long left, WIDE_PARAMETERS)
TWIN_BODY

__code splits (long left, WIDE_PARAMETERS);

static __code (*volatile again) (long, WIDE_PARAMETERS) = splits;

/* A cheap early exit and a long rest invite partial inlining.  */
__code
splits (long left, WIDE_PARAMETERS)
{
  if (__builtin_expect (left == 0, 1))
    return;
  CHECK_STACK_FLAT ();
  CHECK_WIDE ();
  for (int round = 0; round < 3; round++)
    CHECK_EQ (hide (a + round) + hide (n), 215 + round);
  if (left == 1)
    note ('s');
  goto again (left - 1, WIDE_NAMES);
}

int
main (void)
{
  twin_function (WIDE_VALUES);
  same_a (STEPS, WIDE_VALUES);
  splits (hide (STEPS), WIDE_VALUES);
  splits (hide (0), WIDE_VALUES);
  CHECK_EVENTS ("tts");
  return passed ();
}

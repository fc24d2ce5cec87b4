/* GCC may split a C function in two and inline the first half into a segment.
   A chain that the first half starts must still end before the second.  */
/* { dg-do run } */

#include "check.h"

#define SIX_TIMES(statement)                                                  \
  statement statement statement statement statement statement

int wanted = 1, zero;

static NEVER_INLINE __code
first (void)
{
  note ('a');
}

static __code
picks (int which)
{
  if (which == 1)
    goto first ();
}

static void
starter (void)
{
  int which = wanted;
  if (__builtin_expect (which == 0, 1))
    return;
  picks (which);
  SIX_TIMES (SIX_TIMES (hide (zero);))
  note ('b');
}

NEVER_INLINE __code
one_caller (void)
{
  starter ();
}

NEVER_INLINE __code
another_caller (void)
{
  starter ();
}

int
main (void)
{
  one_caller ();
  another_caller ();
  CHECK_EVENTS ("abab");
  return passed ();
}

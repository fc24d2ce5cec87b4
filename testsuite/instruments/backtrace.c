/* From a segment, `backtrace' reaches the callers of the function that started
   the chain, and is no longer after more gotos.  */
/* { dg-do run } */
/* { dg-options "-fasynchronous-unwind-tables" } */

#include "check.h"
#include <execinfo.h>

static void *starter_returns_to;

static NEVER_INLINE __code
looks (int left, int *depth, WIDE_PARAMETERS)
{
  void *frames[64];
  int found = 0;

  if (left > 0)
    goto looks (left - 1, depth, WIDE_NAMES);
  *depth = backtrace (frames, 64);
  for (int index = 0; index < *depth; index++)
    found += frames[index] == starter_returns_to;
  CHECK_EQ (found, 1);
}

static NEVER_INLINE void
starter (int gotos, int *depth)
{
  starter_returns_to = __builtin_return_address (0);
  goto looks (gotos, depth, WIDE_VALUES);
}

int
main (void)
{
  int at_once, later;
  starter (0, &at_once);
  starter (1000, &later);
  CHECK_EQ (later, at_once);
  return passed ();
}

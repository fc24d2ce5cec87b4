/* Each segment's exit hook runs before its jump, so the hooks stay balanced.
 */
/* { dg-do run } */
/* { dg-options "-finstrument-functions" } */

#include "check.h"

static volatile long depth, deepest, entries;

static __code step (long, WIDE_PARAMETERS);

__attribute__ ((no_instrument_function)) void
__cyg_profile_func_enter (void *function, void *site)
{
  entries += function == (void *)step;
  if (++depth > deepest)
    deepest = depth;
}

__attribute__ ((no_instrument_function)) void
__cyg_profile_func_exit (void *function, void *site)
{
  depth--;
}

static OPAQUE __code
step (long left, WIDE_PARAMETERS)
{
  CHECK_STACK_FLAT ();
  CHECK_WIDE ();
  if (left > 1)
    goto step (left - 1, WIDE_NAMES);
}

int
main (void)
{
  long before = depth;
  step (STEPS, WIDE_VALUES);
  CHECK (depth == before && deepest < 10 && entries == STEPS);
  return passed ();
}

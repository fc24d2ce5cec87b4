#include "precompiled.h"

static OPAQUE __code
step (int left, state *next)
{
  CHECK_STACK_FLAT ();
  if (left > 0)
    goto next (left - 1, next);
}

static int
from_source (void)
{
  goto leave ((struct exit){ __return, __environment });
}

int
main (void)
{
  step (STEPS, step);
  CHECK_EQ (from_header () + from_source (), 10);
  return passed ();
}

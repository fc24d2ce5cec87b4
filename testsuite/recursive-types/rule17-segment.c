/* In a segment's parameters and body, `__rectype' is the segment's type.  */
/* { dg-do run } */

#include "check.h"

__code ping (long left, double real, __rectype *next);

static OPAQUE __code
pong (long left, double real, __rectype *next)
{
  __rectype *own = pong, *table[2] = { own, next };
  CHECK_STACK_FLAT ();
  CHECK (real == 2.0);
  if (left == 0)
    goto note ('p');
  goto table[1](left - 1, 1, (__rectype *)(void *)table[0]);
}

/* The integers become a long and a double, as in any prototyped call.  */
OPAQUE __code
ping (long left, double real, __rectype *next)
{
  CHECK (real == 1.0);
  goto (*next) ((int)left, 2, ping);
}

static OPAQUE __code
twice (float real, __rectype *const *first, __rectype *second)
{
  note (real);
  if (first)
    goto (*first) ('b', NULL, second);
  if (second)
    goto second ('c', NULL, NULL);
}

int
main (void)
{
  __code (*pointer) (float, __rectype *const *, __rectype *) = twice;

  ping (STEPS, 1, pong);
  pointer ('a', &pointer, twice);
  CHECK_EVENTS ("pabc");
  return passed ();
}

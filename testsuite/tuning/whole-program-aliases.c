/* What -fipa-pta finds about pointers must still hold if a variable is
   replaced by another.  */
/* { dg-do run } */
/* { dg-options "-fipa-pta" } */

#include "check.h"

struct state
{
  long n, more[40];
};

static NOT_INLINED void
increment (long *n)
{
  ++*n;
}

static OPAQUE __code
expect_two (long n)
{
  CHECK_EQ (n, 2);
  note ('2');
}

static OPAQUE __code
lends (long n, int does)
{
  if (does)
    increment (&n);
  goto expect_two (n);
}

static OPAQUE __code
rebuilds (struct state now)
{
  struct state next = now;
  next.n = 1;
  increment (&next.n);
  goto expect_two (next.n);
}

int
main (void)
{
  static struct state zero;
  lends (1, 1);
  rebuilds (zero);
  CHECK_EVENTS ("22");
  return passed ();
}

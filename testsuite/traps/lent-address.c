/* GCC PR118430: accepted at one level and refused at another, once a local's
   address had been lent.  */
/* { dg-do run } */

#include "check.h"

static long *remembered;

static OPAQUE void
remember (long *address)
{
  remembered = address;
  ++*address;
}

static __code outer_scope (long);

static OPAQUE __code
inner_scope (long left)
{
  {
    long local = left;
    remember (&local);
    left = *remembered - 2;
  }
  goto outer_scope (left);
}

static OPAQUE __code
outer_scope (long left)
{
  long local[4] = { left };
  CHECK_STACK_FLAT ();
  remember (local);
  if (left > 0)
    goto inner_scope (*remembered - 1);
  note ('l');
}

int
main (void)
{
  outer_scope (STEPS);
  CHECK_EVENTS ("l");
  return passed ();
}

/* A goto through a member tests for the one segment that the file seems to put
   there.  The member may hold another all the same.  */
/* { dg-do run } */
/* { dg-options "-std=gnu99" } */

#include "check.h"

struct counter;
typedef __code (*method) (struct counter *, long);

struct counter
{
  method step;
  void *finish;
  __code (*unprototyped) ();
  long total;
};

static __code
adds (struct counter *counter, long left)
{
  CHECK_STACK_FLAT ();
  counter->total++;
  if (left > 1)
    goto counter->step (counter, left - 1);
  goto((method)counter->finish) (counter, 2);
}

static __code
subtracts (struct counter *counter, long left)
{
  counter->total--;
  goto counter->unprototyped (counter, left);
}

static __code
multiplies (struct counter *counter, long factor)
{
  counter->total *= factor;
}

static OPAQUE __code
begins (struct counter *counter, long left)
{
  goto counter->step (counter, left);
}

static OPAQUE __code
nests (struct counter *counter, long left)
{
  counter->step (counter, left);
  counter->total += 100;
}

static NEVER_INLINE void
replace (void *member, method value)
{
  memcpy (member, &value, sizeof value);
}

int
main (void)
{
  struct counter counter = { adds, (void *)multiplies, multiplies, 0 };
  begins (&counter, hide (STEPS));
  CHECK_EQ (counter.total, 2 * STEPS);

  counter.total = 0;
  nests (&counter, hide (3));
  CHECK_EQ (counter.total, 106);

  replace (&counter.step, subtracts);
  begins (&counter, hide (3));
  CHECK_EQ (counter.total, 315);

  replace (&counter.unprototyped, adds);
  replace (&counter.finish, multiplies);
  begins (&counter, hide (4));
  CHECK_EQ (counter.total, 630);
  return passed ();
}

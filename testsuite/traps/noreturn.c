/* GCC makes no tail call to a function that never returns, whether that was
   declared or deduced.  A goto must jump all the same.  */
/* { dg-do run } */

#include "check.h"

static __code deduced_b (long);
static __code declared_b (long) __attribute__ ((noreturn));

static NOT_INLINED __attribute__ ((noreturn)) __code
declared_a (long left)
{
  CHECK_STACK_FLAT ();
  if (left == 0)
    exit (passed ());
  goto declared_b (left - 1);
}

static NOT_INLINED __code
declared_b (long left)
{
  goto declared_a (left);
}

static NOT_INLINED __code
deduced_a (long left)
{
  CHECK_STACK_FLAT ();
  if (left == 0)
    goto declared_a (STEPS);
  goto deduced_b (left - 1);
}

static NOT_INLINED __code
deduced_b (long left)
{
  goto deduced_a (left);
}

int
main (void)
{
  deduced_a (STEPS);
  return 1;
}

/* The lab's programs keep `__return' in an unprototyped pointer.  */
/* { dg-do run } */
/* { dg-options "-std=gnu99" } */

#include "check.h"

static __code (*exit_code) ();
static void *exit_env;

static OPAQUE __code
gives_int (void)
{
  goto (*exit_code) (42, exit_env);
}
static OPAQUE __code
gives_double (void)
{
  goto exit_code (0.5, exit_env);
}

static OPAQUE int
integer (void)
{
  exit_code = __return;
  exit_env = __environment;
  goto gives_int ();
}
static OPAQUE double
real (void)
{
  exit_env = __environment;
  exit_code = __return;
  goto gives_double ();
}

int
main (void)
{
  CHECK (integer () == 42 && real () == 0.5);
  return passed ();
}

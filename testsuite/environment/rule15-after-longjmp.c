/* A chain that was left by longjmp is not mistaken for a later one.  */
/* { dg-do run } */
/* { dg-options "-Wno-clobbered" } */

#include "check.h"
#include <setjmp.h>

static jmp_buf handler;

static OPAQUE __code
fails (void)
{
  longjmp (handler, 1);
}

static OPAQUE __code
leaves (__code (*ret) (int, void *), void *env)
{
  goto ret (7, env);
}

static int
tries_again (void)
{
  if (!setjmp (handler))
    goto fails ();
  leaves (__return, __environment);
  return -1;
}

int
main (void)
{
  CHECK_EQ (tries_again (), 7);
  return passed ();
}

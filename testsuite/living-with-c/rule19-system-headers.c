/* glibc's member named `__return' lives beside ours, and `code' is free.  */
/* { dg-do run } */

#define _GNU_SOURCE
#include "check.h"
#include <complex.h>
#include <netdb.h>
#include <pthread.h>
#include <signal.h>
#include <stddef.h>
#include <tgmath.h>

static __code
code (int code, __code (*ret) (int, void *), void *env)
{
  goto ret (code, env);
}

static int
uses_both (struct gaicb *request)
{
  request->__return += 1;
  goto code ((*request).__return, __return, __environment);
}

int
main (void)
{
  struct gaicb request = { .__return = 6 };
  CHECK_EQ (uses_both (&request), 7);
  CHECK (offsetof (struct gaicb, __return) > 0);
  return passed ();
}

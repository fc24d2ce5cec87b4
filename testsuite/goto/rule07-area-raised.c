/* A larger area takes larger arguments, and C really reserves all of it.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-cbc-arg-area=8192" } */

#include "check.h"

struct huge
{
  char byte[4000];
};

static OPAQUE __code
swap (struct huge x, struct huge y, int left)
{
  CHECK_STACK_FLAT ();
  CHECK (x.byte[3999] == left % 2 && y.byte[3999] == 1 - left % 2);
  if (left > 0)
    goto swap (y, x, left - 1);
  note ('s');
}

static OPAQUE __code
start (void)
{
  static struct huge even, odd = { { [3999] = 1 } };
  goto swap (even, odd, 1000);
}

int
main (void)
{
  char canary[10000];
  memset (canary, 'c', sizeof canary - 1);
  canary[sizeof canary - 1] = '\0';
  lend (canary);
  start ();
  lend (canary);
  CHECK_EQ (strspn (canary, "c"), sizeof canary - 1);
  CHECK_EVENTS ("s");
  return passed ();
}

/* -ftrivial-auto-var-init reaches a large struct that a goto passes.  */
/* { dg-do run } */
/* { dg-require gcc12 } */
/* { dg-options "-ftrivial-auto-var-init=pattern" } */

#include "check.h"

struct large
{
  unsigned char byte[200];
};

static OPAQUE __code
expects (struct large large)
{
  CHECK (large.byte[1] == 1 && large.byte[100] == 0xfe);
}

static OPAQUE __code
sets_one (int index)
{
  struct large large;
  large.byte[index] = 1;
  goto expects (large);
}

int
main (void)
{
  sets_one (1);
  return passed ();
}

/* A segment may get `noreturn' from another function.  Its gotos still jump.
 */
/* { dg-do run } */
/* { dg-require gcc9 } */
/* { dg-options "-w" } */

#include "check.h"

void dies (void) __attribute__ ((noreturn));
__attribute__ ((copy (dies))) __code marked (long);

OPAQUE __code
unmarked (long left)
{
  CHECK_STACK_FLAT ();
  if (left > 0)
    goto marked (left - 1);
  note ('u');
}

OPAQUE __code
marked (long left)
{
  goto unmarked (left);
}

int
main (void)
{
  unmarked (STEPS);
  CHECK_EVENTS ("u");
  return passed ();
}

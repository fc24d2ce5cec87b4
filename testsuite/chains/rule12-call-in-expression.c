/* A call to a segment is a void expression like any other.  */
/* { dg-do run } */

#include "check.h"

static OPAQUE __code
show (int event)
{
  note (event);
}

int
main (void)
{
  hide (1) ? show ('a') : note ('?');
  hide (0) ? show ('?') : (void)0;
  hide (0) ? note ('?') : show ('b');
  CHECK_EVENTS ("ab");
  return passed ();
}

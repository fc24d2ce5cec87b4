/* Declares the segment `entry' as a C function.  */

#include "check.h"

void entry (void);

int
main (void)
{
  check_registers_survive (entry);
  entry ();
  return passed ();
}

/* GCC shares the left side of `+=' between its read and its write.  */
/* { dg-do run } */

#include "check.h"

static int counts[2];

int
main (void)
{
  counts[(size_t)__environment & 1] += 5;
  CHECK_EQ (counts[0], 5);
  return passed ();
}

/* ...and after them, and they may be taken back.  */
/* { dg-do run } */

#define _GNU_SOURCE
#include "check.h"
#include <netdb.h>

#define __return _CbC_return
#define __environment _CbC_environment

static int
with_macros (void)
{
  goto __return (3, __environment);
}

#undef __return
#undef __environment

int
main (void)
{
  CHECK_EQ (with_macros (), 3);
  goto __return (passed (), __environment);
}

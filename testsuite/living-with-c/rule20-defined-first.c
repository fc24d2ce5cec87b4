/* The lab's two macros are accepted in silence before the includes...  */
/* { dg-do run } */

#define _GNU_SOURCE
#define __return _CbC_return
#define __environment _CbC_environment

#include "check.h"
#include <netdb.h>

int
main (void)
{
  goto __return (passed (), __environment);
}

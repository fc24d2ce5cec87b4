/* A segment that uses the registers and stack that a C caller would not give.
 */

#include "check.h"

static NEVER_INLINE __code
wide (WIDE_PARAMETERS)
{
  CHECK_WIDE ();
}

__code
entry (void)
{
  goto wide (WIDE_VALUES);
}

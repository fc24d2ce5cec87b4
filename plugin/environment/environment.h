/* The third stage: `__return' and `__environment', written out in CbC.  */

#ifndef CBC_ENVIRONMENT_ENVIRONMENT_H
#define CBC_ENVIRONMENT_ENVIRONMENT_H

#include "gotos.h"

namespace cbc
{

/* If FUNCTION, a C function, uses either name, give it an environment.  Return
   the functions that this needs, which are still to be lowered and handed to
   GCC.  */
trees expand_environment (parsed_function &function);

} // namespace cbc

#endif

/* Whether an `__environment' can get out of its function's own chain.  */

#ifndef CBC_TUNING_CONFINEMENT_H
#define CBC_TUNING_CONFINEMENT_H

#include "trees.h"

namespace cbc
{

#if CBC_TUNES_GIMPLE

/* Whether ENVIRONMENT, an SSA name in the function that it stands for, is only
   handed on from goto to goto until it comes to that function's `__return'. */
bool is_confined (tree environment);

#endif

} // namespace cbc

#endif

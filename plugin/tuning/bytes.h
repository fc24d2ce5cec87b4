/* Where the branches that test one byte send each of its values.  */

#ifndef CBC_TUNING_BYTES_H
#define CBC_TUNING_BYTES_H

#include "trees.h"

namespace cbc
{

#if CBC_TUNES_GIMPLE

/* Return the byte, an SSA name, that alone decides the branch at the end of
   BLOCK; or null.  */
tree byte_tested_in (basic_block block);

/* An edge that control takes.  A switch may reach one by several branches, so
   the number says between which of its cases the value lies.  */
using step = std::pair<edge, unsigned>;
using route = std::vector<step>;

/* Return the steps that control takes from FIRST, which tests BYTE, when that
   has VALUE.  They go on while the blocks do nothing but test it, and FIRST
   dominates them.  */
route route_of (basic_block first, tree byte, int value);

#endif

} // namespace cbc

#endif

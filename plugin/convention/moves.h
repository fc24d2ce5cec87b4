/* How to copy a struct that has just been set.  GCC would use wide loads, each
   of which cannot take its value from several stores that are still under way,
   and waits for them to reach the cache.  */

#ifndef CBC_CONVENTION_MOVES_H
#define CBC_CONVENTION_MOVES_H

#include "trees.h"

namespace cbc
{

/* Some bytes of an object.  The offset is a multiple of the size.  */
struct move
{
  HOST_WIDE_INT offset, size;
};

/* Return moves that copy a TYPE, padding included, and never two members at
   once; or none, if it is not a struct or that takes more than MOST.  */
std::vector<move> plan_moves (tree type, size_t most);

} // namespace cbc

#endif

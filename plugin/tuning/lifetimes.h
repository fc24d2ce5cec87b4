/* What may follow what in a segment, and which variables cannot be alive
   together.  */

#ifndef CBC_TUNING_LIFETIMES_H
#define CBC_TUNING_LIFETIMES_H

#include "tuning/variables.h"

namespace cbc
{

#if CBC_TUNES_GIMPLE

struct by_number
{
  bool
  operator() (basic_block first, basic_block second) const
  {
    return first->index < second->index;
  }
};

using block_set = std::set<basic_block, by_number>;

/* Return STARTS and the blocks that follow them without passing BARRIERS.  */
block_set reachable (block_set starts, const block_set &barriers = {});

/* Return the statements that use VARIABLE, and those that may follow them.  */
std::set<gimple *> from_first_use (tree variable,
                                   const std::vector<variable_use> &uses);

/* Whether FIRST is sure to be dead wherever SECOND is alive, because SECOND is
   a parameter of an inlined segment, and FIRST belongs to another.  */
bool ends_before (tree first, tree second);

#endif

} // namespace cbc

#endif

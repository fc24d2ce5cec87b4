/* What a goto is likely to find at SOURCE, the memory that it takes its target
   from.  */

#ifndef CBC_TUNING_GUESSES_H
#define CBC_TUNING_GUESSES_H

#include "trees.h"

namespace cbc
{

#if CBC_TUNES_GIMPLE

/* repeats.cc */

/* Whether that is the current segment.  */
bool is_likely_to_repeat (tree source);

/* members.cc */

/* If SOURCE is a member that this file only ever sets to one function, return
   that; otherwise null.  */
tree only_value_of_member (tree source);

#endif

} // namespace cbc

#endif

/* Inline more into a segment than into a function.

   A cycle of direct gotos is a loop, but GCC sees that only once the whole
   cycle is in one segment, and at -O2 its limit is too low for most.  It must
   not go on to inline that segment into itself.  */

#include "hooks.h"
#include "tuning/tuning.h"

namespace cbc
{

#if CBC_TUNES_GIMPLE

namespace
{

unsigned
raise_limit ()
{
  /* At -O2 the limit is 15, or 70 for a function that is declared inline.  */
  constexpr int most_instructions = 40;
  /* A profile is a better guide.  With the attribute, GCC inlines only where
     all settings are the same.  */
  if (is_tuned_segment () && !flag_branch_probabilities
      && !lookup_attribute ("optimize",
                            DECL_ATTRIBUTES (current_function_decl)))
    compat::raise_inlining_limit (most_instructions);
  return 0;
}

} // namespace

/* That pass is the last that a function has to itself before the inliner.  */
void
set_up_inlining_pass ()
{
  add_pass (compat::pass_kind::gimple, "cbc_inlining", PASS_POS_INSERT_BEFORE,
            "release_ssa", raise_limit);
}

#endif

} // namespace cbc

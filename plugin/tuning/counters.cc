/* Take a counter's last value from the loop that steps it.

   GCC works that out afresh from the number of steps, in the hope of deleting
   the loop.  One that pushes frames stays, and is short, and the next segment
   would wait for the arithmetic to find its stack.  */

#include "hooks.h"
#include "tuning/tuning.h"

namespace cbc
{

#if CBC_TUNES_GIMPLE

namespace
{

/* A loop with a single store may yet become a call to memset.  */
bool
do_all_loops_stay ()
{
  std::map<loop_p, int> stores;
  for (gimple *stmt : statements ())
    if (loop_p around = gimple_bb (stmt)->loop_father; loop_outer (around))
      stores[around] += gimple_store_p (stmt) && !gimple_clobber_p (stmt);
  return std::all_of (stores.begin (), stores.end (), [] (auto each) {
    return each.first->inner || each.second > 1;
  });
}

unsigned
keep_counters ()
{
  if (is_tuned_segment () && do_all_loops_stay ())
    override_for_function (&flag_tree_scev_cprop, 0);
  return 0;
}

} // namespace

void
set_up_counter_pass ()
{
  add_pass (compat::pass_kind::gimple, "cbc_counters", PASS_POS_INSERT_BEFORE,
            "sccp", keep_counters);
}

#endif

} // namespace cbc

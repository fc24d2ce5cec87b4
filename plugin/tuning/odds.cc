/* Tell GCC that a chain is more likely to go on than to end.

   It takes a goto for a call, and guesses that a branch avoids a call.  So it
   would lay out `if (fuel == 0) return;' to jump over the return at each step,
   though a chain ends only once.  */

#include "hooks.h"
#include "jumps/jumps.h"
#include "tuning/tuning.h"

namespace cbc
{

#if CBC_TUNES_GIMPLE

namespace
{

/* Return the blocks from which control can get to a goto.  */
std::set<basic_block>
blocks_before_gotos ()
{
  std::vector<basic_block> pending;
  for (gimple *stmt : statements ())
    if (is_goto (stmt))
      pending.push_back (gimple_bb (stmt));
  std::set<basic_block> found;
  while (!pending.empty ())
    {
      basic_block block = pending.back ();
      pending.pop_back ();
      if (found.insert (block).second)
        for (edge in : edges_of (block->preds))
          pending.push_back (in->src);
    }
  return found;
}

/* Return the branches that rule out all gotos.  */
std::vector<edge>
ways_to_end ()
{
  std::set<basic_block> going_on = blocks_before_gotos ();
  std::vector<edge> found;
  for (gimple *stmt : statements ())
    if (std::vector<edge> ways = edges_of (gimple_bb (stmt)->succs);
        is_a<gcond *> (stmt)
        && going_on.count (ways[0]->dest) != going_on.count (ways[1]->dest))
      found.push_back (ways[going_on.count (ways[0]->dest)]);
  return found;
}

/* A chain is a loop of sorts.  The user's own hints outrank this one.  */
unsigned
mark_ends ()
{
  if (!is_tuned_segment () || !compat::trusts_labels)
    return 0;
  for (edge end : ways_to_end ())
    {
      explain ("the chain rarely ends from block %d", end->src->index);
      gsi_insert_on_edge_immediate (
          end, gimple_build_predict (PRED_LOOP_EXIT, NOT_TAKEN));
    }
  return 0;
}

} // namespace

void
set_up_odds_pass ()
{
  add_pass (compat::pass_kind::gimple, "cbc_odds", PASS_POS_INSERT_BEFORE,
            "profile_estimate", mark_ends);
}

#endif

} // namespace cbc

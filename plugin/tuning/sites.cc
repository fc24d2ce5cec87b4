/* Give each way of choosing a goto's target a goto of its own.

     if (flag) pc += offset;  goto handlers[*pc] (...);

   GCC would make a conditional move of that, and every later step would wait
   for the flag and the offset.  A branch is predicted instead, and it cannot
   be wrong more often than the jump would have been.  */

#include "hooks.h"
#include "tuning/tuning.h"

namespace cbc
{

#if CBC_TUNES_GIMPLE

namespace
{

/* Whether VALUE depends on the way by which control came into BLOCK.  SEEN has
   the names that are known not to.  */
bool
depends_on_path (tree value, basic_block block, std::set<tree> &seen)
{
  if (TREE_CODE (value) != SSA_NAME || !seen.insert (value).second)
    return false;
  gimple *definition = SSA_NAME_DEF_STMT (value);
  if (gimple_bb (definition) != block)
    return false;
  tree operand;
  ssa_op_iter i;
  if (is_gimple_assign (definition))
    FOR_EACH_SSA_TREE_OPERAND (operand, definition, i, SSA_OP_USE)
      if (depends_on_path (operand, block, seen))
        return true;
  return gimple_code (definition) == GIMPLE_PHI;
}

bool
is_worth_copying (basic_block block)
{
  constexpr unsigned most_paths = 4, most_statements = 24;
  return count_statements (block) <= most_statements
         && EDGE_COUNT (block->preds) <= most_paths
         && !loop_outer (block->loop_father) && !bb_has_abnormal_pred (block)
         && !bb_has_eh_pred (block) && can_duplicate_block_p (block);
}

bool
is_shared_goto (gimple *stmt)
{
  std::set<tree> seen;
  return calls_segment (stmt)
         && depends_on_path (gimple_call_fn (stmt), gimple_bb (stmt), seen);
}

unsigned
separate_sites ()
{
  if (!is_tuned_segment ())
    return 0;
  std::vector<basic_block> blocks;
  for (gimple *stmt : statements ())
    if (is_shared_goto (stmt))
      blocks.push_back (gimple_bb (stmt));
  if (blocks.empty ())
    return 0;

  free_dominance_info (CDI_DOMINATORS);
  initialize_original_copy_tables ();
  for (basic_block block : blocks)
    while (EDGE_COUNT (block->preds) > 1 && is_worth_copying (block))
      {
        explain ("copying block %d", block->index);
        transform_duplicate (EDGE_PRED (block, 0)->src, block);
      }
  free_original_copy_tables ();
  /* A cycle with two entrances may have become a loop.  */
  loops_state_set (LOOPS_NEED_FIXUP);
  return TODO_cleanup_cfg | TODO_update_ssa;
}

} // namespace

/* That pass copies blocks too, and those after it tidy up.  */
void
set_up_site_pass ()
{
  add_pass (compat::pass_kind::gimple, "cbc_sites", PASS_POS_INSERT_AFTER,
            "tracer", separate_sites);
}

#endif

} // namespace cbc

/* Speed up the round trip through `__return'.

   The processor predicts returns from a stack of its own, on which `__return'
   leaves the frames that it dropped.  So a landing's return is mispredicted
   every time, at more than the cost of all the rest.  We leave by an indirect
   jump instead, which is predicted from history.  */

#include "hooks.h"
#include "jumps/resumption.h"
#include "segment.h"
#include "target/target.h"
#include "tuning/tuning.h"

namespace cbc
{

#if CBC_HAS_DATAFLOW

namespace
{

/* Return the instructions that follow LANDING up to and including a return, or
   none if there are many or they branch.  */
std::vector<rtx_insn *>
way_out (basic_block landing)
{
  constexpr size_t longest = 32;
  std::vector<rtx_insn *> insns;
  basic_block block = landing;
  for (size_t steps = 0; single_succ_p (block) && steps < longest; steps++)
    {
      block = single_succ (block);
      if (block == EXIT_BLOCK_PTR_FOR_FN (cfun))
        break;
      for (rtx_insn *insn = BB_HEAD (block);
           insn != NEXT_INSN (BB_END (block)); insn = NEXT_INSN (insn))
        if (CALL_P (insn) || insns.size () > longest)
          return {};
        else if (NONDEBUG_INSN_P (insn) && !simplejump_p (insn))
          insns.push_back (insn);
    }
  return block == EXIT_BLOCK_PTR_FOR_FN (cfun) ? insns
                                               : std::vector<rtx_insn *> ();
}

/* Give LANDING an epilogue of its own, which ends in a jump.  */
void
return_by_jump (basic_block landing)
{
  std::vector<rtx_insn *> insns = way_out (landing);
  if (insns.empty () || !JUMP_P (insns.back ())
      || !ANY_RETURN_P (PATTERN (insns.back ())))
    return;
  insns.pop_back ();
  explain ("the landing in block %d leaves by a jump", landing->index);

  basic_block exit = split_edge (single_succ_edge (landing));
  if (JUMP_P (BB_END (exit)))
    delete_insn (BB_END (exit));
  for (rtx_insn *insn : insns)
    emit_copy_of_insn_after (insn, BB_END (exit));
  rtx_insn *jump = target::emit_return_by_jump (BB_END (exit));
  JUMP_LABEL (jump) = simple_return_rtx;
  rtx_insn *next = next_nonnote_insn (jump);
  if (!next || !BARRIER_P (next))
    emit_barrier_after (jump);
  edge out = single_succ_edge (exit);
  redirect_edge_succ (out, EXIT_BLOCK_PTR_FOR_FN (cfun));
  out->flags = 0;
}

/* The trip is a few short runs of code, in the function and in the segments
   written for it, and each cache line that a run touches takes a fetch.  */
void
start_at_cache_line (tree function)
{
  constexpr unsigned line = 64 * BITS_PER_UNIT;
  if (!DECL_USER_ALIGN (function) && DECL_ALIGN (function) < line)
    SET_DECL_ALIGN (function, line);
}

/* Return the blocks that only unwinding leads to.  */
std::vector<basic_block>
find_landings ()
{
  std::vector<basic_block> found;
  for (rtx_insn *insn : instructions ())
    if (is_resumption_marker (insn))
      found.push_back (BLOCK_FOR_INSN (insn));
  if (has_landings (current_function_decl))
    for (rtx_insn_list *item = nonlocal_goto_handler_labels; item;
         item = item->next ())
      if (basic_block landing = BLOCK_FOR_INSN (item->insn ()))
        found.push_back (landing);
  return found;
}

unsigned
speed_up_landings ()
{
  tree function = current_function_decl;
  if (!is_tuned ())
    return 0;
  std::vector<basic_block> landings = find_landings ();
  if (!landings.empty ()
      || (is_segment (function) && DECL_ARTIFICIAL (function)))
    start_at_cache_line (function);
  if (landings.empty () || crtl->has_bb_partition
      || !target::can_return_by_jump ())
    return 0;
  for (basic_block landing : landings)
    return_by_jump (landing);
  /* Moving blocks about can leave GCC's record of register uses stale.  */
  df_scan_alloc (nullptr);
  df_scan_blocks ();
  return 0;
}

} // namespace

void
set_up_landing_pass ()
{
  add_pass (compat::pass_kind::rtl, "cbc_landings", PASS_POS_INSERT_AFTER,
            "pro_and_epilogue", speed_up_landings);
}

#endif

} // namespace cbc

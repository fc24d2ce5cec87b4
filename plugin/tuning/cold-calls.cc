/* Make a segment's calls to C pay their own way, if it has a path without any.

   The register allocator keeps a value that is live across a call in a
   preserved register or on the stack, for the whole function.  So just before
   it runs, we save such values around each call ourselves, and it sees none.
   Unless the call is rare, values whose own register C preserves are left
   alone.  Afterwards the frame is needed only in the blocks with calls, and is
   moved there.  */

#include "hooks.h"
#include "segment.h"
#include "target/target.h"
#include "tuning/tuning.h"

namespace cbc
{

#if CBC_HAS_DATAFLOW

namespace
{

/* The alias set of the current function's save slots, if it has cold calls. */
std::optional<alias_set_type> save_slots;

/* Return the blocks with calls, or none unless all of them can be avoided.  */
std::vector<basic_block>
find_cold_blocks ()
{
  std::vector<basic_block> blocks;
  int entry = compat::frequency (ENTRY_BLOCK_PTR_FOR_FN (cfun));
  for (rtx_insn *insn : instructions ())
    if (is_call (insn))
      {
        basic_block block = BLOCK_FOR_INSN (insn);
        if (4 * compat::frequency (block) >= 3 * entry
            || has_abnormal_or_eh_outgoing_edge_p (block))
          {
            explain ("the call in block %d is not cold", block->index);
            return {};
          }
        if (blocks.empty () || blocks.back () != block)
          blocks.push_back (block);
      }
  return blocks;
}

bool
is_rare (basic_block block)
{
  return 8 * compat::frequency (block)
         <= compat::frequency (ENTRY_BLOCK_PTR_FOR_FN (cfun));
}

/* For each pseudo that arrives in a preserved register or leaves in one: that
   register.  */
std::map<unsigned, unsigned>
find_preserved_homes ()
{
  std::map<unsigned, unsigned> homes;
  auto note = [&] (rtx pseudo, rtx home) {
    if (REG_P (pseudo) && REG_P (home) && !HARD_REGISTER_P (pseudo)
        && HARD_REGISTER_P (home) && !fixed_regs[REGNO (home)]
        && compat::is_preserved_by_calls (REGNO (home)))
      homes.emplace (REGNO (pseudo), REGNO (home));
  };
  auto for_each_move = [] (auto visit) {
    for (rtx_insn *insn : instructions ())
      if (rtx set = NONDEBUG_INSN_P (insn) ? single_set (insn) : NULL_RTX)
        {
          visit (SET_DEST (set), SET_SRC (set));
          visit (SET_SRC (set), SET_DEST (set));
        }
  };
  for_each_move (note);
  /* Incoming registers are copied twice.  */
  for_each_move ([&] (rtx copy, rtx original) {
    if (REG_P (copy) && REG_P (original) && homes.count (REGNO (original)))
      homes.emplace (REGNO (copy), homes[REGNO (original)]);
  });
  return homes;
}

class saver
{
public:
  /* Save what is live across each call in BLOCK.  */
  void
  save_around_calls (basic_block block)
  {
    std::vector<std::pair<rtx_insn *, std::vector<unsigned>>> calls;
    bitmap live = BITMAP_ALLOC (nullptr);
    bitmap_copy (live, df_get_live_out (block));
    df_simulate_initialize_backwards (block, live);
    for (rtx_insn *insn = BB_END (block); insn != BB_HEAD (block);
         insn = PREV_INSN (insn))
      {
        if (is_call (insn))
          calls.emplace_back (insn, values_to_save (live, is_rare (block)));
        df_simulate_one_insn_backwards (block, insn, live);
      }
    BITMAP_FREE (live);

    for (auto call = calls.rbegin (); call != calls.rend (); ++call)
      for (unsigned regno : call->second)
        save (call->first, regno_reg_rtx[regno]);
  }

private:
  std::vector<unsigned>
  values_to_save (bitmap live, bool saves_all) const
  {
    std::vector<unsigned> values;
    std::set<unsigned> occupied;
    unsigned regno;
    bitmap_iterator i;
    EXECUTE_IF_SET_IN_BITMAP (live, FIRST_PSEUDO_REGISTER, regno, i)
    {
      auto home = saves_all ? m_homes.end () : m_homes.find (regno);
      if ((home == m_homes.end () || !occupied.insert (home->second).second)
          && GET_MODE_CLASS (GET_MODE (regno_reg_rtx[regno])) != MODE_CC
          && regno_reg_rtx[regno] != pic_offset_table_rtx)
        values.push_back (regno);
    }
    return values;
  }

  /* The store goes as early and the load as late as the call's own arguments
     and result allow, so that VALUE may share a register with them.  */
  void
  save (rtx_insn *call, rtx value)
  {
    explain ("saving r%u around call %d", REGNO (value), INSN_UID (call));
    rtx &slot = m_slots[REGNO (value)];
    if (!slot)
      {
        machine_mode mode = GET_MODE (value);
        slot = assign_stack_local (mode, GET_MODE_SIZE (mode), 0);
        set_mem_alias_set (slot, *save_slots);
        MEM_VOLATILE_P (slot) = 1;
      }

    rtx_insn *before = PREV_INSN (call);
    while (!NOTE_INSN_BASIC_BLOCK_P (before)
           && !(NONDEBUG_INSN_P (before) && reg_set_p (value, before)))
      before = PREV_INSN (before);
    emit_insn_after (gen_move_insn (copy_rtx (slot), value), before);

    rtx_insn *after = next_nonnote_nondebug_insn (call);
    bool takes_result = after && NONJUMP_INSN_P (after) && single_set (after)
                        && BLOCK_FOR_INSN (after) == BLOCK_FOR_INSN (call)
                        && REG_P (SET_SRC (single_set (after)))
                        && HARD_REGISTER_P (SET_SRC (single_set (after)))
                        && !reg_mentioned_p (value, PATTERN (after));
    emit_insn_after (gen_move_insn (value, copy_rtx (slot)),
                     takes_result ? after : call);
  }

  std::map<unsigned, unsigned> m_homes = find_preserved_homes ();
  std::map<unsigned, rtx> m_slots;
};

unsigned
save_around_cold_calls ()
{
  save_slots.reset ();
  if (!is_tuned_segment () || !optimize_function_for_speed_p (cfun)
      || !uses_register_convention (current_function_decl)
      || cfun->calls_setjmp)
    return 0;
  std::vector<basic_block> blocks = find_cold_blocks ();
  if (blocks.empty ())
    return 0;

  save_slots = new_alias_set ();
  df_analyze ();
  saver values;
  for (basic_block block : blocks)
    values.save_around_calls (block);
  return 0;
}

unsigned
move_frame_to_cold_calls ()
{
  if (save_slots)
    localize_frame (*save_slots);
  return 0;
}

} // namespace

void
set_up_cold_call_passes ()
{
  add_pass (compat::pass_kind::rtl, "cbc_cold_calls", PASS_POS_INSERT_BEFORE,
            "ira", save_around_cold_calls);
  add_pass (compat::pass_kind::rtl, "cbc_frames", PASS_POS_INSERT_AFTER,
            "pro_and_epilogue", move_frame_to_cold_calls);
}

#endif

} // namespace cbc

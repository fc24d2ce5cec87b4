/* Load an argument once, even if the goto also uses it as an index.

   The register allocator takes a second load to be as cheap as a move.  It is
   not if the segment before has just stored the value.  */

#include "hooks.h"
#include "tuning/tuning.h"

namespace cbc
{

#if CBC_HAS_DATAFLOW

namespace
{

/* Make volatile, which is never repeated, each load in JUMP's block whose
   result is moved to an argument register.  */
void
pin_loads (rtx_insn *jump)
{
  std::set<unsigned> arguments;
  for (rtx_insn *insn = PREV_INSN (jump); !NOTE_INSN_BASIC_BLOCK_P (insn);
       insn = PREV_INSN (insn))
    if (rtx set = NONJUMP_INSN_P (insn) ? single_set (insn) : NULL_RTX)
      {
        rtx to = SET_DEST (set), &from = SET_SRC (set);
        if (!REG_P (to))
          continue;
        if (HARD_REGISTER_P (to) && REG_P (from) && !HARD_REGISTER_P (from))
          arguments.insert (REGNO (from));
        else if (arguments.erase (REGNO (to)) && MEM_P (from)
                 && !reg_mentioned_p (arg_pointer_rtx, from))
          {
            explain ("load %d is done once", INSN_UID (insn));
            from = shallow_copy_rtx (from);
            MEM_VOLATILE_P (from) = 1;
            df_insn_rescan (insn);
          }
      }
}

unsigned
pin_argument_loads ()
{
  if (is_tuned_segment ())
    for (rtx_insn *jump : jumps ())
      pin_loads (jump);
  return 0;
}

} // namespace

void
set_up_load_pass ()
{
  add_pass (compat::pass_kind::rtl, "cbc_loads", PASS_POS_INSERT_BEFORE, "ira",
            pin_argument_loads);
}

#endif

} // namespace cbc

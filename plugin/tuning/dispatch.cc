/* Load an indirect jump's address last, so that a target that can jump through
   memory does: `add $8, pc; jmp *(pc)' is the whole of a threaded dispatch.

   GCC fuses a load with a jump only if nothing lies between them, and the
   updates of the arguments usually do.  */

#include "hooks.h"
#include "segment.h"
#include "tuning/tuning.h"

namespace cbc
{

#if CBC_HAS_DATAFLOW

namespace
{

/* Return the instruction in JUMP's block that last mentions ADDRESS.  */
rtx_insn *
find_source (rtx_insn *jump, rtx address)
{
  for (rtx_insn *insn = PREV_INSN (jump); !NOTE_INSN_BASIC_BLOCK_P (insn);
       insn = PREV_INSN (insn))
    if (CALL_P (insn)
        || (NONDEBUG_INSN_P (insn)
            && (reg_set_p (address, insn)
                || reg_overlap_mentioned_p (address, PATTERN (insn)))))
      return insn;
  return nullptr;
}

/* Return what MEMORY must be called after INSN, or null if it is lost.  */
rtx
after_instruction (rtx memory, rtx_insn *insn)
{
  if (!NONDEBUG_INSN_P (insn) || GET_CODE (PATTERN (insn)) == USE)
    return memory;
  rtx set = single_set (insn);
  if (set && !REG_P (SET_DEST (set)))
    return NULL_RTX;
  if (!modified_in_p (memory, insn))
    return memory;

  rtx sum = set ? SET_SRC (set) : NULL_RTX;
  if (!sum || GET_CODE (sum) != PLUS || GET_MODE (sum) != Pmode
      || !rtx_equal_p (XEXP (sum, 0), SET_DEST (set))
      || !CONST_INT_P (XEXP (sum, 1)))
    return NULL_RTX;
  rtx old_value
      = plus_constant (Pmode, SET_DEST (set), -INTVAL (XEXP (sum, 1)));
  return replace_equiv_address_nv (
      memory,
      simplify_replace_rtx (XEXP (memory, 0), SET_DEST (set), old_value));
}

void
delay_load (rtx_insn *jump)
{
  rtx address = XEXP (XEXP (get_call_rtx_from (jump), 0), 0);
  rtx_insn *load = REG_P (address) ? find_source (jump, address) : nullptr;
  if (!load || GET_CODE (PATTERN (load)) != SET
      || !rtx_equal_p (SET_DEST (PATTERN (load)), address)
      || find_reg_fusage (jump, USE, address))
    return;
  rtx &source = SET_SRC (PATTERN (load));
  if (!MEM_P (source) || side_effects_p (source)
      || reg_mentioned_p (stack_pointer_rtx, source))
    return;

  rtx memory = source;
  for (rtx_insn *insn = NEXT_INSN (load); memory && insn != jump;
       insn = NEXT_INSN (insn))
    /* Past an epilogue, a local variable is gone.  */
    memory = RTX_FRAME_RELATED_P (insn) ? NULL_RTX
                                        : after_instruction (memory, insn);
  if (!memory || !memory_operand (memory, GET_MODE (memory)))
    return;
  explain ("moved load %d to jump %d", INSN_UID (load), INSN_UID (jump));
  emit_insn_before_setloc (gen_rtx_SET (address, memory), jump,
                           INSN_LOCATION (jump));
  delete_insn (load);
}

unsigned
delay_loads ()
{
  if (optimize >= 2 && is_segment (current_function_decl))
    for (rtx_insn *jump : jumps ())
      delay_load (jump);
  return 0;
}

} // namespace

void
set_up_dispatch_pass ()
{
  add_pass (compat::pass_kind::rtl, "cbc_dispatch", PASS_POS_INSERT_BEFORE,
            "peephole2", delay_loads);
}

#endif

} // namespace cbc

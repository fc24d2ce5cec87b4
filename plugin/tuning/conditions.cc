/* Do not let a condition's value wait for the state that its register held.

   x86 sets only the low byte of the register, and so needs the rest.  GCC
   likes to reuse a register that a parameter has just left, which makes each
   step of an emulator wait longer for the flags of the one before.  */

#include "hooks.h"
#include "target/target.h"
#include "trees.h"
#include "tuning/tuning.h"

namespace cbc
{

#if CBC_HAS_DATAFLOW

namespace
{

bool
brings_parameter (unsigned regno)
{
  trees parameters = chain_elements (DECL_ARGUMENTS (current_function_decl));
  return std::any_of (parameters.begin (), parameters.end (), [=] (tree each) {
    rtx incoming = DECL_INCOMING_RTL (each);
    return incoming && REG_P (incoming) && REGNO (incoming) == regno;
  });
}

/* Return the byte register that INSN sets to a condition, or null.  */
rtx
condition_set_by (rtx_insn *insn)
{
  rtx set = NONJUMP_INSN_P (insn) ? PATTERN (insn) : NULL_RTX;
  return set && GET_CODE (set) == SET && REG_P (SET_DEST (set))
                 && GET_MODE (SET_DEST (set)) == QImode
                 && COMPARISON_P (SET_SRC (set))
                 && !reg_overlap_mentioned_p (SET_DEST (set), SET_SRC (set))
             ? SET_DEST (set)
             : NULL_RTX;
}

unsigned
clear_registers ()
{
  if (!is_tuned_segment () || !target::merges_conditions ())
    return 0;
  for (rtx_insn *insn : instructions ())
    if (rtx byte = condition_set_by (insn);
        byte && brings_parameter (REGNO (byte)))
      {
        explain ("cleared the register of condition %d", INSN_UID (insn));
        emit_insn_before_setloc (
            gen_rtx_SET (gen_rtx_REG (SImode, REGNO (byte)), const0_rtx), insn,
            INSN_LOCATION (insn));
      }
  return 0;
}

} // namespace

/* Any earlier, GCC would find the instruction needless.  */
void
set_up_condition_pass ()
{
  add_pass (compat::pass_kind::rtl, "cbc_conditions", PASS_POS_INSERT_BEFORE,
            "shorten", clear_registers);
}

#endif

} // namespace cbc

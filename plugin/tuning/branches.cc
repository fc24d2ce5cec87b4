/* Let a conditional branch or a switch go straight to the next segment.

   GCC can only branch to a label, so `if (c) goto next ()' takes two jumps.
   Where a label has nothing after it but the jump, we define it as the
   target's address instead.  */

#include "hooks.h"
#include "segment.h"
#include "target/target.h"
#include "tuning/tuning.h"

namespace cbc
{

#if CBC_HAS_DATAFLOW

namespace
{

/* Return the symbol that control goes to from LABEL, or null.  */
rtx
destination_of (rtx_insn *label)
{
  rtx_insn *insn = next_active_insn (label);
  if (!insn || !is_jump (insn))
    return NULL_RTX;
  rtx address = XEXP (XEXP (get_call_rtx_from (insn), 0), 0);
  return GET_CODE (address) == SYMBOL_REF && SYMBOL_REF_LOCAL_P (address)
                 && !SYMBOL_REF_WEAK (address)
             ? address
             : NULL_RTX;
}

void
redefine (rtx_insn *label, rtx symbol)
{
  char name[64];
  ASM_GENERATE_INTERNAL_LABEL (name, "L", CODE_LABEL_NUMBER (label));
  explain ("label %s is %s", name, XSTR (symbol, 0));
  fputs ("\t.set\t", asm_out_file);
  assemble_name (asm_out_file, name);
  fputs (", ", asm_out_file);
  assemble_name (asm_out_file, XSTR (symbol, 0));
  fputc ('\n', asm_out_file);
  /* The blocks are stale by now, and must not be given a new head.  */
  set_block_for_insn (label, nullptr);
  remove_insn (label);
  /* -fcompare-debug does this to the labels that are left, before it prints.
   */
  if (flag_dump_final_insns)
    INSN_UID (label) = CODE_LABEL_NUMBER (label);
}

unsigned
shorten_paths ()
{
  if (optimize < 2 || !is_segment (current_function_decl)
      || !target::branches_reach_anywhere ())
    return 0;
  for (rtx_insn *insn : instructions ())
    if (LABEL_P (insn) && !LABEL_PRESERVE_P (insn) && !LABEL_NAME (insn))
      if (rtx symbol = destination_of (insn))
        redefine (insn, symbol);
  return 0;
}

} // namespace

void
set_up_branch_pass ()
{
  add_pass (compat::pass_kind::rtl, "cbc_branches", PASS_POS_INSERT_BEFORE,
            "final", shorten_paths);
}

#endif

} // namespace cbc

/* The optimizers see a call to an unknown function, which may do anything and
   then return.  That is all that they need to know: had they the chain's code,
   they would ignore the paths that seem never to come back.

   The machine code saves the stack and frame pointers, and gives up all other
   registers.  To resume it is to restore those two and go to its return
   address.  */

#include "jumps/resumption.h"
#include "hooks.h"
#include "jumps/jumps.h"
#include "statements.h"
#include "target/target.h"

namespace cbc
{

namespace
{

/* It takes the target and the resumption point, and then the arguments.  */
constexpr char placeholder[] = "cbc.start";
constexpr size_t leading_operands = 3;

/* The text of an asm, which the assembler takes for a comment.  */
constexpr char resumption_marker[] = "/* cbc resumed */";

} // namespace

call_parts
parts_of_call (compat::statement call)
{
  auto operands = typed_arguments (call);
  tree callee = gimple_call_fndecl (call);
  if (!callee || strcmp (name_of (callee), placeholder) != 0)
    return { gimple_call_fn (call), operands, {} };
  return { operands[0].first,
           { operands.begin () + leading_operands, operands.end () },
           { { operands[1].first, operands[2].first } } };
}

bool
is_resumption_marker (compat::insn insn)
{
  return NONJUMP_INSN_P (insn) && GET_CODE (PATTERN (insn)) == ASM_INPUT
         && strcmp (XSTR (PATTERN (insn), 0), resumption_marker) == 0;
}

#if CBC_TUNES_GIMPLE

namespace
{

rtx
word_at (tree address)
{
  rtx sum = expand_expr (address, NULL_RTX, Pmode, EXPAND_SUM);
  return gen_rtx_MEM (Pmode, memory_address (Pmode, sum));
}

void
save_pointers_before (rtx_insn *call, const resumption_point &point)
{
  start_sequence ();
  emit_move_insn (word_at (point.chain), stack_pointer_rtx);
  rtx frame = word_at (point.save_area);
  emit_move_insn (frame, hard_frame_pointer_rtx);
  rtx stack = compat::part_of_memory (
      frame, STACK_SAVEAREA_MODE (SAVE_NONLOCAL), UNITS_PER_WORD);
  emit_stack_save (SAVE_NONLOCAL, &stack);
  rtx_insn *saves = get_insns ();
  end_sequence ();
  emit_insn_before (saves, call);

  /* Without a frame pointer, its register could change before the call.  */
  crtl->accesses_prior_frames = true;
  /* No other call uses it, so `allow_jumps_back' goes by this.  */
  compat::add_to_usage (call, gen_rtx_USE (VOIDmode, hard_frame_pointer_rtx));
}

/* What GCC has found out about CALL's target holds only if that returns.  */
void
assume_anything_changes (rtx_insn *call)
{
  for (unsigned regno = 0; regno < FIRST_PSEUDO_REGISTER; regno++)
    if (compat::is_preserved_by_calls (regno) && !fixed_regs[regno]
        && regno != HARD_FRAME_POINTER_REGNUM)
      compat::add_to_usage (call,
                            gen_rtx_CLOBBER (VOIDmode, regno_reg_rtx[regno]));
  remove_note (call, find_reg_note (call, REG_CALL_DECL, NULL_RTX));
  RTL_CONST_CALL_P (call) = RTL_PURE_CALL_P (call) = 0;
  RTL_LOOPING_CONST_OR_PURE_CALL_P (call) = 0;
}

/* Give a start that was resumed a block of its own.  */
void
test_for_resumption (const resumption_point &point)
{
  rtx_code_label *has_returned = gen_label_rtx ();
  jumpif_1 (NE_EXPR, make_tree (ptr_type_node, word_at (point.chain)),
            null_pointer_node, has_returned, profile_probability::likely ());
  rtx marker
      = gen_rtx_ASM_INPUT_loc (VOIDmode, resumption_marker, BUILTINS_LOCATION);
  MEM_VOLATILE_P (marker) = 1;
  emit_insn (marker);
  emit_label (has_returned);
}

/* Under -fcf-protection, a jump may come to a call's return address only if it
   has this note.  Any earlier, that would keep all values out of registers. */
unsigned
allow_jumps_back ()
{
  if (crtl->accesses_prior_frames)
    for (rtx_insn *insn : instructions ())
      if (is_call (insn)
          && find_reg_fusage (insn, USE, hard_frame_pointer_rtx))
        add_reg_note (insn, REG_SETJMP, const0_rtx);
  return 0;
}

} // namespace

void
set_up_resumption ()
{
  add_pass (compat::pass_kind::rtl, "cbc_resumption", PASS_POS_INSERT_AFTER,
            "pro_and_epilogue", allow_jumps_back);
}

gimple *
make_resumable_start (const call_parts &parts, chain_abi abi)
{
  trees operands
      = { parts.target, parts.resumption->chain, parts.resumption->save_area };
  trees types = types_of (operands);
  for (auto [argument, type] : parts.arguments)
    {
      operands.push_back (argument);
      types.push_back (type);
    }
  tree callee = library_function (placeholder, void_type_node, {});
  TREE_NOTHROW (callee) = 0;
  gimple *call = compat::build_call (callee, operands);
  gimple_call_set_fntype (
      as_a<gcall *> (call),
      make_lowered_segment_type (make_list (types, void_list_node), abi));
  return call;
}

void
prepare_resumption (rtx_insn *call, const resumption_point &point)
{
  save_pointers_before (call, point);
  assume_anything_changes (call);
  if (target::can_return_by_jump ()
      && !is_in_loop (currently_expanding_gimple_stmt))
    test_for_resumption (point);
}

#endif

} // namespace cbc

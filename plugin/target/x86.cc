/* x86-64 and i386.

   On x86-64, rax, r10 and r11 are left to the PLT, the static chain and the
   jump itself.  On i386 eax and ecx are, and ebx to position-independent code.
   The frame pointer is preserved on both.  */

#include "hooks.h"
#include "segment.h"
#include "statements.h"
#include "target/target.h"

namespace cbc::target
{

const bool has_register_convention = compat::can_change_call_clobbers;

std::vector<unsigned>
argument_registers ()
{
  if (!TARGET_64BIT)
    return { SI_REG, DI_REG, DX_REG };
  /* Shifts and division need the last two.  */
  constexpr unsigned r8 = FIRST_REX_INT_REG;
  return { BX_REG, r8 + 6, r8 + 7, r8 + 5, r8 + 4, r8 + 1,
           r8,     SI_REG, DI_REG, DX_REG, CX_REG };
}

/* In the large model, r15 points to the GOT.  */
bool
can_use_plt ()
{
  return ix86_cmodel != CM_LARGE_PIC;
}

void
preallocate_arguments ()
{
  override_for_function (&target_flags,
                         target_flags | MASK_ACCUMULATE_OUTGOING_ARGS);
}

bool
branches_reach_anywhere ()
{
  return ix86_cmodel != CM_LARGE && ix86_cmodel != CM_LARGE_PIC;
}

bool
merges_conditions ()
{
  return true;
}

std::optional<int>
return_address_offset ()
{
  if (ptr_mode != word_mode)
    return {};
  return -UNITS_PER_WORD;
}

bool
can_return_by_jump ()
{
  return compat::allows_indirect_return ()
         && !lookup_attribute (
             "no_caller_saved_registers",
             TYPE_ATTRIBUTES (TREE_TYPE (current_function_decl)));
}

compat::insn
emit_return_by_jump (compat::insn after)
{
  /* No result is returned in this.  */
  rtx address = gen_rtx_REG (word_mode, CX_REG);
  rtx top
      = gen_rtx_MEM (word_mode, gen_rtx_POST_INC (Pmode, stack_pointer_rtx));
  compat::insn pop = emit_insn_after (compat::make_set (address, top), after);
  RTX_FRAME_RELATED_P (pop) = 1;
  add_reg_note (pop, REG_CFA_ADJUST_CFA,
                compat::make_set (stack_pointer_rtx,
                                  compat::offset_address (stack_pointer_rtx,
                                                          UNITS_PER_WORD)));
  add_reg_note (pop, REG_CFA_REGISTER, compat::make_set (address, pc_rtx));
  rtx leave = gen_rtx_PARALLEL (
      VOIDmode,
      gen_rtvec (2, compat::plain_return (), gen_rtx_USE (VOIDmode, address)));
  return emit_jump_insn_after (leave, pop);
}

namespace
{

/* Return a register that carries nothing into or out of this segment.  */
unsigned
spare_register ()
{
  unsigned static_chain = TARGET_64BIT ? FIRST_REX_INT_REG + 2 : CX_REG;
  bool is_taken = DECL_STATIC_CHAIN (current_function_decl);
  for (compat::insn jump : jumps ())
    is_taken = is_taken || find_regno_fusage (jump, USE, static_chain);
  return is_taken ? AX_REG : static_chain;
}

/* To realign its stack, a function may keep the incoming stack pointer in a
   register from prologue to epilogue.  If it makes a tail call, GCC takes a
   preserved one, which here carries an argument.  Take a spare one, and keep
   the addresses of jumps out of it.  */
rtx
get_realignment_register ()
{
  rtx pseudo = previous<get_realignment_register> ();
  if (!crtl->drap_reg || !uses_register_convention (current_function_decl))
    return pseudo;

  unsigned regno = spare_register ();
  compat::renumber (crtl->drap_reg, regno);
  for (compat::insn jump : jumps ())
    {
      rtx reg = gen_rtx_REG (Pmode, regno);
      emit_insn_before (gen_rtx_CLOBBER (VOIDmode, reg), jump);
      compat::add_to_usage (jump, gen_rtx_USE (VOIDmode, reg));
    }
  return pseudo;
}

/* The area belongs to the starter, so no segment pops it, even under -mrtd. */
template <class Size>
Size
bytes_popped (tree function, tree type, Size size)
{
  if (type && is_lowered_segment_type (type))
    return 0;
  return previous<bytes_popped<Size>> (function, type, size);
}

template <class Size>
void
wrap_bytes_popped (Size (*&hook) (tree, tree, Size))
{
  wrap<bytes_popped<Size>> (hook);
}

/* With one register for C's arguments, a stack probe takes edx for its own. */
void
check_scratch_register (void *)
{
  if (!TARGET_64BIT && compat::regparm_option () == 1
      && uses_register_convention (current_function_decl) && !seen_error ())
    error_at (
        DECL_SOURCE_LOCATION (current_function_decl),
        "%<-mregparm=1%> needs %<-fplugin-arg-cbc-convention=platform%>");
}

} // namespace

void
set_up ()
{
  wrap_bytes_popped (targetm.calls.return_pops_args);
  on_event (PLUGIN_ALL_PASSES_START, check_scratch_register);
  wrap<get_realignment_register> (targetm.calls.get_drap_rtx);
}

} // namespace cbc::target

/* What the plugin needs to know of a target.  The build links in the files
   for one, and no other part of the plugin names a register.  */

#ifndef CBC_TARGET_TARGET_H
#define CBC_TARGET_TARGET_H

#include "gcc-compat.h"

namespace cbc::target
{

extern const bool has_register_convention;

/* Return the registers that carry integers and pointers, in order.

   Those that C preserves come first, so that a segment's first arguments stay
   put when it calls C.  None may be one that a prologue, the PLT or lazy
   binding uses, and one that C does not preserve must be left over for the
   address of an indirect jump.  */
std::vector<unsigned> argument_registers ();

/* Whether a call through the PLT leaves the argument registers alone.  */
bool can_use_plt ();

/* Have the current function's prologue, rather than each call, make room for
   outgoing arguments, if the target leaves a choice.  */
void preallocate_arguments ();

/* Whether a conditional branch, or a jump table, can reach any function.  */
bool branches_reach_anywhere ();

/* Whether the current function may return by an indirect jump, and gains by it
   when the processor's record of calls is wrong.  */
bool can_return_by_jump ();

/* If so: emit that jump after AFTER, the end of an epilogue, and return it. */
compat::insn emit_return_by_jump (compat::insn after);

/* Return where a call leaves its return address, from the callee's frame
   address, if that is a pointer on the stack.  */
std::optional<int> return_address_offset ();

/* Whether a condition is written to one byte of a register, and the processor
   keeps the other bytes.  */
bool merges_conditions ();

/* Wrap any hooks that only this target needs.  */
void set_up ();

} // namespace cbc::target

#endif

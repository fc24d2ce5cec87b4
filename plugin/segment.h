/* How every stage tells a segment from a C function.

   In source, a segment's type is a function type that returns `__code', a
   void type of its own.  Lowering replaces it by one that returns plain void
   and carries the chain's ABI in an attribute, so that the optimizers see
   nothing unusual and a link-time compiler needs no arguments.  */

#ifndef CBC_SEGMENT_H
#define CBC_SEGMENT_H

#include "options.h"

namespace cbc
{

/* Make GCC keep lowered segment types apart from those of C functions.  */
void set_up_segment_types ();

/* Return a new type for `__code' to name.  */
tree make_code_type ();

bool is_code_type (const_tree type);

/* Whether TYPE is the type of a segment, in source or lowered.  */
bool is_segment_type (const_tree type);

bool is_lowered_segment_type (const_tree type);

inline bool
is_segment (const_tree decl)
{
  return TREE_CODE (decl) == FUNCTION_DECL
         && is_segment_type (TREE_TYPE (decl));
}

/* Return the lowered type of a segment whose TYPE_ARG_TYPES are PARAMETERS. */
tree make_lowered_segment_type (tree parameters, chain_abi abi);

chain_abi abi_of (const_tree lowered_type);

/* Whether FUNCTION is a lowered segment with the register convention.  */
bool uses_register_convention (const_tree function);

/* Whether SEGMENT, which may be null, is sure to be what this file makes it.
 */
bool is_settled (tree segment);

/* Whether FUNCTION starts a chain in its own source.  */
void mark_as_starter (tree function);
bool is_starter (const_tree function);

/* A C function has landings if its `__return' can come back to it.  */
void mark_as_having_landings (tree function);
void mark_as_having_no_landings (tree function);
bool has_landings (const_tree function);

/* The segments that are written for such a function, its owner.  */
enum class helper_role
{
  /* What `__return' points to, and where it goes from another chain.  */
  exit,
  unwind,
  /* What each of the owner's gotos goes through.  */
  entry,
  /* An entry is also this if it only passes its arguments on to a pointer,
     which is the last but one.  */
  relay
};

void mark_as_helper (tree segment, helper_role role, tree owner);

/* Return the number of FUNCTION's owner, if it is a helper in ROLE.  */
std::optional<unsigned> owner_of (const_tree function, helper_role role);

/* The text of the asm statement on each side of a call which starts a chain.
   A call to a segment that reaches its function's end without meeting one is
   a goto.  That stays true whatever is inlined into what.  */
constexpr char start_marker[] = "cbc_chain_ends_here";

} // namespace cbc

#endif

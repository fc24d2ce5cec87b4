/* The last stage: making machine code of segments.  It also runs in the
   link-time compiler, so it learns all that it needs from lowered types.  */

#ifndef CBC_JUMPS_JUMPS_H
#define CBC_JUMPS_JUMPS_H

#include "convention/placement.h"

namespace cbc
{

/* optimizers.cc */

void set_up_optimizer_limits ();

/* transfers.cc */

void set_up_transfer_pass ();

/* Whether the current function starts any chain, inlined or not.  */
bool starts_chains ();

/* Return the arguments that STMT gives a segment, each with the type of its
   parameter.  */
std::vector<std::pair<tree, tree>> typed_arguments (compat::statement stmt);

/* Whether STMT, in a segment, is a call that will become a jump.  */
bool is_goto (compat::statement stmt);

/* registers.cc */

void set_up_argument_hooks ();

/* Return a copy of TYPE that GCC passes at PLACE.  */
tree type_passed_at (tree type, const placement &place);

/* Return the types that SEGMENT's parameters arrive as.  */
trees incoming_types (tree segment);

/* Make the current function, a segment, take its arguments and use its
   registers as its convention says.  */
void adopt_convention ();

/* Return whether ABI's registers are free for use.  If not, say so.  */
bool check_registers_available (location_t location, chain_abi abi);

/* footprints.cc */

void set_up_footprint_pass ();

/* What a chain may overwrite that a C function would not.  */
struct footprint
{
  HOST_WIDE_INT area;
  std::set<unsigned> registers;
};

/* Record that the current segment jumps to TARGET, which is null if that is
   not known, with ARGUMENTS.  */
void note_jump (tree target, const layout &arguments);

/* Return what to allow for when starting a chain at FIRST, which may be null
   too.  */
footprint footprint_of_chain (tree first, const layout &arguments,
                              chain_abi abi);

/* expansion.cc */

void set_up_expansion ();

/* A call to a segment is one of these.  */
enum class transfer_kind
{
  jump,
  start
};

/* Return a statement, to stand for CALL, that we expand ourselves.  */
compat::statement make_transfer (transfer_kind kind, compat::statement call);

/* Report that the goto at LOCATION cannot be a jump, because of CAUSE.  */
void refuse_jump (location_t location, const char *cause);

} // namespace cbc

#endif

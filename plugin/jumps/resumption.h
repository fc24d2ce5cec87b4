/* A start that `__return' can come back to from any depth, as if its chain had
   ended.  A function whose starts are like that needs no landing.  */

#ifndef CBC_JUMPS_RESUMPTION_H
#define CBC_JUMPS_RESUMPTION_H

#include "options.h"
#include "trees.h"

namespace cbc
{

/* The addresses at which such a start leaves the frame address of its chain,
   and the save area of a non-local goto.  Whoever resumes it clears the
   first.  */
struct resumption_point
{
  tree chain, save_area;
};

/* What a call to a segment is made of.  */
struct call_parts
{
  tree target;
  /* Each with the type of its parameter.  */
  std::vector<std::pair<tree, tree>> arguments;
  std::optional<resumption_point> resumption;
};

call_parts parts_of_call (compat::statement call);

/* Whether INSN is in a block that runs only after a start was resumed.  Such a
   block exists only where the function might go on to return by a jump.  */
bool is_resumption_marker (compat::insn insn);

#if CBC_TUNES_GIMPLE

void set_up_resumption ();

gimple *make_resumable_start (const call_parts &parts, chain_abi abi);

/* Complete CALL, which such a start has just been expanded to.  */
void prepare_resumption (rtx_insn *call, const resumption_point &point);

#endif

} // namespace cbc

#endif

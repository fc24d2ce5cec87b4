/* Passes that only make segments faster.  GCC compiles a function to run once
   and return; these help it with one that is a step of a hot loop.  */

#ifndef CBC_TUNING_TUNING_H
#define CBC_TUNING_TUNING_H

#include "gcc-compat.h"

namespace cbc
{

/* arrays.cc */
void set_up_array_pass ();

/* increments.cc */
void set_up_increment_pass ();

/* The others work on RTL, and exist only if CBC_HAS_DATAFLOW.  */

/* branches.cc */
void set_up_branch_pass ();

/* cold-calls.cc */
void set_up_cold_call_passes ();

/* dispatch.cc */
void set_up_dispatch_pass ();

/* landings.cc */
void set_up_landing_pass ();

/* frames.cc */

/* Let only the blocks that use the current function's frame make it, if each
   can do so for itself.  SAVES is the alias set of slots that live for less
   than a block.  */
void localize_frame (alias_set_type saves);

} // namespace cbc

#endif

/* Passes that only make segments faster.  GCC compiles a function to run once
   and return; these help it with one that is a step of a hot loop.  */

#ifndef CBC_TUNING_TUNING_H
#define CBC_TUNING_TUNING_H

#include "statements.h"

namespace cbc
{

/* tuning.cc */

void set_up_tuning ();

/* Whether the current function is compiled for speed, and also a segment.  */
bool is_tuned ();
bool is_tuned_segment ();

/* Write a line to the current pass's dump, if there is one.  */
void explain (const char *format, ...) ATTRIBUTE_PRINTF_1;

/* Each of these is in the file of its name, if this GCC can have it.  */

void set_up_array_pass ();
void set_up_block_moves ();
void set_up_branch_pass ();
void set_up_cold_call_passes ();
void set_up_condition_pass ();
void set_up_copy_pass ();
void set_up_counter_pass ();
void set_up_class_pass ();
void set_up_dispatch_pass ();
void set_up_guess_pass ();
void set_up_in_place_pass ();
void set_up_increment_pass ();
void set_up_inlining_passes ();
void set_up_landing_pass ();
void set_up_lending_pass ();
void set_up_load_pass ();
void set_up_odds_pass ();
void set_up_return_pass ();
void set_up_site_pass ();
void set_up_vacancy_pass ();
void set_up_vector_costs ();
void set_up_word_pass ();

/* inlining.cc */

/* Have the current function count as declared `inline', if that is safe.  */
void favour_inlining ();

/* frames.cc */

/* Let only the blocks that use the current function's frame make it, if each
   can do so for itself.  SAVES is the alias set of slots that live for less
   than a block.  */
void localize_frame (alias_set_type saves);

} // namespace cbc

#endif

#include "tuning/tuning.h"
#include "segment.h"

namespace cbc
{

void
set_up_tuning ()
{
  set_up_array_pass ();
  set_up_increment_pass ();
#if CBC_TUNES_GIMPLE
  set_up_guess_pass ();
  set_up_odds_pass ();
  set_up_in_place_pass ();
  set_up_inlining_passes ();
  set_up_return_pass ();
  set_up_lending_pass ();
  set_up_word_pass ();
  set_up_vacancy_pass ();
  set_up_counter_pass ();
  set_up_site_pass ();
  set_up_class_pass ();
  set_up_copy_pass ();
  set_up_block_moves ();
#endif
#if CBC_HAS_VECTOR_COSTS
  set_up_vector_costs ();
#endif
#if CBC_HAS_DATAFLOW
  set_up_load_pass ();
  set_up_cold_call_passes ();
  set_up_dispatch_pass ();
  set_up_landing_pass ();
  set_up_condition_pass ();
  set_up_branch_pass ();
#endif
}

bool
is_tuned ()
{
  return optimize >= 2 && !optimize_size;
}

bool
is_tuned_segment ()
{
  return is_tuned () && is_segment (current_function_decl);
}

void
explain (const char *format, ...)
{
  if (!dump_file)
    return;
  va_list arguments;
  va_start (arguments, format);
  vfprintf (dump_file, format, arguments);
  va_end (arguments);
  fputc ('\n', dump_file);
}

} // namespace cbc

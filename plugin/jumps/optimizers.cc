/* Keep from segments the few optimizations and warnings that take a goto for a
   call.  All the others, inlining above all, are welcome.  */

#include "hooks.h"
#include "jumps/jumps.h"
#include "segment.h"

namespace cbc
{

namespace
{

bool
is_unfit_for_segment (const std::string &pass)
{
  /* It finds that a chain never ends, takes its gotos for unlikely, and
     forgets what follows them.  */
  return pass == "local-pure-const"
         /* The part that it splits off would be a C function.  */
         || pass == "fnsplit"
         /* An endless chain is a loop, and no cause for a warning.  */
         || pass == "*infinite-recursion"
         || pass == "*warn_function_noreturn"
         /* In a loop, what alloca gave would pile up.  */
         || ((pass == "tailr" || pass == "tailc") && cfun->calls_alloca);
}

/* Show the current function's hidden parameters if SHOW; otherwise hide again
   those that were shown.  */
void
show_hidden_parameters (bool show)
{
  static trees shown;
  for (tree parameter : std::exchange (shown, {}))
    DECL_IGNORED_P (parameter) = 1;
  if (show)
    for (tree parameter :
         chain_elements (DECL_ARGUMENTS (current_function_decl)))
      if (DECL_IGNORED_P (parameter))
        {
          DECL_IGNORED_P (parameter) = 0;
          shown.push_back (parameter);
        }
}

/* GCC takes the loop that it makes of a recursion to end, as the stack would.
   A chain need not.  Call this before each pass.  */
void
allow_endless_chains (const char *pass)
{
  static bool has_new_loops;
  if (std::exchange (has_new_loops, strcmp (pass, "tailr") == 0)
      && is_segment (current_function_decl))
    compat::doubt_that_loops_end ();
}

void
override_gate (void *gate)
{
  const char *pass = current_pass->name;
  if (!cfun || !current_function_decl || !pass)
    return;
  allow_endless_chains (pass);
  if (compat::loses_hidden_parameters)
    show_hidden_parameters (is_segment (current_function_decl)
                            && strncmp (pass, "cplxlower", 9) == 0);
  /* Splitting a C function could part a call from its start markers.  */
  if (is_segment (current_function_decl)
          ? is_unfit_for_segment (pass)
          : strcmp (pass, "fnsplit") == 0 && starts_chains ())
    *static_cast<bool *> (gate) = false;
}

void
begin_function (void *)
{
  if (is_segment (current_function_decl))
    {
      /* These merge gotos that look alike.  An indirect jump is predicted
         better at a site of its own, and the first does not even tell a goto
         from a call to C through the same pointer.  */
      override_for_function (compat::tail_merge_flag (), 0);
      override_for_function (&flag_crossjumping, 0);
      /* A cold path that ends in its own copy of the goto can have the frame
         to itself.  */
      override_for_function (compat::largest_copied_block (), 32);
      /* AddressSanitizer frees a fake frame only at a return.  */
      override_for_function (compat::asan_fake_stack_flag (), 0);
    }
  else if (has_landings (current_function_decl))
    {
      /* A landing reads no variable, so longjmp cannot clobber one.  */
      override_for_function (&warn_clobbered, 0);
      /* A profile takes a landing for cold, but it is as hot as its use.  */
      override_for_function (&flag_reorder_blocks_and_partition, 0);
      /* A trampoline cannot run from a fake frame.  */
      override_for_function (compat::asan_fake_stack_flag (), 0);
    }
}

} // namespace

void
set_up_optimizer_limits ()
{
  on_event (PLUGIN_OVERRIDE_GATE, override_gate);
  on_event (PLUGIN_ALL_PASSES_START, begin_function);
}

} // namespace cbc

/* Inline more into a segment than into a function.

   A cycle of direct gotos is a loop, but GCC sees that only once the whole
   cycle is in one segment, and at -O2 its limit is too low for most.  It must
   not go on to inline that segment into itself.  */

#include "hooks.h"
#include "tuning/tuning.h"

namespace cbc
{

#if CBC_TUNES_GIMPLE

namespace
{

bool
has_more_sites (cgraph_node *segment, int most)
{
  for (cgraph_edge *call = segment->callers; call; call = call->next_caller)
    if (most-- == 0)
      return true;
  return false;
}

/* Whether few segments lead to SEGMENT, and each from few places.  A segment
   that many share, such as an interpreter's dispatch, must stay small enough
   to be copied into them.  */
bool
is_seldom_copied (cgraph_node *segment)
{
  constexpr size_t most_segments = 8;
  constexpr int most_sites = 3;
  std::vector<cgraph_node *> found = { segment };
  for (size_t i = 0; i < found.size (); i++)
    {
      if (found.size () > most_segments
          || has_more_sites (found[i], most_sites))
        return false;
      for (cgraph_edge *call = found[i]->callers; call;
           call = call->next_caller)
        if (is_segment (call->caller->decl)
            && !std::count (found.begin (), found.end (), call->caller))
          found.push_back (call->caller);
    }
  return true;
}

/* Whether SEGMENT is reached from at most MOST places, all in this file, and
   will stay so.  */
bool
has_few_sites (cgraph_node *segment, int most)
{
  return segment->only_called_directly_p () && !has_more_sites (segment, most)
         && is_seldom_copied (segment);
}

bool
is_small (cgraph_node *segment)
{
  constexpr int most_instructions = 200, most_stack = 256;
  return estimate_num_insns_fn (segment->decl, &eni_size_weights)
             <= most_instructions
         && estimated_stack_frame_size (segment) <= most_stack;
}

/* GCC inlines a segment that has one site, but only in its last round.  In its
   first, the loop is made in time to be inlined in its turn, even into C.  */
unsigned
absorb_early ()
{
  if (!is_tuned_segment () || !flag_inline_functions_called_once
      || !flag_early_inlining || flag_no_inline)
    return 0;
  cgraph_node *node = cgraph_node::get (current_function_decl);
  for (cgraph_edge *call = node->callees; call; call = call->next_callee)
    if (cgraph_node *target = call->callee;
        target != node && is_segment (target->decl)
        && target->has_gimple_body_p () && !DECL_UNINLINABLE (target->decl)
        && !lookup_attribute ("cold", DECL_ATTRIBUTES (target->decl))
        && has_few_sites (target, 1) && is_small (target))
      {
        DECL_DISREGARD_INLINE_LIMITS (target->decl) = 1;
        /* In a cycle, GCC may not have looked at it yet.  */
        compute_fn_summary (target, true);
      }
  return 0;
}

/* Whether SEGMENT, the current one, has no loop, and only C leads to it.
   Starting a chain costs more than a call.  */
bool
begins_short_chain (cgraph_node *segment)
{
  for (cgraph_edge *call = segment->callers; call; call = call->next_caller)
    if (is_segment (call->caller->decl))
      return false;
  return segment->callers && !current_loops->tree_root->inner;
}

unsigned
raise_limit ()
{
  /* At -O2 the limit is 15, or 70 for a function that is declared inline.  */
  constexpr int most_instructions = 40;
  tree segment = current_function_decl;
  /* A profile is a better guide, and must be made from the same code.  With
     the attribute, GCC inlines only where all settings are the same.  */
  if (!is_tuned_segment () || profile_arc_flag || flag_branch_probabilities
      || lookup_attribute ("optimize", DECL_ATTRIBUTES (segment)))
    return 0;
  /* With two sites, inlining it costs only one more copy.  */
  cgraph_node *node = cgraph_node::get (segment);
  if (compat::raise_inlining_limit (most_instructions)
      && (has_few_sites (node, 2) || begins_short_chain (node)))
    favour_inlining ();
  return 0;
}

} // namespace

/* The keyword also promises that every definition is the same.  */
void
favour_inlining ()
{
  tree function = current_function_decl;
  if (cgraph_node::get (function)->get_availability () > AVAIL_INTERPOSABLE)
    DECL_DECLARED_INLINE_P (function) = DECL_NO_INLINE_WARNING_P (function)
        = 1;
}

/* `release_ssa' is the last pass that a function has to itself before the last
   round.  */
void
set_up_inlining_passes ()
{
  add_pass (compat::pass_kind::gimple, "cbc_absorb", PASS_POS_INSERT_BEFORE,
            "einline", absorb_early);
  add_pass (compat::pass_kind::gimple, "cbc_inlining", PASS_POS_INSERT_BEFORE,
            "release_ssa", raise_limit);
}

#endif

} // namespace cbc

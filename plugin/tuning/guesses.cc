/* Test for the likely target of an indirect goto.

     goto next (...)
   becomes
     if (next == likely) goto likely (...); else goto next (...)

   A processor predicts the branch better than the jump, and takes it sooner.
   And the direct goto can be inlined, or become a loop.  */

#include "tuning/guesses.h"
#include "hooks.h"
#include "jumps/jumps.h"
#include "tuning/tuning.h"

namespace cbc
{

#if CBC_TUNES_GIMPLE

namespace
{

struct guess
{
  gcall *call;
  tree segment;
  profile_probability odds;
};

/* Return where in memory CALL's target comes from, or null.  */
tree
source_of_target (gcall *call)
{
  tree target = gimple_call_fn (call);
  if (!target || TREE_CODE (target) != SSA_NAME)
    return NULL_TREE;
  gimple *load = SSA_NAME_DEF_STMT (target);
  return gimple_assign_load_p (load) ? gimple_assign_rhs1 (load) : NULL_TREE;
}

/* An always_inline segment must not be put in a cycle.  */
bool
can_go_directly (gcall *call, tree segment)
{
  return segment && is_segment (segment) && !stmt_ends_bb_p (call)
         && !DECL_DISREGARD_INLINE_LIMITS (segment)
         && !DECL_STATIC_CHAIN (segment) && !DECL_EXTERNAL (segment)
         && decl_binds_to_current_def_p (segment)
         && types_compatible_p (gimple_call_fntype (call),
                                TREE_TYPE (segment));
}

/* Whether CALL names an object other than the one that SOURCE is in.  It may
   be meant for another segment, and GCC would warn if the guess overran it. */
bool
passes_other_object (gcall *call, tree source)
{
  for (auto [argument, type] : typed_arguments (call))
    if (TREE_CODE (argument) == ADDR_EXPR)
      if (tree object = get_base_address (TREE_OPERAND (argument, 0));
          TREE_CODE (object) != FUNCTION_DECL
          && object != get_base_address (source))
        return true;
  return false;
}

std::optional<guess>
guess_target (gcall *call)
{
  tree source = calls_segment (call) ? source_of_target (call) : NULL_TREE;
  if (!source)
    return {};
  if (can_go_directly (call, current_function_decl)
      && is_likely_to_repeat (source))
    return { { call, current_function_decl, profile_probability::even () } };
  /* Unless it is inlined, the test and a direct jump cost more than this.  */
  if (tree segment = only_value_of_member (source);
      can_go_directly (call, segment) && !DECL_UNINLINABLE (segment)
      && !passes_other_object (call, source))
    return { { call, segment, profile_probability::likely () } };
  return {};
}

unsigned
test_for_likely_targets ()
{
  /* With a profile, GCC knows each goto's likely target.  */
  if (!is_tuned_segment () || profile_arc_flag || flag_branch_probabilities)
    return 0;
  std::vector<guess> guesses;
  for (gimple *stmt : statements ())
    if (auto *call = dyn_cast<gcall *> (stmt))
      if (std::optional<guess> found = guess_target (call))
        guesses.push_back (*found);
  if (guesses.empty ())
    return 0;

  free_dominance_info (CDI_DOMINATORS);
  for (const guess &each : guesses)
    {
      explain ("a goto tests for %s", name_of (each.segment));
      gimple_ic (each.call, cgraph_node::get (each.segment), each.odds);
    }
  return compat::renumber_memory_states ();
}

} // namespace

/* The next pass makes a loop of a segment's goto to itself.  */
void
set_up_guess_pass ()
{
  add_pass (compat::pass_kind::gimple, "cbc_guesses", PASS_POS_INSERT_BEFORE,
            "tailr", test_for_likely_targets);
}

#endif

} // namespace cbc

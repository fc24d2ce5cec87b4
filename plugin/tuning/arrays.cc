/* Take a short array in a segment's struct element by element.

   At -O2 GCC would keep a loop over it to save space, or call memmove.  Only
   with constant indexes can it stay in registers or be rebuilt in place.  */

#include "convention/splitting.h"
#include "hooks.h"
#include "segment.h"
#include "tuning/tuning.h"

namespace cbc
{

namespace
{

constexpr int longest_array = 8;

bool
is_short (tree array)
{
  return length_of (array) > 0 && length_of (array) <= longest_array;
}

bool
indexes_short_array (tree operand)
{
  bool is_indexed = false;
  for (; handled_component_p (operand); operand = TREE_OPERAND (operand, 0))
    if (TREE_CODE (operand) == ARRAY_REF
        && TREE_CODE (TREE_OPERAND (operand, 1)) == SSA_NAME
        && is_short (TREE_TYPE (TREE_OPERAND (operand, 0))))
      is_indexed = true;
  return is_indexed
         && (TREE_CODE (operand) == PARM_DECL
             || (TREE_CODE (operand) == VAR_DECL && !is_global_var (operand)))
         && is_small_struct (TREE_TYPE (operand));
}

/* GCC unrolls a marked loop whatever its size, and so each of a nest.  */
bool
can_grow (loop_p candidate)
{
  constexpr unsigned most_blocks = 16;
  for (loop_p inner = candidate->inner; inner; inner = inner->next)
    if (inner->inner)
      return false;
  return candidate->num_nodes <= most_blocks;
}

unsigned
mark_loops ()
{
  if (!is_segment (current_function_decl) || optimize_size || !current_loops)
    return 0;
  for (compat::statement stmt : statements ())
    if (basic_block block = gimple_bb (stmt);
        loop_outer (block->loop_father) && can_grow (block->loop_father)
        && gimple_assign_single_p (stmt)
        && (indexes_short_array (gimple_assign_lhs (stmt))
            || indexes_short_array (gimple_assign_rhs1 (stmt))))
      {
        explain ("loop %d indexes a short array", block->loop_father->num);
        compat::unroll_if_short (block, longest_array);
      }
  return 0;
}

/* A wide load waits until the narrow stores of the segment before have reached
   the cache, and a vector is slow to come even from a store that fits.  A
   small struct in the area has too little work in it to make up for that.  */
void
keep_elements_apart (void *)
{
  trees parameters
      = types_of (chain_elements (DECL_ARGUMENTS (current_function_decl)));
  if (is_tuned_segment () && uses_register_convention (current_function_decl)
      && std::any_of (parameters.begin (), parameters.end (), is_small_struct))
    {
      override_for_function (compat::store_merging_flag (), 0);
      override_for_function (&flag_tree_slp_vectorize, 0);
    }
}

} // namespace

void
set_up_array_pass ()
{
  add_pass (compat::pass_kind::gimple, "cbc_arrays", PASS_POS_INSERT_BEFORE,
            "cunrolli", mark_loops);
  on_event (PLUGIN_ALL_PASSES_START, keep_elements_apart);
}

} // namespace cbc

/* Unroll a loop over a short array in a local struct.

   Such an array travels in registers, and stays there only if every index is a
   constant.  At -O2 GCC would keep the loop to save space, and so put the
   whole struct in memory.  */

#include "convention/splitting.h"
#include "hooks.h"
#include "segment.h"
#include "tuning/tuning.h"

namespace cbc
{

namespace
{

bool
indexes_short_array (tree operand)
{
  bool is_indexed = false;
  for (; handled_component_p (operand); operand = TREE_OPERAND (operand, 0))
    if (TREE_CODE (operand) == ARRAY_REF
        && TREE_CODE (TREE_OPERAND (operand, 1)) == SSA_NAME)
      is_indexed = true;
  if (!is_indexed || TREE_CODE (operand) != VAR_DECL || is_global_var (operand)
      || TREE_CODE (TREE_TYPE (operand)) != RECORD_TYPE)
    return false;
  chain_abi abi = abi_of (TREE_TYPE (current_function_decl));
  return has_fixed_size (TREE_TYPE (operand))
         && split_types ({ TREE_TYPE (operand) }, abi).size () > 1;
}

unsigned
mark_loops ()
{
  if (!is_segment (current_function_decl) || optimize_size || !current_loops)
    return 0;
  for (compat::statement stmt : statements ())
    if (basic_block block = gimple_bb (stmt);
        loop_outer (block->loop_father) && gimple_assign_single_p (stmt)
        && (indexes_short_array (gimple_assign_lhs (stmt))
            || indexes_short_array (gimple_assign_rhs1 (stmt))))
      {
        explain ("loop %d indexes a short array", block->loop_father->num);
        compat::unroll_if_short (block, longest_split_array);
      }
  return 0;
}

} // namespace

void
set_up_array_pass ()
{
  add_pass (compat::pass_kind::gimple, "cbc_arrays", PASS_POS_INSERT_BEFORE,
            "cunrolli", mark_loops);
}

} // namespace cbc

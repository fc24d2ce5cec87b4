/* Advance a pointer only when its old value is no longer needed.

   From `pc++; goto pc->next (pc)' GCC makes `new = pc + 8' and then a load
   from `pc + 8'.  Both values are live between the two, so one leaves its
   register and is moved back.  In a loop GCC mends this; it cannot see that a
   segment is one.  */

#include "hooks.h"
#include "segment.h"
#include "tuning/tuning.h"

namespace cbc
{

namespace
{

using compat::statement;

bool
is_increment (statement stmt)
{
  if (!is_gimple_assign (stmt) || stmt_ends_bb_p (stmt))
    return false;
  tree_code code = gimple_assign_rhs_code (stmt);
  return (code == POINTER_PLUS_EXPR || code == PLUS_EXPR)
         && TREE_CODE (gimple_assign_rhs1 (stmt)) == SSA_NAME
         && !SSA_NAME_OCCURS_IN_ABNORMAL_PHI (gimple_assign_rhs1 (stmt))
         && !SSA_NAME_OCCURS_IN_ABNORMAL_PHI (gimple_assign_lhs (stmt))
         && TREE_CODE (gimple_assign_rhs2 (stmt)) == INTEGER_CST;
}

bool
uses (statement stmt, tree name)
{
  tree operand;
  ssa_op_iter i;
  FOR_EACH_SSA_TREE_OPERAND (operand, stmt, i, SSA_OP_USE)
    if (operand == name)
      return true;
  return false;
}

/* Move the increment STMT down its block as far as it can go, if that takes it
   past a use of the old value.  The debugger's notes of the new value go with
   it.  */
void
delay (statement stmt)
{
  constexpr int farthest = 64;
  tree old_value = gimple_assign_rhs1 (stmt);
  tree new_value = gimple_assign_lhs (stmt);
  std::vector<statement> moved = { stmt };
  statement last_passed = nullptr;
  bool is_useful = false;

  gimple_stmt_iterator position = gsi_for_stmt (stmt);
  gsi_next (&position);
  for (int distance = 0; !gsi_end_p (position) && distance < farthest;
       gsi_next (&position))
    {
      statement next = gsi_stmt (position);
      if (is_gimple_debug (next))
        {
          if (uses (next, new_value))
            moved.push_back (next);
          continue;
        }
      /* A call may be an overflow check, which must stay next to its test.  */
      if (uses (next, new_value) || stmt_ends_bb_p (next)
          || is_gimple_call (next))
        break;
      is_useful = is_useful || uses (next, old_value);
      last_passed = next;
      distance++;
    }
  if (!is_useful)
    return;

  explain ("delayed the increment that sets _%u",
           SSA_NAME_VERSION (new_value));
  position = gsi_for_stmt (last_passed);
  for (statement each : moved)
    {
      gimple_stmt_iterator from = gsi_for_stmt (each);
      gsi_move_after (&from, &position);
    }
}

unsigned
delay_increments ()
{
  if (!optimize || !is_segment (current_function_decl))
    return 0;
  std::vector<statement> all = statements ();
  for (auto stmt = all.rbegin (); stmt != all.rend (); ++stmt)
    if (is_increment (*stmt))
      delay (*stmt);
  return 0;
}

} // namespace

void
set_up_increment_pass ()
{
  add_pass (compat::pass_kind::gimple, "cbc_increments", PASS_POS_INSERT_AFTER,
            "optimized", delay_increments);
}

} // namespace cbc

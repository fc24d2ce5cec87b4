/* Most functions hand out their environment and at once go to a segment.  Then
   `__return' can only be reached while that goto's chain is running, and it is
   enough to make the start return.  Without its landing, the function can be
   inlined.  */

#include "tuning/resuming.h"
#include "jumps/jumps.h"
#include "jumps/resumption.h"
#include "statements.h"
#include "target/target.h"
#include "tuning/variables.h"

namespace cbc
{

#if CBC_TUNES_GIMPLE

namespace
{

bool
calls_helper (gimple *stmt, helper_role role)
{
  tree callee = is_gimple_call (stmt) ? gimple_call_fndecl (stmt) : NULL_TREE;
  return callee && owner_of (callee, role);
}

/* Whether STMT may go to `__return', or set off a signal handler that does. */
bool
may_use_environment (gimple *stmt)
{
  if (gimple_assign_load_p (stmt) && !gimple_store_p (stmt)
      && !gimple_could_trap_p (stmt))
    return false;
  return gimple_has_side_effects (stmt) && !gimple_clobber_p (stmt)
         && !is_start_marker (stmt)
         && !calls_helper (stmt, helper_role::entry);
}

bool
is_dispatcher (basic_block block)
{
  gimple_stmt_iterator last = gsi_last_bb (block);
  return !gsi_end_p (last)
         && gimple_call_internal_p (gsi_stmt (last), IFN_ABNORMAL_DISPATCHER);
}

/* Return where the function hands ENVIRONMENT out, or may begin to.  */
std::vector<gimple_stmt_iterator>
places_of_use (tree environment)
{
  std::vector<gimple_stmt_iterator> places;
  use_operand_p use;
  imm_use_iterator i;
  FOR_EACH_IMM_USE_FAST (use, i, environment)
    if (gimple *user = USE_STMT (use); is_a<gphi *> (user))
      places.push_back (gsi_start_bb (gimple_bb (user)));
    else if (!is_gimple_debug (user))
      places.push_back (gsi_for_stmt (user));
  return places;
}

/* Return the start that ENTRY, a call, amounts to.  */
call_parts
bypass (gimple *entry)
{
  call_parts parts = parts_of_call (entry);
  if (calls_helper (entry, helper_role::relay))
    {
      auto pointer_and_record = parts.arguments.end () - 2;
      parts.target = pointer_and_record->first;
      parts.arguments.erase (pointer_and_record, parts.arguments.end ());
    }
  return parts;
}

/* Whether VALUE means the same in any function.  */
bool
is_constant (tree value)
{
  return is_gimple_ip_invariant (value)
         && !(TREE_CODE (value) == ADDR_EXPR
              && TREE_CODE (TREE_OPERAND (value, 0)) == LABEL_DECL);
}

/* GCC would do this, if it still saw CALL.  */
void
take_constants_from (gimple *call)
{
  trees parameters = chain_elements (DECL_ARGUMENTS (current_function_decl));
  for (size_t i = 0; i < parameters.size (); i++)
    if (tree name = ssa_default_def (cfun, parameters[i]),
        value = gimple_call_arg (call, i);
        name && is_constant (value) && may_propagate_copy (name, value))
      replace_uses_by (name, unshare_expr_without_location (value));
}

tree
save_area (const environment_record &record)
{
  return record.buffer (integer (0));
}

tree
value_before (gimple_stmt_iterator &position, tree expression)
{
  return force_gimple_operand_gsi (&position, expression, true, NULL_TREE,
                                   true, GSI_SAME_STMT);
}

} // namespace

/* A loop rules it out, as that may run until a signal handler leaves it.  */
bool
can_resume (tree environment)
{
  if (!target::return_address_offset () || flag_sanitize)
    return false;
  mark_dfs_back_edges ();
  std::set<basic_block> seen;
  for (auto pending = places_of_use (environment); !pending.empty ();)
    {
      gimple_stmt_iterator position = pending.back ();
      pending.pop_back ();
      for (; !gsi_end_p (position); gsi_next (&position))
        if (may_use_environment (gsi_stmt (position)))
          return false;
      for (edge next : edges_of (gsi_bb (position)->succs))
        if (next->dest == EXIT_BLOCK_PTR_FOR_FN (cfun)
            || is_dispatcher (next->dest))
          continue;
        else if (next->flags & EDGE_DFS_BACK)
          return false;
        else if (seen.insert (next->dest).second)
          pending.push_back (gsi_start_bb (next->dest));
    }
  return true;
}

void
prepare_entry ()
{
  cgraph_node *entry = cgraph_node::get (current_function_decl);
  if (entry->callers && !entry->callers->next_caller)
    take_constants_from (entry->callers->call_stmt);
  compat::allow_indirect_calls (entry);
  tree record = ssa_default_def (
      cfun, chain_elements (DECL_ARGUMENTS (current_function_decl)).back ());
  for (gimple *stmt : statements ())
    if (gimple_store_p (stmt))
      if (tree base = get_base_address (gimple_get_lhs (stmt));
          TREE_CODE (base) == MEM_REF && TREE_OPERAND (base, 0) == record)
        delete_statement (stmt);
}

void
make_starts_resumable (const environment_record &record)
{
  for (gimple *stmt : statements ())
    if (calls_helper (stmt, helper_role::entry))
      {
        gimple_stmt_iterator position = gsi_for_stmt (stmt);
        call_parts parts = bypass (stmt);
        parts.resumption
            = { value_before (position, address_of (record.chain ())),
                value_before (position, save_area (record)) };
        gimple *start
            = make_resumable_start (parts, abi_of (gimple_call_fntype (stmt)));
        unlink_stmt_vdef (stmt);
        gsi_replace (&position, start, true);
      }
    else if (is_gimple_assign (stmt)
             && (operand_equal_p (gimple_assign_lhs (stmt), record.chain (), 0)
                 || operand_equal_p (gimple_assign_lhs (stmt),
                                     record.landing (), 0)))
      delete_statement (stmt);
}

void
unwind_by_resuming (const environment_record &owners_record)
{
  environment_record record = owners_record.at (get_or_create_ssa_default_def (
      cfun, chain_elements (DECL_ARGUMENTS (current_function_decl)).back ()));
  for (gimple *stmt : statements ())
    if (gimple_call_builtin_p (stmt, BUILT_IN_LONGJMP))
      {
        gimple_stmt_iterator position = gsi_for_stmt (stmt);
        tree return_address
            = build2 (MEM_REF, ptr_type_node, record.chain (),
                      build_int_cst (build_pointer_type (ptr_type_node),
                                     *target::return_address_offset ()));
        gimple_call_set_arg (stmt, 0, value_before (position, return_address));
        gimple_call_set_arg (stmt, 1,
                             value_before (position, save_area (record)));
        force_gimple_operand_gsi (
            &position,
            sequence ({ assignment (record.chain (), null_pointer_node) }),
            false, NULL_TREE, true, GSI_SAME_STMT);
        tree jump = compat::builtin (BUILT_IN_NONLOCAL_GOTO);
        gimple_call_set_fndecl (stmt, jump);
        gimple_call_set_fntype (as_a<gcall *> (stmt), TREE_TYPE (jump));
        update_stmt (stmt);
      }
}

#endif

} // namespace cbc

/* Make `__return' a plain segment where it never has to unwind.

   If the environment stays in the function's own chain, `__return' only keeps
   a value and ends that chain.  The function then needs no landing, and the
   segments written for it need not tell one chain from another, which is all
   that keeps them from being inlined.  The whole trip may become plain C.  */

#include "hooks.h"
#include "tuning/confinement.h"
#include "tuning/tuning.h"
#include "tuning/variables.h"

namespace cbc
{

#if CBC_TUNES_GIMPLE

namespace
{

/* Call BODY with FUNCTION as the current one.  If it returns true, it has
   changed that, and we tidy up as the pass manager would.  */
bool
edit (tree function, const std::function<bool ()> &body)
{
  push_cfun (DECL_STRUCT_FUNCTION (function));
  bool has_changed = body ();
  if (has_changed)
    {
      compat::renumber_memory_states ();
      cleanup_tree_cfg ();
      update_ssa (TODO_update_ssa);
      free_dominance_info (CDI_DOMINATORS);
      cgraph_edge::rebuild_edges ();
      /* GCC finds any other reason again.  */
      DECL_UNINLINABLE (function)
          = lookup_attribute ("noinline", DECL_ATTRIBUTES (function))
            != nullptr;
    }
  pop_cfun ();
  return has_changed;
}

std::vector<gimple *>
calls_to (built_in_function code)
{
  std::vector<gimple *> calls;
  for (gimple *stmt : statements ())
    if (gimple_call_builtin_p (stmt, code))
      calls.push_back (stmt);
  return calls;
}

void
replace_by_copy (gimple *stmt, tree to, tree from)
{
  gimple_stmt_iterator position = gsi_for_stmt (stmt);
  unlink_stmt_vdef (stmt);
  gsi_replace (&position, gimple_build_assign (to, from), true);
}

tree
input_of (const gasm *source)
{
  return TREE_VALUE (gimple_asm_input_op (source, 0));
}

/* Return the asm that hides the address of the record which holds BUFFER.  Its
   output is `__environment'.  */
gasm *
find_environment (tree buffer)
{
  auto object = [] (tree address) {
    return TREE_CODE (address) == ADDR_EXPR
               ? get_base_address (TREE_OPERAND (address, 0))
               : NULL_TREE;
  };
  for (gimple *stmt : statements ())
    if (auto *source = dyn_cast<gasm *> (stmt);
        source && gimple_asm_ninputs (source) == 1
        && gimple_asm_noutputs (source) == 1 && object (buffer)
        && object (input_of (source)) == object (buffer))
      return source;
  return nullptr;
}

/* Cut off the landing that SETUP prepares, which is the only one.  */
void
remove_landing (gimple *setup)
{
  tree label = TREE_OPERAND (gimple_call_arg (setup, 1), 0);
  FORCED_LABEL (label) = 0;
  /* A computed goto has an edge to the receiver too.  */
  for (gimple *stmt : statements ())
    if (gimple_call_internal_p (stmt, IFN_ABNORMAL_DISPATCHER)
        || gimple_call_builtin_p (stmt, BUILT_IN_SETJMP_RECEIVER))
      for (edge in : edges_of (gimple_bb (stmt)->preds))
        remove_edge (in);
  delete_statement (setup);
  cfun->has_nonlocal_label = cfun->calls_setjmp = false;
  cfun->cannot_be_copied_set = false;
  cfun->cannot_be_copied_reason = nullptr;
  mark_as_having_no_landings (current_function_decl);
}

/* A function has further landings if it has cleanups.  GCC refuses
   `target_clones' on one that has any, and must do so at every level.  */
bool
simplify_owner ()
{
  std::vector<gimple *> setups = calls_to (BUILT_IN_SETJMP_SETUP);
  if (!is_tuned () || setups.size () != 1
      || lookup_attribute ("target_clones",
                           DECL_ATTRIBUTES (current_function_decl)))
    return false;
  gasm *source = find_environment (gimple_call_arg (setups[0], 0));
  if (!source)
    return false;
  tree environment = TREE_VALUE (gimple_asm_output_op (source, 0));
  if (TREE_CODE (environment) != SSA_NAME || !is_confined (environment))
    return false;
  explain ("%s never unwinds", name_of (current_function_decl));
  replace_by_copy (source, environment, input_of (source));
  remove_landing (setups[0]);
  return true;
}

bool
simplify_helper ()
{
  tree helper = current_function_decl;
  for (gimple *call : calls_to (BUILT_IN_DWARF_CFA))
    if (tree chain = gimple_call_lhs (call))
      replace_by_copy (call, chain, null_pointer_node);
  if (owner_of (helper, helper_role::exit))
    for (gimple *stmt : statements ())
      if (calls_segment (stmt))
        delete_statement (stmt);
  drop_attribute (DECL_ATTRIBUTES (helper), "noinline");
  return true;
}

/* Return the helpers in ROLE, by the numbers of their owners.  */
std::map<unsigned, trees>
find_helpers (helper_role role)
{
  std::map<unsigned, trees> found;
  for (tree function : compat::all_functions ())
    if (auto owner = owner_of (function, role);
        owner && gimple_has_body_p (function))
      found[*owner].push_back (function);
  return found;
}

/* A function without entries may call `setjmp' itself.  */
unsigned
simplify_returns ()
{
  auto entries = find_helpers (helper_role::entry);
  auto exits = find_helpers (helper_role::exit);
  for (tree owner : compat::all_functions ())
    if (unsigned number = DECL_UID (owner); entries.count (number)
                                            && gimple_has_body_p (owner)
                                            && edit (owner, simplify_owner))
      for (const trees &helpers : { entries[number], exits[number] })
        for (tree helper : helpers)
          edit (helper, simplify_helper);
  return 0;
}

} // namespace

/* By then each function has been optimized by itself, but not with others.  */
void
set_up_return_pass ()
{
  add_pass (compat::pass_kind::whole_file, "cbc_returns",
            PASS_POS_INSERT_AFTER, "opt_local_passes", simplify_returns);
}

#endif

} // namespace cbc

/* Take the landing from a function that uses `__return', where it can do
   without.  GCC cannot inline a function that has one.

   If the environment stays in the function's own chain, `__return' only keeps
   a value and ends that chain.  The segments written for it then need not tell
   one chain from another, which is all that keeps them from being inlined, and
   the whole trip may become plain C.  Failing that, see resuming.cc.  */

#include "hooks.h"
#include "tuning/confinement.h"
#include "tuning/resuming.h"
#include "tuning/tuning.h"
#include "tuning/variables.h"

namespace cbc
{

#if CBC_TUNES_GIMPLE

namespace
{

/* Call BODY with FUNCTION as the current one, and then tidy up as the pass
   manager would.  */
void
edit (tree function, const std::function<void ()> &body)
{
  push_cfun (DECL_STRUCT_FUNCTION (function));
  body ();
  compat::renumber_memory_states ();
  cleanup_tree_cfg ();
  update_ssa (TODO_update_ssa);
  free_dominance_info (CDI_DOMINATORS);
  cgraph_edge::rebuild_edges ();
  /* GCC finds any other reason again.  */
  DECL_UNINLINABLE (function)
      = lookup_attribute ("noinline", DECL_ATTRIBUTES (function)) != nullptr;
  pop_cfun ();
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

tree
output_of (const gasm *source)
{
  return TREE_VALUE (gimple_asm_output_op (source, 0));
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

/* A function's landing that is not needed.  */
struct needless_landing
{
  gimple *setup;
  /* What `find_environment' finds.  */
  gasm *source;
  bool never_unwinds;

  environment_record
  record () const
  {
    return environment_record (
        get_base_address (TREE_OPERAND (input_of (source), 0)));
  }
};

/* Delete what hides from GCC the VALUE that the function returns.  */
void
reveal_value (tree value)
{
  for (gimple *stmt : statements ())
    if (auto *barrier = dyn_cast<gasm *> (stmt);
        barrier && gimple_asm_noutputs (barrier) == 1
        && operand_equal_p (output_of (barrier), value, 0))
      delete_statement (barrier);
}

/* Cut off LANDING, which is the only one.  */
void
remove_landing (const needless_landing &landing)
{
  if (tree value = landing.record ().value ())
    reveal_value (value);
  tree label = TREE_OPERAND (gimple_call_arg (landing.setup, 1), 0);
  FORCED_LABEL (label) = 0;
  /* A computed goto has an edge to the receiver too.  */
  for (gimple *stmt : statements ())
    if (gimple_call_internal_p (stmt, IFN_ABNORMAL_DISPATCHER)
        || gimple_call_builtin_p (stmt, BUILT_IN_SETJMP_RECEIVER))
      for (edge in : edges_of (gimple_bb (stmt)->preds))
        remove_edge (in);
  delete_statement (landing.setup);
  cfun->has_nonlocal_label = cfun->calls_setjmp = false;
  cfun->cannot_be_copied_set = false;
  cfun->cannot_be_copied_reason = nullptr;
  mark_as_having_no_landings (current_function_decl);
}

/* Out of line, a function is quicker to unwind to if it keeps its landing.  */
bool
may_be_inlined ()
{
  cgraph_node *owner = cgraph_node::get (current_function_decl);
  return owner->callers && owner->get_availability () > AVAIL_INTERPOSABLE
         && !flag_no_inline
         && !lookup_attribute ("noinline", DECL_ATTRIBUTES (owner->decl));
}

/* A function has further landings if it has cleanups.  GCC refuses
   `target_clones' on one that has any, and must do so at every level.  */
std::optional<needless_landing>
examine_owner ()
{
  std::vector<gimple *> setups = calls_to (BUILT_IN_SETJMP_SETUP);
  if (!is_tuned () || setups.size () != 1
      || lookup_attribute ("target_clones",
                           DECL_ATTRIBUTES (current_function_decl)))
    return {};
  gasm *source = find_environment (gimple_call_arg (setups[0], 0));
  if (!source || TREE_CODE (output_of (source)) != SSA_NAME)
    return {};
  if (is_confined (output_of (source)))
    return { { setups[0], source, true } };
  if (may_be_inlined () && can_resume (output_of (source)))
    return { { setups[0], source, false } };
  return {};
}

void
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

void
drop_unwinding (tree owner, const needless_landing &landing,
                const trees &helpers)
{
  explain ("%s never unwinds", name_of (owner));
  edit (owner, [&] {
    remove_landing (landing);
    replace_by_copy (landing.source, output_of (landing.source),
                     input_of (landing.source));
  });
  for (tree helper : helpers)
    edit (helper, simplify_helper);
}

void
resume_starts (tree owner, const needless_landing &landing,
               const trees &entries, const trees &unwinders)
{
  explain ("%s is resumed at its start", name_of (owner));
  environment_record record = landing.record ();
  for (tree helper : entries)
    edit (helper, prepare_entry);
  edit (owner, [&] {
    remove_landing (landing);
    make_starts_resumable (record);
    /* Out of line, it pushes and pops every preserved register.  */
    if (flag_inline_functions)
      favour_inlining ();
  });
  for (tree helper : unwinders)
    edit (helper, [&] { unwind_by_resuming (record); });
}

/* A function without entries may call `setjmp' itself.  */
unsigned
simplify_returns ()
{
  auto entries = find_helpers (helper_role::entry);
  auto exits = find_helpers (helper_role::exit);
  auto unwinders = find_helpers (helper_role::unwind);
  for (tree owner : compat::all_functions ())
    {
      unsigned number = DECL_UID (owner);
      if (!entries.count (number) || !gimple_has_body_p (owner))
        continue;
      push_cfun (DECL_STRUCT_FUNCTION (owner));
      std::optional<needless_landing> landing = examine_owner ();
      pop_cfun ();
      trees helpers = entries[number];
      helpers.insert (helpers.end (), exits[number].begin (),
                      exits[number].end ());
      if (landing && landing->never_unwinds)
        drop_unwinding (owner, *landing, helpers);
      else if (landing)
        resume_starts (owner, *landing, entries[number], unwinders[number]);
    }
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

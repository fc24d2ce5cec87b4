/* The last GIMPLE pass.  Sort the calls to segments into jumps and starts of
   chains, clear the way behind each jump, and hand both to our own expander.

   Lowering left nothing between a goto and the return, but instrumentation
   may have: a profile counter, a sanitizer's or a profiler's exit hook.  The
   segment is over at its goto, so all that is done before the jump.  */

#include "convention/splitting.h"
#include "hooks.h"
#include "jumps/jumps.h"
#include "segment.h"
#include "statements.h"
#include "target/target.h"

namespace cbc
{

namespace
{

using compat::statement;

std::vector<edge>
normal_successors (basic_block block)
{
  std::vector<edge> edges;
  for (edge successor : edges_of (block->succs))
    if (!(successor->flags & (EDGE_EH | EDGE_ABNORMAL)))
      edges.push_back (successor);
  return edges;
}

gimple_stmt_iterator
after (statement stmt)
{
  gimple_stmt_iterator position = gsi_for_stmt (stmt);
  gsi_next (&position);
  return position;
}

/* Say what CALL, in a segment, is: a jump if control can get from it to a
   return without a marker, and nothing if it gets to neither.  */
std::optional<transfer_kind>
classify (statement call)
{
  bool meets_marker = false;
  std::set<basic_block> seen;
  std::vector<std::pair<basic_block, gimple_stmt_iterator>> pending
      = { { gimple_bb (call), after (call) } };
  while (!pending.empty ())
    {
      auto [block, position] = pending.back ();
      pending.pop_back ();
      for (; !gsi_end_p (position) && !is_start_marker (gsi_stmt (position));
           gsi_next (&position))
        if (gimple_code (gsi_stmt (position)) == GIMPLE_RETURN)
          return transfer_kind::jump;
      meets_marker = meets_marker || !gsi_end_p (position);
      if (gsi_end_p (position))
        for (edge next : normal_successors (block))
          if (seen.insert (next->dest).second)
            pending.emplace_back (next->dest, gsi_start_bb (next->dest));
    }
  if (!meets_marker)
    return {};
  return transfer_kind::start;
}

/* Whether STMT does nothing that the jump does not do anyway.  */
bool
is_moot (statement stmt)
{
  return is_gimple_debug (stmt) || gimple_code (stmt) == GIMPLE_LABEL
         || gimple_code (stmt) == GIMPLE_NOP
         || gimple_code (stmt) == GIMPLE_PREDICT || gimple_clobber_p (stmt)
         || gimple_call_builtin_p (stmt, BUILT_IN_STACK_RESTORE);
}

bool
is_branch (statement stmt)
{
  return gimple_code (stmt) == GIMPLE_COND
         || gimple_code (stmt) == GIMPLE_SWITCH;
}

/* Copies what follows a call to just before it.  */
class hoister
{
public:
  explicit hoister (statement call) : m_call (call) {}

  /* Return false if it is more than a known path of calls and
     assignments.  */
  bool
  hoist ()
  {
    basic_block block = gimple_bb (m_call);
    for (gimple_stmt_iterator position = after (m_call);;)
      {
        for (; !gsi_end_p (position); gsi_next (&position))
          {
            statement stmt = gsi_stmt (position);
            if (gimple_code (stmt) == GIMPLE_RETURN)
              return true;
            if (!is_moot (stmt) && !is_branch (stmt) && !copy (stmt))
              return false;
          }
        edge taken = way_out_of (block);
        if (!taken)
          return false;
        block = taken->dest;
        for (statement phi : compat::phi_nodes_of (block))
          m_values[gimple_phi_result (phi)]
              = value_of (gimple_phi_arg_def (phi, taken->dest_idx));
        position = gsi_start_bb (block);
      }
  }

private:
  tree
  value_of (tree name) const
  {
    auto found = m_values.find (name);
    return found == m_values.end () ? name : found->second;
  }

  /* Return the edge that control takes, or null if that is not known.  Exit
     code that an exception shares ends in a test of a constant.  */
  edge
  way_out_of (basic_block block) const
  {
    std::vector<edge> edges = normal_successors (block);
    if (edges.size () <= 1)
      return edges.empty () ? nullptr : edges[0];
    statement branch = gsi_stmt (gsi_last_bb (block));
    tree value = value_of (gimple_op (branch, 0));
    if (gimple_code (branch) == GIMPLE_COND)
      value = fold_binary (gimple_cond_code (branch), boolean_type_node, value,
                           value_of (gimple_cond_rhs (branch)));
    return value && TREE_CODE (value) == INTEGER_CST
               ? find_taken_edge (block, value)
               : nullptr;
  }

  bool
  copy (statement original)
  {
    if (gimple_assign_single_p (original)
        && TREE_CODE (gimple_assign_lhs (original)) == SSA_NAME
        && TREE_CODE (gimple_assign_rhs1 (original)) == INTEGER_CST)
      {
        m_values[gimple_assign_lhs (original)] = gimple_assign_rhs1 (original);
        return true;
      }
    if (calls_segment (original)
        || !(is_gimple_call (original) || is_gimple_assign (original)))
      return false;
    statement stmt = gimple_copy (original);
    gimple_set_vdef (stmt, NULL_TREE);
    gimple_set_vuse (stmt, NULL_TREE);
    if (is_gimple_call (stmt))
      {
        gimple_call_set_tail (compat::as_call (stmt), false);
        /* An exit hook does not go back to a setjmp.  */
        compat::keep_within_block (stmt);
      }
    tree result = gimple_get_lhs (stmt);
    if (result && TREE_CODE (result) == SSA_NAME)
      gimple_set_lhs (stmt, m_values[result]
                            = compat::new_ssa_name (TREE_TYPE (result)));

    gimple_stmt_iterator position = gsi_for_stmt (m_call);
    gsi_insert_before (&position, stmt, GSI_SAME_STMT);
    use_operand_p use;
    ssa_op_iter i;
    FOR_EACH_SSA_USE_OPERAND (use, stmt, i, SSA_OP_USE)
      SET_USE (use, value_of (USE_FROM_PTR (use)));
    update_stmt (stmt);
    return true;
  }

  statement m_call;
  /* What the names that are set after the call are called before it.  */
  std::map<tree, tree> m_values;
};

void
replace_call (statement call, transfer_kind kind)
{
  statement transfer = make_transfer (kind, call);
  gimple_set_location (transfer, gimple_location (call));
  gimple_set_block (transfer, gimple_block (call));
  gimple_set_vuse (transfer, gimple_vuse (call));
  gimple_set_vdef (transfer, gimple_vdef (call));
  if (gimple_vdef (call))
    SSA_NAME_DEF_STMT (gimple_vdef (call)) = transfer;

  /* Once it has jumped, the segment has no frame to come back to.  */
  basic_block block = gimple_bb (call);
  if (kind == transfer_kind::jump)
    remove_stmt_from_eh_lp (call);
  gimple_stmt_iterator position = gsi_for_stmt (call);
  gsi_replace (&position, transfer, true);
  if (kind == transfer_kind::start)
    return;

  for (edge successor : edges_of (block->succs))
    if (transfer == gsi_stmt (gsi_last_bb (block))
        && (successor->flags & (EDGE_EH | EDGE_ABNORMAL)))
      remove_edge (successor);
}

/* What a function has that this pass is about.  */
struct inventory
{
  std::vector<statement> jumps, starts, markers, c_calls;
};

inventory
take_inventory (bool in_segment)
{
  inventory found;
  for (statement stmt : statements ())
    if (calls_segment (stmt))
      {
        auto kind = in_segment ? classify (stmt) : transfer_kind::start;
        if (!kind)
          refuse_jump (gimple_location (stmt),
                       "GCC takes its target never to return");
        (kind == transfer_kind::jump ? found.jumps : found.starts)
            .push_back (stmt);
      }
    else if (is_start_marker (stmt))
      found.markers.push_back (stmt);
    else if (is_gimple_call (stmt))
      found.c_calls.push_back (stmt);
  return found;
}

/* Whether CALL may run C that uses any amount of stack.  */
bool
may_go_deep (statement call)
{
  tree function = gimple_call_fndecl (call);
  return function ? DECL_BUILT_IN_CLASS (function) == NOT_BUILT_IN
                  : gimple_call_fn (call) != NULL_TREE;
}

/* Whether the function should reserve the area once, in its prologue.  That
   saves work in a loop, and saves a landing the frame pointer; but the area
   then adds to each level of a recursion, which inlining must not bring on. */
bool
should_keep_area (const inventory &found)
{
  tree function = current_function_decl;
  bool may_recurse = std::any_of (found.c_calls.begin (), found.c_calls.end (),
                                  may_go_deep);
  if (std::any_of (found.starts.begin (), found.starts.end (), is_in_loop))
    return !may_recurse || is_starter (function)
           || compat::runs_once (function);
  return !may_recurse && has_landings (function);
}

/* Return whether CALL can be expanded.  If not, say why.  */
bool
check_call (statement call)
{
  tree type = compat::called_type (call);
  if (is_lowered_segment_type (type))
    return check_registers_available (gimple_location (call), abi_of (type));
  error_at (gimple_location (call), "a segment cannot be called from a type");
  return false;
}

/* Delete the blocks that only an exception from a goto could reach.  */
void
delete_dead_handlers ()
{
  free_dominance_info (CDI_DOMINATORS);
  find_unreachable_blocks ();
  for (statement stmt : statements ())
    if (gimple_code (stmt) == GIMPLE_LABEL
        && !(gimple_bb (stmt)->flags & BB_REACHABLE))
      if (int pad = EH_LANDING_PAD_NR (gimple_op (stmt, 0)))
        remove_eh_landing_pad (get_eh_landing_pad_from_number (pad));
  delete_unreachable_blocks ();
}

unsigned
prepare_transfers ()
{
  bool in_segment = is_segment (current_function_decl);
  inventory found = take_inventory (in_segment);
  if (in_segment)
    {
      adopt_convention ();
      /* A C function needs the registers that a segment does not restore.  */
      for (statement call : found.c_calls)
        gimple_call_set_tail (compat::as_call (call), false);
    }
  if (found.jumps.empty () && found.starts.empty () && found.markers.empty ())
    return 0;

  for (statement call : found.jumps)
    if (!hoister (call).hoist ())
      refuse_jump (gimple_location (call),
                   "instrumentation has put a branch after it");
  for (statement call : found.jumps)
    if (check_call (call))
      replace_call (call, transfer_kind::jump);
  if (should_keep_area (found))
    target::preallocate_arguments ();
  for (statement call : found.starts)
    if (check_call (call))
      replace_call (call, transfer_kind::start);
  for (statement marker : found.markers)
    {
      gimple_stmt_iterator position = gsi_for_stmt (marker);
      basic_block block = gimple_bb (marker);
      gsi_remove (&position, true);
      /* Under -fnon-call-exceptions, a marker may throw.  */
      gimple_purge_dead_eh_edges (block);
    }

  delete_dead_handlers ();
  return compat::renumber_memory_states ();
}

} // namespace

std::vector<std::pair<tree, tree>>
typed_arguments (statement stmt)
{
  if (!calls_segment (stmt))
    return {};
  trees types = parameter_types (compat::called_type (stmt));
  std::vector<std::pair<tree, tree>> arguments;
  for (unsigned i = 0; i < gimple_call_num_args (stmt); i++)
    {
      tree argument = gimple_call_arg (stmt, i);
      bool is_marked = types.size () == gimple_call_num_args (stmt)
                       && has_vacancies (types[i]);
      arguments.emplace_back (argument,
                              is_marked ? types[i] : TREE_TYPE (argument));
    }
  return arguments;
}

bool
is_goto (statement stmt)
{
  return calls_segment (stmt) && classify (stmt) == transfer_kind::jump;
}

bool
starts_chains ()
{
  return !take_inventory (false).markers.empty ();
}

void
set_up_transfer_pass ()
{
  add_pass (compat::pass_kind::gimple, "cbc_transfers", PASS_POS_INSERT_AFTER,
            "optimized", prepare_transfers);
}

} // namespace cbc

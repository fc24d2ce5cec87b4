/* Keep a variable in registers on the paths that do not lend it to C.

     if (is_full) collect (&state);  goto next (state);
   becomes
     if (is_full) { copy = state;  collect (&copy);  goto next (copy); }
     goto next (state);

   C may keep the address until the goto, so a path that has lent the variable
   gets its own copy of the rest of the segment.  */

#include "convention/splitting.h"
#include "hooks.h"
#include "lowering/lowering.h"
#include "tuning/lifetimes.h"
#include "tuning/tuning.h"
#include "tuning/variables.h"

namespace cbc
{

#if CBC_TUNES_GIMPLE

namespace
{

/* Return the edges into REGION from the blocks in SOURCES.  */
std::vector<edge>
edges_between (const block_set &sources, const block_set &region)
{
  std::vector<edge> edges;
  for (basic_block block : sources)
    for (edge out : edges_of (block->succs))
      if (region.count (out->dest))
        edges.push_back (out);
  return edges;
}

/* Return VARIABLE in a form in which a copy keeps all its bits.  */
tree
with_padding (tree variable)
{
  tree type = TREE_TYPE (variable);
  if (!has_padding (type))
    return variable;
  return bytes_of (variable, 0,
                   array_of (char_type_node, int_size_in_bytes (type)));
}

/* A segment's blocks, divided by whether an address may have been lent.  */
class division
{
public:
  explicit division (const block_set &lenders)
      : m_before (reachable ({ ENTRY_BLOCK_PTR_FOR_FN (cfun) }, lenders))
  {
    m_has_other_path = m_before.erase (EXIT_BLOCK_PTR_FOR_FN (cfun));
    for (basic_block block : reachable (lenders))
      if (block != EXIT_BLOCK_PTR_FOR_FN (cfun))
        (m_before.count (block) ? m_both : m_after).insert (block);
  }

  /* Whether some path lends nothing, and little has to be copied to keep it
     apart from those that do.  */
  bool
  is_possible () const
  {
    constexpr unsigned most_statements = 100;
    unsigned count = 0;
    for (basic_block block : m_both)
      {
        if (loop_outer (block->loop_father) || !can_duplicate_block_p (block))
          return false;
        count += count_statements (block);
      }
    for (const auto &edges :
         { edges_between (m_before, m_after), edges_between (m_after, m_both),
           edges_between (m_both, m_both) })
      for (edge each : edges)
        if (each->flags & EDGE_COMPLEX)
          return false;
    return m_has_other_path && count <= most_statements;
  }

  /* Give the paths that lend a copy of each block that the others use too.  */
  void
  separate ()
  {
    std::vector<edge> returns = edges_between (m_after, m_both);
    std::vector<basic_block> shared (m_both.begin (), m_both.end ());
    std::vector<basic_block> copies (shared.size ());
    initialize_original_copy_tables ();
    copy_bbs (shared.data (), shared.size (), copies.data (), nullptr, 0,
              nullptr, current_loops->tree_root,
              EXIT_BLOCK_PTR_FOR_FN (cfun)->prev_bb, false);
    profile_count count = profile_count::zero ();
    for (edge each : returns)
      {
        count += each->count ();
        flush_pending_stmts (
            redirect_edge_and_branch (each, get_bb_copy (each->dest)));
      }
    add_phi_args_after_copy (copies.data (), copies.size (), nullptr);
    free_original_copy_tables ();
    for (basic_block copy : copies)
      if (copy->count > count)
        copy->count = count;
    /* A cycle with two entrances may have become a loop.  */
    loops_state_set (LOOPS_NEED_FIXUP);
    m_after.insert (copies.begin (), copies.end ());
  }

  /* Have the paths that lend go on with a copy of VARIABLE.  */
  void
  hand_over (tree variable) const
  {
    tree copy = create_tmp_var (TYPE_MAIN_VARIANT (TREE_TYPE (variable)));
    DECL_NAME (copy) = DECL_NAME (variable);
    DECL_SOURCE_LOCATION (copy) = DECL_SOURCE_LOCATION (variable);
    TREE_ADDRESSABLE (copy) = 1;
    SET_DECL_ALIGN (copy, DECL_ALIGN (variable));
    DECL_USER_ALIGN (copy) = DECL_USER_ALIGN (variable);
    /* A struct may be only partly set.  */
    if (AGGREGATE_TYPE_P (TREE_TYPE (variable)))
      compat::silence_warnings (variable);
    for (basic_block block : m_after)
      rename_variable (block, variable, copy);
    for (edge entrance : edges_between (m_before, m_after))
      {
        gimple_seq sequence = nullptr;
        append_copy (sequence, with_padding (copy), with_padding (variable));
        /* A debugger must not go on showing the old value.  */
        tree nothing = build_constructor (TREE_TYPE (variable), nullptr);
        TREE_THIS_VOLATILE (nothing) = 1;
        gimple_seq_add_stmt_without_update (
            &sequence, gimple_build_assign (variable, nothing));
        gsi_insert_seq_on_edge (entrance, sequence);
      }
  }

private:
  block_set m_before, m_both, m_after;
  bool m_has_other_path;
};

/* Whether VARIABLE could be in registers if its address were not taken.  */
bool
fits_registers (tree variable)
{
  tree type = TREE_TYPE (variable);
  return !TREE_THIS_VOLATILE (variable) && int_size_in_bytes (type) > 0
         && (is_word (type) || SCALAR_FLOAT_TYPE_P (type)
             || (is_small_struct (type)
                 && (VAR_P (variable) || has_pieces (cfun->decl, variable))));
}

/* Return the blocks that take the address of any of VARIABLES.  */
block_set
find_lenders (const std::vector<variable_use> &uses, const trees &variables)
{
  block_set lenders;
  for (const variable_use &use : uses)
    if (use.what == variable_use::action::take_address
        && std::count (variables.begin (), variables.end (), use.variable))
      lenders.insert (gimple_bb (use.stmt));
  return lenders;
}

/* Whether USE sets its variable before any of LENDERS.  If no use does, the
   variable is there for C to fill, and a copy would hide from GCC's warnings
   that it may not be set.  */
bool
comes_first (const variable_use &use, const block_set &lenders)
{
  basic_block block = gimple_bb (use.stmt);
  return use.what == variable_use::action::write && !lenders.count (block)
         && std::all_of (lenders.begin (), lenders.end (), [=] (auto lender) {
              return dominated_by_p (CDI_DOMINATORS, lender, block);
            });
}

/* Whether GCC expects few runs of the segment to get to any of BLOCKS.  */
bool
are_rare (const block_set &blocks)
{
  constexpr int one_in = 8;
  profile_count limit
      = ENTRY_BLOCK_PTR_FOR_FN (cfun)->count.apply_scale (1, one_in);
  return std::all_of (blocks.begin (), blocks.end (), [&] (basic_block block) {
    return block->count < limit;
  });
}

/* Return the variables that have a value, and that only some paths lend.  */
trees
choose_variables (const std::vector<variable_use> &uses)
{
  /* Each takes a walk over the whole segment.  */
  constexpr size_t most_variables = 16;
  std::set<tree> seen;
  trees chosen;
  for (const variable_use &lent : uses)
    if (lent.what == variable_use::action::take_address
        && fits_registers (lent.variable) && seen.size () < most_variables
        && seen.insert (lent.variable).second)
      {
        block_set lenders = find_lenders (uses, { lent.variable });
        bool has_value
            = TREE_CODE (lent.variable) == PARM_DECL
              || std::any_of (uses.begin (), uses.end (), [&] (auto &use) {
                   return use.variable == lent.variable
                          && comes_first (use, lenders);
                 });
        /* A struct in the area would have to be copied there and back.  */
        bool is_cheap = TREE_CODE (lent.variable) != PARM_DECL
                        || !AGGREGATE_TYPE_P (TREE_TYPE (lent.variable))
                        || are_rare (lenders);
        if (has_value && is_cheap && division (lenders).is_possible ())
          chosen.push_back (lent.variable);
      }
  return chosen;
}

unsigned
separate_lending_paths ()
{
  if (!can_rearrange_variables ())
    return 0;
  calculate_dominance_info (CDI_DOMINATORS);
  std::vector<variable_use> uses = variable_uses ();
  trees variables = choose_variables (uses);
  if (variables.empty ())
    return 0;
  division parts (find_lenders (uses, variables));
  if (!parts.is_possible ())
    return 0;

  free_dominance_info (CDI_DOMINATORS);
  parts.separate ();
  for (tree variable : variables)
    {
      explain ("a copy of %s is lent", name_of (variable));
      parts.hand_over (variable);
    }
  gsi_commit_edge_inserts ();
  return compat::renumber_memory_states () | TODO_cleanup_cfg
         | TODO_update_address_taken | TODO_rebuild_alias;
}

} // namespace

/* That pass takes apart the structs whose address is not needed.  */
void
set_up_lending_pass ()
{
  add_pass (compat::pass_kind::gimple, "cbc_lending", PASS_POS_INSERT_BEFORE,
            "sra", separate_lending_paths);
}

#endif

} // namespace cbc

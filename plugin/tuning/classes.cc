/* Test for a class of characters by one branch, on a table.

     if (is_letter (c) || is_digit (c) || c == '_') goto name (...);

   A text may stay in the class for long, but the branches that tell its parts
   from one another cannot be predicted.  It is the same with the default of a
   switch, where GCC searches for the character by halves.  */

#include "hooks.h"
#include "tuning/bytes.h"
#include "tuning/tuning.h"

namespace cbc
{

#if CBC_TUNES_GIMPLE

namespace
{

constexpr int byte_values = 256;

/* Whether most of a text is likely to be characters such as VALUE.  */
bool
is_ordinary (int value)
{
  return ISIDNUM (value) || value == ' ';
}

edge
exit_of (const route &taken)
{
  return taken.back ().first;
}

/* Whether it makes no difference which of two edges control takes.  */
bool
are_alike (edge first, edge second)
{
  if (first->dest != second->dest)
    return false;
  for (gimple *phi : compat::phi_nodes_of (first->dest))
    if (!operand_equal_p (PHI_ARG_DEF_FROM_EDGE (phi, first),
                          PHI_ARG_DEF_FROM_EDGE (phi, second), 0))
      return false;
  return true;
}

/* The values of BYTE that control takes from FIRST to the end of EXIT.  */
struct character_class
{
  basic_block first;
  tree byte;
  edge exit;
  /* For each value, 1 if it is a member.  */
  std::string table;
  /* The blocks that some members pass after the first.  */
  std::set<basic_block> tests;
  profile_probability odds;
};

/* Whether ROUTES part at once and for good.  A block that all passed could set
   what is needed after them.  */
bool
have_nothing_in_common (const std::set<route> &routes)
{
  std::map<basic_block, size_t> visits;
  for (const route &each : routes)
    for (size_t i = 1; i < each.size (); i++)
      if (basic_block block = each[i].first->src;
          ++visits[block] == routes.size () && !empty_block_p (block))
        return false;
  return routes.size () > 1;
}

/* Return an edge to a place that ordinary characters get to by several routes
   from FIRST, or null.  */
edge
find_shared_exit (basic_block first, tree byte)
{
  std::vector<std::pair<edge, std::set<route>>> groups;
  for (int value = 0; value < byte_values; value++)
    {
      if (!is_ordinary (value))
        continue;
      route found = route_of (first, byte, value);
      if (found.empty ())
        continue;
      auto group
          = std::find_if (groups.begin (), groups.end (), [&] (auto &each) {
              return are_alike (each.first, exit_of (found));
            });
      if (group == groups.end ())
        groups.push_back ({ exit_of (found), { found } });
      else
        group->second.insert (found);
    }
  for (const auto &[exit, routes] : groups)
    if (have_nothing_in_common (routes)
        && optimize_bb_for_speed_p (exit->dest))
      return exit;
  return nullptr;
}

/* Whether GCC may yet test many bytes at once in AROUND, which is better.  */
bool
may_be_vectorized (loop_p around)
{
  if (!loop_outer (around) || around->inner || !compat::may_vectorize (around))
    return false;
  std::vector<basic_block> leaving;
  std::unique_ptr<basic_block[], void (*) (void *)> body (
      get_loop_body (around), free);
  for (unsigned i = 0; i < around->num_nodes; i++)
    for (edge out : edges_of (body[i]->succs))
      if (loop_exit_edge_p (around, out))
        leaving.push_back (body[i]);
  return leaving.size () == 1 && !byte_tested_in (leaving[0]);
}

std::optional<character_class>
find_class (basic_block first)
{
  tree byte = byte_tested_in (first);
  edge exit = byte ? find_shared_exit (first, byte) : nullptr;
  if (!exit || may_be_vectorized (first->loop_father))
    return {};
  character_class found = { first, byte,
                            exit,  std::string (byte_values, 0),
                            {},    profile_probability::likely () };
  profile_count members = profile_count::zero ();
  std::set<edge> exits;
  for (int value = 0; value < byte_values; value++)
    if (route taken = route_of (first, byte, value);
        !taken.empty () && are_alike (exit_of (taken), exit))
      {
        found.table[value] = 1;
        if (exits.insert (exit_of (taken)).second)
          members += exit_of (taken)->count ();
        for (const step &each : taken)
          found.tests.insert (each.first->src);
      }
  if (profile_status_for_fn (cfun) == PROFILE_READ)
    found.odds = members.probability_in (first->count);
  if (found.odds < profile_probability::even ())
    return {};
  return found;
}

/* Return the test of whether the byte is in CHOSEN, having put it before the
   first of the old ones.  */
gcond *
insert_lookup (const character_class &chosen)
{
  tree table = build_string (byte_values, chosen.table.data ());
  TREE_TYPE (table) = array_of (char_type_node, byte_values);
  TREE_READONLY (table) = TREE_STATIC (table) = 1;
  tree index = fold_convert (
      sizetype, fold_convert (unsigned_char_type_node, chosen.byte));
  gimple_stmt_iterator position = gsi_last_bb (chosen.first);
  tree entry = force_gimple_operand_gsi (&position, element (table, index),
                                         true, NULL_TREE, true, GSI_SAME_STMT);
  gcond *test = gimple_build_cond (
      NE_EXPR, entry, build_zero_cst (char_type_node), NULL_TREE, NULL_TREE);
  gimple_set_location (test, gimple_location (gsi_stmt (position)));
  gsi_insert_before (&position, test, GSI_SAME_STMT);
  return test;
}

/* Keep GCC from merging the test before BLOCK with those in it.  */
void
insert_barrier (basic_block block)
{
  gasm *barrier
      = gimple_build_asm_vec ("", nullptr, nullptr, nullptr, nullptr);
  gimple_asm_set_volatile (barrier, true);
  gimple_stmt_iterator position = gsi_after_labels (block);
  gsi_insert_before (&position, barrier, GSI_SAME_STMT);
}

/* The other values still go through the old tests.  */
void
add_shortcut (const character_class &chosen)
{
  explain ("block %d tests for a class", chosen.first->index);
  edge others = split_block (chosen.first, insert_lookup (chosen));
  insert_barrier (others->dest);
  edge members
      = make_edge (chosen.first, split_edge (chosen.exit), EDGE_TRUE_VALUE);
  others->flags = EDGE_FALSE_VALUE;
  members->probability = chosen.odds;
  others->probability = members->probability.invert ();
  for (edge way : { members, others })
    way->dest->count = way->count ();
}

unsigned
look_up_classes ()
{
  if (!is_tuned_segment ())
    return 0;
  calculate_dominance_info (CDI_DOMINATORS);
  std::vector<int> order (n_basic_blocks_for_fn (cfun));
  order.resize (
      pre_and_rev_post_order_compute (nullptr, order.data (), false));
  std::vector<character_class> classes;
  std::set<basic_block> passed;
  for (int index : order)
    if (basic_block block = BASIC_BLOCK_FOR_FN (cfun, index);
        !passed.count (block))
      if (std::optional<character_class> found = find_class (block))
        {
          passed.insert (found->tests.begin (), found->tests.end ());
          classes.push_back (*found);
        }
  if (classes.empty ())
    return 0;

  free_dominance_info (CDI_DOMINATORS);
  for (const character_class &each : classes)
    add_shortcut (each);
  loops_state_set (LOOPS_NEED_FIXUP);
  return TODO_cleanup_cfg | compat::renumber_memory_states ();
}

} // namespace

/* From there on, GCC turns branches into arithmetic, which is hard to read. */
void
set_up_class_pass ()
{
  add_pass (compat::pass_kind::gimple, "cbc_classes", PASS_POS_INSERT_BEFORE,
            "ifcombine", look_up_classes);
}

#endif

} // namespace cbc

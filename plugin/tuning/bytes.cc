#include "tuning/bytes.h"
#include "statements.h"

namespace cbc
{

#if CBC_TUNES_GIMPLE

namespace
{

/* How many operations may lie between a byte and its test.  */
constexpr int deepest = 6;

/* Return what NAME is worked out from, if that is plain arithmetic.  */
trees
operands_of (tree name)
{
  auto *stmt = dyn_cast<gassign *> (SSA_NAME_DEF_STMT (name));
  if (!stmt || !INTEGRAL_TYPE_P (TREE_TYPE (name)))
    return {};
  if (gimple_assign_rhs_class (stmt) == GIMPLE_UNARY_RHS)
    return { gimple_assign_rhs1 (stmt) };
  if (gimple_assign_rhs_class (stmt) == GIMPLE_BINARY_RHS)
    return { gimple_assign_rhs1 (stmt), gimple_assign_rhs2 (stmt) };
  return {};
}

/* One that lives across a setjmp cannot be given a later use.  */
bool
is_byte (tree name)
{
  return !SSA_NAME_OCCURS_IN_ABNORMAL_PHI (name)
         && INTEGRAL_TYPE_P (TREE_TYPE (name))
         && TYPE_PRECISION (TREE_TYPE (name)) == CHAR_BIT;
}

/* Return the earliest byte that all of VALUES but the constants come from.  */
tree
source_of (const trees &values, int depth)
{
  std::set<tree> sources;
  for (tree value : values)
    if (TREE_CODE (value) == SSA_NAME)
      {
        tree source = depth < deepest
                          ? source_of (operands_of (value), depth + 1)
                          : NULL_TREE;
        sources.insert (!source && is_byte (value) ? value : source);
      }
    else if (TREE_CODE (value) != INTEGER_CST)
      return NULL_TREE;
  return sources.size () == 1 ? *sources.begin () : NULL_TREE;
}

/* Replace each of OPERANDS by the constant that it is when their source, BYTE,
   is VALUE.  Return false if one is undefined.  */
bool
evaluate_all (trees &operands, tree byte, tree value)
{
  for (tree &each : operands)
    if (each == byte)
      each = value;
    else if (TREE_CODE (each) == SSA_NAME)
      {
        trees inner = operands_of (each);
        if (!evaluate_all (inner, byte, value))
          return false;
        tree_code code = gimple_assign_rhs_code (SSA_NAME_DEF_STMT (each));
        each = inner.size () == 1
                   ? fold_unary (code, TREE_TYPE (each), inner[0])
                   : fold_binary (code, TREE_TYPE (each), inner[0], inner[1]);
        if (!each || TREE_CODE (each) != INTEGER_CST)
          return false;
      }
  return true;
}

/* Return what the branch or switch at the end of BLOCK looks at.  */
trees
tested_values (basic_block block)
{
  gimple *last = gsi_stmt (gsi_last_bb (block));
  if (last && is_a<gcond *> (last))
    return { gimple_cond_lhs (last), gimple_cond_rhs (last) };
  if (last && is_a<gswitch *> (last))
    return { gimple_switch_index (as_a<gswitch *> (last)) };
  return {};
}

/* Return how many of CHOICE's cases have begun, and how many ended, by INDEX.
 */
unsigned
count_bounds (gswitch *choice, tree index)
{
  unsigned count = 0;
  for (unsigned i = 1; i < gimple_switch_num_labels (choice); i++)
    {
      tree low = CASE_LOW (gimple_switch_label (choice, i));
      tree high = CASE_HIGH (gimple_switch_label (choice, i));
      count += !tree_int_cst_lt (index, low)
               + tree_int_cst_lt (high ? high : low, index);
    }
  return count;
}

/* Return where the test of BYTE in BLOCK leads.  The edge is null if that is
   undefined.  */
step
outcome (basic_block block, tree byte, tree value)
{
  trees operands = tested_values (block);
  if (!evaluate_all (operands, byte, value))
    return {};
  gimple *test = gsi_stmt (gsi_last_bb (block));
  if (auto *choice = dyn_cast<gswitch *> (test))
    return { find_taken_edge (block, operands[0]),
             count_bounds (choice, operands[0]) };
  return { find_taken_edge (block, fold_build2 (gimple_cond_code (test),
                                                boolean_type_node, operands[0],
                                                operands[1])),
           0 };
}

bool
has_effects (basic_block block)
{
  for (auto i = gsi_start_bb (block); !gsi_end_p (i); gsi_next (&i))
    if (gimple *stmt = gsi_stmt (i); gimple_vdef (stmt)
                                     || gimple_has_side_effects (stmt)
                                     || gimple_could_trap_p (stmt))
      return true;
  return false;
}

/* Return the way on from BLOCK, if it does nothing but choose that.  */
step
way_through (basic_block block, tree byte, tree value)
{
  if (single_pred_p (block) && single_succ_p (block) && empty_block_p (block))
    return { single_succ_edge (block), 0 };
  return byte_tested_in (block) == byte && !has_effects (block)
             ? outcome (block, byte, value)
             : step ();
}

} // namespace

tree
byte_tested_in (basic_block block)
{
  return source_of (tested_values (block), 0);
}

route
route_of (basic_block first, tree byte, int value)
{
  constexpr size_t longest = 16;
  tree constant = build_int_cst (TREE_TYPE (byte), value);
  route found;
  for (step next = outcome (first, byte, constant); next.first;)
    {
      found.push_back (next);
      basic_block block = next.first->dest;
      if (found.size () == longest || block == first
          || !dominated_by_p (CDI_DOMINATORS, block, first))
        break;
      next = way_through (block, byte, constant);
    }
  return found;
}

#endif

} // namespace cbc

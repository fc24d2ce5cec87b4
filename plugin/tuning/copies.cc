/* Copy a small struct member by member.

   An interpreter's values are such structs: one segment sets a tag and a
   number, and the next copies both.  */

#include "convention/moves.h"
#include "hooks.h"
#include "tuning/tuning.h"
#include "tuning/variables.h"

namespace cbc
{

#if CBC_TUNES_GIMPLE

namespace
{

/* Floats are likely to be loaded together, as a vector.  */
bool
has_only_floats (tree type)
{
  type = strip_array_types (type);
  if (TREE_CODE (type) != RECORD_TYPE)
    return FLOAT_TYPE_P (type);
  trees fields = chain_elements (TYPE_FIELDS (type));
  return std::all_of (fields.begin (), fields.end (), [] (tree field) {
    return has_only_floats (TREE_TYPE (field));
  });
}

/* Return the moves that should replace STMT, or none.  */
std::vector<move>
plan_copy (gimple *stmt)
{
  /* More would cost more than the jump that follows them.  A variable of the
     segment's own gets more, as it is sure to have just been set.  */
  constexpr size_t most_moves = 4, most_moves_of_variable = 16;
  if (!gimple_assign_load_p (stmt) || gimple_has_volatile_ops (stmt)
      || stmt_ends_bb_p (stmt))
    return {};
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  tree source = get_base_address (gimple_assign_rhs1 (stmt));
  if (int_size_in_bytes (type) <= UNITS_PER_WORD)
    return {};
  if (auto_var_in_fn_p (source, current_function_decl))
    return plan_moves (type, most_moves_of_variable);
  if (has_only_floats (type) || TREE_CODE (source) == STRING_CST)
    return {};
  return plan_moves (type, most_moves);
}

void
replace (gimple *copy, const std::vector<move> &moves)
{
  gimple_seq sequence = nullptr;
  for (auto [offset, size] : moves)
    {
      tree type = unsigned_type_of_size (size);
      auto part_of = [&, offset = offset] (tree object) {
        return build3 (BIT_FIELD_REF, type, unshare_expr (object),
                       TYPE_SIZE (type), bitsize_int (offset * BITS_PER_UNIT));
      };
      append_copy (sequence, part_of (gimple_assign_lhs (copy)),
                   part_of (gimple_assign_rhs1 (copy)));
    }
  annotate_all_with_location (sequence, gimple_location (copy));
  gimple_stmt_iterator position = gsi_for_stmt (copy);
  gsi_insert_seq_before (&position, sequence, GSI_SAME_STMT);
  delete_statement (copy);
}

unsigned
split_copies ()
{
  if (!is_tuned_segment ())
    return 0;
  int count = 0;
  for (gimple *stmt : statements ())
    if (auto moves = plan_copy (stmt); !moves.empty ())
      {
        replace (stmt, moves);
        count++;
      }
  explain ("split %d copies", count);
  return count ? compat::renumber_memory_states () : 0;
}

} // namespace

/* Any earlier, the moves would be merged again.  */
void
set_up_copy_pass ()
{
  add_pass (compat::pass_kind::gimple, "cbc_copies", PASS_POS_INSERT_AFTER,
            "optimized", split_copies);
}

#endif

} // namespace cbc

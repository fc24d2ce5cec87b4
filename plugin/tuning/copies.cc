/* Copy a small struct member by member.

   An interpreter's values are such structs: one segment sets a tag and a
   number, and the next copies both.  GCC would do that with one wide load,
   which cannot take its value from two stores that are still under way, and
   waits for them to reach the cache.  */

#include "hooks.h"
#include "tuning/tuning.h"
#include "tuning/variables.h"

namespace cbc
{

#if CBC_TUNES_GIMPLE

namespace
{

/* More moves than this would cost more than the jump that follows them.  */
constexpr size_t most_moves = 4;

/* Where an object's members begin and end, in bytes.  */
struct boundaries
{
  std::set<HOST_WIDE_INT> offsets;
  bool has_only_floats = true;

  void
  add (tree type, HOST_WIDE_INT offset)
  {
    offsets.insert ({ offset, offset + int_size_in_bytes (type) });
    if (TREE_CODE (type) != RECORD_TYPE)
      has_only_floats = has_only_floats && FLOAT_TYPE_P (type);
    else
      for (tree field : chain_elements (TYPE_FIELDS (type)))
        if (TREE_CODE (field) == FIELD_DECL && DECL_SIZE (field)
            && !DECL_BIT_FIELD_TYPE (field))
          add (TREE_TYPE (field), offset + int_byte_position (field));
  }
};

struct move
{
  HOST_WIDE_INT offset, size;
};

/* Return the moves that copy a TYPE, padding included, or none if it is better
   copied whole.  */
std::vector<move>
plan_moves (tree type)
{
  constexpr HOST_WIDE_INT words = most_moves;
  HOST_WIDE_INT size = int_size_in_bytes (type);
  if (TREE_CODE (type) != RECORD_TYPE || size <= UNITS_PER_WORD
      || size > words * UNITS_PER_WORD)
    return {};
  boundaries members;
  members.add (type, 0);
  /* Floats are likely to be loaded together, as a vector.  */
  if (members.has_only_floats)
    return {};

  std::vector<move> moves;
  HOST_WIDE_INT start = 0;
  for (HOST_WIDE_INT end : members.offsets)
    if (HOST_WIDE_INT length = end - std::exchange (start, end))
      {
        if (length > UNITS_PER_WORD || (end - length) % length
            || TYPE_ALIGN_UNIT (type) % length)
          return {};
        moves.push_back ({ end - length, length });
      }
  return moves.size () <= most_moves ? moves : std::vector<move> ();
}

/* Whether OBJECT is memory that other segments can see.  */
bool
is_shared (tree object)
{
  tree base = get_base_address (object);
  return TREE_CODE (base) == MEM_REF || TREE_CODE (base) == PARM_DECL
         || (VAR_P (base) && is_global_var (base));
}

bool
copies_shared_struct (gimple *stmt)
{
  if (!gimple_assign_load_p (stmt) || gimple_has_volatile_ops (stmt)
      || stmt_ends_bb_p (stmt))
    return false;
  tree to = gimple_assign_lhs (stmt), from = gimple_assign_rhs1 (stmt);
  return TREE_CODE (TREE_TYPE (to)) == RECORD_TYPE
         && (is_shared (to) || is_shared (from));
}

void
replace (gimple *copy, const std::vector<move> &moves)
{
  gimple_seq sequence = nullptr;
  for (auto [offset, size] : moves)
    {
      tree type = build_nonstandard_integer_type (size * BITS_PER_UNIT, true);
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
    if (copies_shared_struct (stmt))
      if (auto moves = plan_moves (TREE_TYPE (gimple_assign_lhs (stmt)));
          !moves.empty ())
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

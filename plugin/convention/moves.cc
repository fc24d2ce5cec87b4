#include "convention/moves.h"

namespace cbc
{

namespace
{

using offsets = std::set<HOST_WIDE_INT>;

/* Add where the members of a TYPE at OFFSET begin and end.  Return false if
   one of them is itself used by wide loads.  */
bool
add_boundaries (tree type, HOST_WIDE_INT offset, offsets &found)
{
  HOST_WIDE_INT size = int_size_in_bytes (type);
  found.insert ({ offset, offset + size });
  if (TREE_CODE (type) == RECORD_TYPE)
    for (tree field : chain_elements (TYPE_FIELDS (type)))
      if (TREE_CODE (field) == FIELD_DECL && DECL_SIZE (field)
          && !DECL_BIT_FIELD_TYPE (field)
          && !add_boundaries (TREE_TYPE (field),
                              offset + int_byte_position (field), found))
        return false;
  /* More bytes than these are text, which goes a word at a time.  */
  constexpr int most_bytes = 4;
  if (TREE_CODE (type) == ARRAY_TYPE)
    if (HOST_WIDE_INT step = int_size_in_bytes (TREE_TYPE (type));
        step > 1 || (step == 1 && size <= most_bytes))
      for (HOST_WIDE_INT start = 0; start < size; start += step)
        if (!add_boundaries (TREE_TYPE (type), offset + start, found))
          return false;
  return AGGREGATE_TYPE_P (type) || size <= UNITS_PER_WORD;
}

} // namespace

std::vector<move>
plan_moves (tree type, size_t most)
{
  offsets boundaries;
  if (TREE_CODE (type) != RECORD_TYPE || int_size_in_bytes (type) < 0
      || int_size_in_bytes (type) > static_cast<int> (most) * UNITS_PER_WORD
      || !add_boundaries (type, 0, boundaries))
    return {};

  int widest = STRICT_ALIGNMENT
                   ? std::min<int> (TYPE_ALIGN_UNIT (type), UNITS_PER_WORD)
                   : UNITS_PER_WORD;
  std::vector<move> moves;
  HOST_WIDE_INT start = 0;
  for (HOST_WIDE_INT end : boundaries)
    while (start < end)
      {
        HOST_WIDE_INT size = widest;
        while (start % size || start + size > end)
          size /= 2;
        moves.push_back ({ start, size });
        start += size;
      }
  return moves.size () <= most ? moves : std::vector<move> ();
}

} // namespace cbc

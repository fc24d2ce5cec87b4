/* Under the register convention a struct travels member by member.  It is
   taken apart before the optimizers run, so they see scalars on both sides of
   a goto and never need the struct in memory.

   Most arrays stay in the area.  A segment may index one at run time, and
   would have to store all of it, and load it again, at each step.  */

#include "convention/splitting.h"
#include "target/target.h"

namespace cbc
{

namespace
{

/* A struct with more pieces is better left where it is, in the area.  */
constexpr size_t most_pieces = 24;

/* So few floats are mostly a point or the like, with constant indexes, and a
   float is slow to get from a store to a load.  */
constexpr int most_floats_in_array = 4;

/* Unions and bit-fields travel as their bytes, up to this size.  */
constexpr HOST_WIDE_INT most_raw_words = 2;

/* Every target with a register convention has this many for floats, or gains
   nothing from them.  */
constexpr int float_registers = 8;

/* Its arguments pair an offset in the type with a size.  */
constexpr char vacant_attribute[] = "cbc vacant";

/* Return the bytes of OBJECT from OFFSET on, as a TYPE.  */
tree
view (tree object, HOST_WIDE_INT offset, tree type)
{
  tree base = get_base_address (object);
  TREE_ADDRESSABLE (base) = 1;
  return bytes_of (
      base, offset + compat::extent_of (object).offset / BITS_PER_UNIT, type);
}

trees
fields_of (const_tree type)
{
  trees fields;
  for (tree field : chain_elements (TYPE_FIELDS (type)))
    if (TREE_CODE (field) == FIELD_DECL && DECL_SIZE (field)
        && !integer_zerop (DECL_SIZE (field))
        && (DECL_NAME (field) || !DECL_BIT_FIELD_TYPE (field)))
      fields.push_back (field);
  return fields;
}

/* Whether TYPE holds nothing but padding.  */
bool
is_empty (const_tree type)
{
  if (int_size_in_bytes (type) == 0)
    return true;
  if (TREE_CODE (type) == ARRAY_TYPE)
    return is_empty (TREE_TYPE (type));
  if (!RECORD_OR_UNION_TYPE_P (type))
    return false;
  trees fields = fields_of (type);
  return std::all_of (fields.begin (), fields.end (), [] (tree field) {
    return is_empty (TREE_TYPE (field));
  });
}

bool
is_split_array (tree type)
{
  tree scalar = strip_array_types (type);
  return length_of (type) == 1
         || (FLOAT_TYPE_P (scalar)
             && int_size_in_bytes (type)
                    <= most_floats_in_array * int_size_in_bytes (scalar));
}

/* Collects the scalars that make up an object.  Each function returns false
   if the object should stay in one piece.  */
class dissector
{
public:
  pieces parts;
  bool has_left_array = false;

  bool
  add (tree object, const std::string &path)
  {
    tree type = TREE_TYPE (object);
    if (is_empty (type))
      return true;
    switch (TREE_CODE (type))
      {
      case RECORD_TYPE:
        return add_struct (object, path);
      case UNION_TYPE:
        return add_union (object, path);
      case ARRAY_TYPE:
        return add_array (object, path);
      case COMPLEX_TYPE:
        return add (build1 (REALPART_EXPR, TREE_TYPE (type), object),
                    path + ".real")
               && add (build1 (IMAGPART_EXPR, TREE_TYPE (type), object),
                       path + ".imag");
      default:
        return add_scalar (object, path);
      }
  }

private:
  bool
  add_scalar (tree object, const std::string &path)
  {
    tree type = TREE_TYPE (object);
    if (INTEGRAL_TYPE_P (type) && TYPE_PRECISION (type) == 2 * BITS_PER_WORD)
      {
        parts.push_back ({ object, piece::extent::low_word, path + ".low" });
        parts.push_back ({ object, piece::extent::high_word, path + ".high" });
      }
    else if (TYPE_MODE (type) == BLKmode)
      return false;
    else
      parts.push_back ({ object, piece::extent::whole, path });
    return parts.size () <= most_pieces;
  }

  /* Add OBJECT's bytes from FIRST up to LAST.  */
  bool
  add_bytes (tree object, HOST_WIDE_INT first, HOST_WIDE_INT last,
             const std::string &path)
  {
    if (last - first > most_raw_words * UNITS_PER_WORD)
      return false;
    for (HOST_WIDE_INT size = UNITS_PER_WORD; size > 0; size /= 2)
      for (; last - first >= size; first += size)
        if (!add_scalar (
                view (object, first,
                      build_aligned_type (unsigned_type_of_size (size),
                                          BITS_PER_UNIT)),
                path + "+" + std::to_string (first)))
          return false;
    return true;
  }

  /* Neighbouring bit-fields travel together, with the padding after them.  */
  bool
  add_struct (tree object, const std::string &path)
  {
    trees fields = fields_of (TREE_TYPE (object));
    for (auto field = fields.begin (); field != fields.end ();)
      {
        auto plain = std::find_if (field, fields.end (), [] (tree other) {
          return !DECL_BIT_FIELD_TYPE (other);
        });
        HOST_WIDE_INT end = plain == fields.end ()
                                ? int_size_in_bytes (TREE_TYPE (object))
                                : int_byte_position (*plain);
        if (plain != field
            && !add_bytes (object, int_byte_position (*field), end, path))
          return false;
        if (plain == fields.end ())
          break;
        if (!add (member (object, *plain), path + "." + name_of (*plain)))
          return false;
        field = plain + 1;
      }
    return true;
  }

  bool
  add_union (tree object, const std::string &path)
  {
    HOST_WIDE_INT size = int_size_in_bytes (TREE_TYPE (object));
    /* The optimizers do better with a member than with bytes.  */
    for (tree field : fields_of (TREE_TYPE (object)))
      if (is_word (TREE_TYPE (field))
          && TYPE_PRECISION (TREE_TYPE (field)) == size * BITS_PER_UNIT)
        return add (member (object, field), path + "." + name_of (field));
    return add_bytes (object, 0, size, path);
  }

  bool
  add_array (tree object, const std::string &path)
  {
    if (!is_split_array (TREE_TYPE (object)))
      has_left_array = true;
    else
      for (int index = 0; index < length_of (TREE_TYPE (object)); index++)
        if (!add (element (object, integer (index)),
                  path + "[" + std::to_string (index) + "]"))
          return false;
    return true;
  }
};

bool
fits_register (const_tree type)
{
  return is_word (type)
         || (SCALAR_FLOAT_TYPE_P (type)
             && int_size_in_bytes (type) <= UNITS_PER_WORD);
}

/* Return OBJECT as a struct of bytes that is aligned as the area is.  */
tree
as_bytes (tree object)
{
  tree bytes
      = array_of (char_type_node, int_size_in_bytes (TREE_TYPE (object)));
  return view (object, 0, make_struct ("__cbc_bytes", { { "bytes", bytes } }));
}

/* Return OBJECT in the form that it has when it travels in one piece.  */
tree
undivided (tree object)
{
  tree type = TREE_TYPE (object);
  /* GCC passes this as its first member, and so loses sight of the union.  */
  if (TREE_CODE (type) == UNION_TYPE && TYPE_TRANSPARENT_AGGR (type))
    return member (object, TYPE_FIELDS (type));
  if (is_overaligned (type) && TYPE_MODE (type) == BLKmode)
    return as_bytes (object);
  return object;
}

} // namespace

bool
is_word (const_tree type)
{
  return (INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type))
         && int_size_in_bytes (type) <= UNITS_PER_WORD;
}

bool
is_small_struct (const_tree type)
{
  constexpr int most_words = 24;
  return TREE_CODE (type) == RECORD_TYPE && has_fixed_size (type)
         && int_size_in_bytes (type) <= most_words * UNITS_PER_WORD;
}

bool
is_overaligned (const_tree type)
{
  return TYPE_ALIGN (type) > static_cast<unsigned> (PARM_BOUNDARY);
}

bool
has_fixed_size (const_tree type)
{
  return type != error_mark_node && COMPLETE_TYPE_P (type)
         && int_size_in_bytes (type) >= 0;
}

tree
piece::type () const
{
  return part == extent::whole ? TYPE_MAIN_VARIANT (TREE_TYPE (place))
                               : unsigned_type_of_size (UNITS_PER_WORD);
}

tree
piece::declared_type () const
{
  if (vacancies.empty ())
    return type ();
  tree ranges = NULL_TREE;
  for (tree member : vacancies)
    ranges = tree_cons (bitsize_int (compat::extent_of (member).offset),
                        TYPE_SIZE (TREE_TYPE (member)), ranges);
  tree marked = build_variant_type_copy (type ());
  add_attribute (TYPE_ATTRIBUTES (marked), vacant_attribute, ranges);
  return marked;
}

tree
piece::value () const
{
  tree whole = unshare_expr (place);
  if (part == extent::high_word)
    whole = build2 (RSHIFT_EXPR, TREE_TYPE (whole), whole,
                    integer (BITS_PER_WORD));
  return part == extent::whole ? whole : build1 (NOP_EXPR, type (), whole);
}

tree
assemble (const pieces &parts, const trees &values)
{
  trees statements;
  for (size_t i = 0; i < parts.size (); i++)
    {
      tree value = values[i];
      if (parts[i].part == piece::extent::low_word)
        {
          tree wide = unsigned_type_of_size (2 * UNITS_PER_WORD);
          tree high
              = build2 (LSHIFT_EXPR, wide, fold_convert (wide, values[++i]),
                        integer (BITS_PER_WORD));
          value
              = build2 (BIT_IOR_EXPR, wide, high, fold_convert (wide, value));
        }
      statements.push_back (assignment (unshare_expr (parts[i].place), value));
    }
  return sequence (statements);
}

splitter::splitter (chain_abi abi)
    : m_uses_registers (abi.convention == convention_kind::registers),
      m_words_left (target::argument_registers ().size ()),
      m_floats_left (float_registers)
{
}

int &
splitter::registers_left_for (const piece &part)
{
  return is_word (part.type ()) ? m_words_left : m_floats_left;
}

/* Return whether a register is left for any of PARTS, and if so count them
   all as taken.  */
bool
splitter::reserve_registers (const pieces &parts)
{
  if (std::none_of (parts.begin (), parts.end (), [this] (auto &part) {
        return registers_left_for (part) > 0;
      }))
    return false;
  for (const piece &part : parts)
    registers_left_for (part)--;
  return true;
}

pieces
splitter::split (tree object)
{
  if (is_empty (TREE_TYPE (object)))
    return {};
  dissector members;
  bool is_divisible = m_uses_registers && members.add (object, "");
  if (is_divisible && !members.has_left_array
      && reserve_registers (members.parts))
    return members.parts;

  pieces parts = { { undivided (object), piece::extent::whole, "" } };
  if (is_divisible && is_small_struct (TREE_TYPE (object)))
    for (const piece &part : members.parts)
      if (fits_register (TREE_TYPE (part.place))
          && reserve_registers ({ part }))
        {
          parts[0].vacancies.push_back (part.place);
          parts.push_back (part);
        }
  return parts;
}

bool
has_vacancies (const_tree type)
{
  return lookup_attribute (vacant_attribute, TYPE_ATTRIBUTES (type));
}

bool
is_vacant (const_tree type, HOST_WIDE_INT offset, HOST_WIDE_INT size)
{
  HOST_WIDE_INT covered = 0;
  if (tree found = lookup_attribute (vacant_attribute, TYPE_ATTRIBUTES (type)))
    for (tree range : chain_elements (TREE_VALUE (found)))
      {
        HOST_WIDE_INT start = TREE_INT_CST_LOW (TREE_PURPOSE (range));
        HOST_WIDE_INT end = start + TREE_INT_CST_LOW (TREE_VALUE (range));
        covered += std::max<HOST_WIDE_INT> (0, std::min (end, offset + size)
                                                   - std::max (start, offset));
      }
  return covered == size;
}

trees
split_types (const trees &types, chain_abi abi)
{
  splitter arguments (abi);
  trees result;
  for (tree type : types)
    for (const piece &part :
         arguments.split (make_temporary (NULL_TREE, type)))
      result.push_back (part.declared_type ());
  return result;
}

} // namespace cbc

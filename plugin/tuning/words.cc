/* Keep bit-fields in the word that they travel as.

   GCC gives a register to a part of a struct only if nothing overlaps it.  A
   run of bit-fields, or a union, is read and set as one word at each goto, so
   it would stay in memory, and the load of the word would wait for the stores
   of its parts.  So we get at the parts by shifts and masks.  */

#include "convention/splitting.h"
#include "hooks.h"
#include "tuning/tuning.h"
#include "tuning/variables.h"

namespace cbc
{

#if CBC_TUNES_GIMPLE

namespace
{

/* A load or a store of an integer, at a known place in a struct or union.  */
struct access
{
  variable_use use;
  compat::extent bits;

  bool
  encloses (const access &other) const
  {
    return bits.offset <= other.bits.offset && bits.size > other.bits.size
           && other.bits.offset + other.bits.size <= bits.offset + bits.size;
  }
};

bool
is_plain_integer (const variable_use &use)
{
  return use.what != variable_use::action::take_address
         && INTEGRAL_TYPE_P (TREE_TYPE (use.reference))
         && is_word (TREE_TYPE (use.reference))
         && gimple_assign_single_p (use.stmt) && !stmt_ends_bb_p (use.stmt)
         && !gimple_has_volatile_ops (use.stmt)
         && !reverse_storage_order_for_component_p (use.reference);
}

/* Return the accesses by the numbers of their variables.  */
std::map<unsigned, std::vector<access>>
find_accesses ()
{
  std::map<unsigned, std::vector<access>> found;
  for (const variable_use &use : variable_uses ())
    if (tree type = TREE_TYPE (use.variable);
        (is_small_struct (type) || TREE_CODE (type) == UNION_TYPE)
        && !TREE_ADDRESSABLE (use.variable) && is_plain_integer (use))
      if (compat::extent bits = compat::extent_of (use.reference); bits.base)
        found[DECL_UID (use.variable)].push_back ({ use, bits });
  return found;
}

/* Return WORD as a TYPE.  Its own reference may have an index, or an alias
   set, that holds only where it stands.  */
tree
refer_to (const access &word, tree type)
{
  return bytes_of (word.use.variable, word.bits.offset / BITS_PER_UNIT,
                   build_aligned_type (type, BITS_PER_UNIT));
}

/* Have PART use WORD, which encloses it.  */
void
go_through (const access &word, const access &part)
{
  gimple *stmt = part.use.stmt;
  tree type = build_nonstandard_integer_type (word.bits.size, true);
  HOST_WIDE_INT before = part.bits.offset - word.bits.offset;
  tree shift = integer (
      BYTES_BIG_ENDIAN ? word.bits.size - part.bits.size - before : before);
  tree whole = refer_to (word, type);
  tree value;
  if (part.use.what == variable_use::action::read)
    value = fold_convert (TREE_TYPE (part.use.reference),
                          fold_build2 (RSHIFT_EXPR, type, whole, shift));
  else
    {
      tree mask
          = fold_build2 (LSHIFT_EXPR, type,
                         build_low_bits_mask (type, part.bits.size), shift);
      tree field = fold_build2 (LSHIFT_EXPR, type,
                                fold_convert (type, gimple_assign_rhs1 (stmt)),
                                shift);
      tree rest = fold_build2 (BIT_AND_EXPR, type, whole,
                               fold_build1 (BIT_NOT_EXPR, type, mask));
      value = fold_build2 (BIT_IOR_EXPR, type, rest,
                           fold_build2 (BIT_AND_EXPR, type, field, mask));
      gimple_assign_set_lhs (stmt, refer_to (word, type));
    }
  gimple_stmt_iterator position = gsi_for_stmt (stmt);
  gimple_assign_set_rhs_from_tree (
      &position, force_gimple_operand_gsi (&position, value, true, NULL_TREE,
                                           true, GSI_SAME_STMT));
  update_stmt (gsi_stmt (position));
}

bool
is_whole_word (const access &each)
{
  auto [variable, offset, size] = each.bits;
  return pow2p_hwi (size) && size >= BITS_PER_UNIT
         && offset % BITS_PER_UNIT == 0 && offset >= 0
         && offset + size
                <= int_size_in_bytes (TREE_TYPE (variable)) * BITS_PER_UNIT
         && TREE_CODE (each.use.reference) != BIT_FIELD_REF;
}

/* Return the widest of those in ACCESSES at each offset.  */
std::map<HOST_WIDE_INT, access>
find_words (const std::vector<access> &accesses)
{
  std::map<HOST_WIDE_INT, access> words;
  for (const access &each : accesses)
    if (is_whole_word (each))
      if (access &widest
          = words.emplace (each.bits.offset, each).first->second;
          each.encloses (widest))
        widest = each;
  return words;
}

unsigned
use_whole_words ()
{
  if (!can_rearrange_variables ()
      || !uses_register_convention (current_function_decl))
    return 0;
  int count = 0;
  for (const auto &[number, accesses] : find_accesses ())
    {
      std::map<HOST_WIDE_INT, access> words = find_words (accesses);
      for (const access &part : accesses)
        for (auto word = words.lower_bound (part.bits.offset - BITS_PER_WORD);
             word != words.upper_bound (part.bits.offset); ++word)
          if (word->second.encloses (part))
            {
              /* The rest of the word may not be set.  */
              compat::silence_warnings (part.use.variable);
              go_through (word->second, part);
              count++;
              break;
            }
    }
  explain ("%d parts are reached through their words", count);
  return count ? compat::renumber_memory_states () : 0;
}

} // namespace

void
set_up_word_pass ()
{
  add_pass (compat::pass_kind::gimple, "cbc_words", PASS_POS_INSERT_BEFORE,
            "sra", use_whole_words);
}

#endif

} // namespace cbc

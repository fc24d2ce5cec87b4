/* The first half of the calling convention: which values a segment's
   arguments travel as.  It depends on their types alone, so it holds across
   files and through pointers, even unprototyped ones.  */

#ifndef CBC_CONVENTION_SPLITTING_H
#define CBC_CONVENTION_SPLITTING_H

#include "options.h"
#include "trees.h"

namespace cbc
{

/* A struct with a longer array stays whole.  The array is likely to be indexed
   at run time, and would be stored and reloaded by each segment.  */
constexpr int longest_split_array = 8;

/* A part of an argument that travels as one value.  */
struct piece
{
  enum class extent
  {
    whole,
    /* The halves of an integer of two words, which come in this order.  */
    low_word,
    high_word
  };

  /* Where it is in the argument, as an lvalue.  */
  tree place;
  extent part;
  /* How to get there from the argument, such as ".top[1]".  */
  std::string path;

  tree type () const;
  tree value () const;
};

using pieces = std::vector<piece>;

/* Return the statements that put VALUES in PARTS.  */
tree assemble (const pieces &parts, const trees &values);

/* Splits the arguments of one call, which it must be given in order.  */
class splitter
{
public:
  explicit splitter (chain_abi abi);

  /* Return the pieces of OBJECT, a variable or parameter.  */
  pieces split (tree object);

private:
  bool reserve_registers (const pieces &parts);

  bool m_uses_registers;
  int m_words_left;
  int m_floats_left;
};

/* Whether PARTS is just OBJECT as it is.  */
inline bool
is_unsplit (const pieces &parts, const_tree object)
{
  return parts.size () == 1 && parts[0].place == object;
}

/* Return the types that arguments of types TYPES travel as.  */
trees split_types (const trees &types, chain_abi abi);

/* Whether TYPE is an integer or pointer that fits a register.  */
bool is_word (const_tree type);

/* Whether an object of type TYPE is too strictly aligned to live in the
   argument area.  */
bool is_overaligned (const_tree type);

bool has_fixed_size (const_tree type);

} // namespace cbc

#endif

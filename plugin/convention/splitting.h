/* The first half of the calling convention: which values a segment's
   arguments travel as.  It depends on their types alone, so it holds across
   files and through pointers, even unprototyped ones.  */

#ifndef CBC_CONVENTION_SPLITTING_H
#define CBC_CONVENTION_SPLITTING_H

#include "options.h"
#include "trees.h"

namespace cbc
{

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
  /* Of a whole struct, the members that are pieces of their own.  */
  trees vacancies = {};

  tree type () const;
  /* That type, with a mark for `is_vacant' to read.  */
  tree declared_type () const;
  tree value () const;
};

/* The pieces of one argument.  A struct whose array stays in the area is
   itself the first.  Those that follow are members, which go in registers;
   their places in the first are vacant.  */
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
  int &registers_left_for (const piece &part);
  bool reserve_registers (const pieces &parts);

  bool m_uses_registers;
  int m_words_left;
  int m_floats_left;
};

/* Whether the first of PARTS is OBJECT as it is.  */
inline bool
travels_whole (const pieces &parts, const_tree object)
{
  return !parts.empty () && parts[0].place == object
         && parts[0].part == piece::extent::whole;
}

/* Whether a lowered parameter of type TYPE has bits that hold nothing on
   arrival, and whether the SIZE bits from OFFSET on are among them.  */
bool has_vacancies (const_tree type);
bool is_vacant (const_tree type, HOST_WIDE_INT offset, HOST_WIDE_INT size);

/* Return the types that arguments of types TYPES travel as.  */
trees split_types (const trees &types, chain_abi abi);

/* Whether TYPE is a struct that is cheap to copy.  If it has an array, only
   such a one gives members to registers: they would have to be stored in any
   other, in case C borrows it.  */
bool is_small_struct (const_tree type);

/* Whether TYPE is an integer or pointer that fits a register.  */
bool is_word (const_tree type);

/* Whether an object of type TYPE is too strictly aligned to live in the
   argument area.  */
bool is_overaligned (const_tree type);

bool has_fixed_size (const_tree type);

} // namespace cbc

#endif

/* Replace a segment's parameters by the pieces that they arrive as.  One that
   is split becomes a local variable, put together on entry; the optimizers
   take it apart again unless its address is needed.  One that has a place in
   the area stays there, and is completed with the members in registers.  */

#include "convention/placement.h"
#include "convention/splitting.h"
#include "lowering/lowering.h"

namespace cbc
{

namespace
{

/* Its arguments are the parameter that was split, and the piece's offset.  */
constexpr char piece_attribute[] = "cbc piece";

/* Return a local variable to take PARAMETER's place.  */
tree
make_stand_in (tree parameter)
{
  tree local = build_decl (DECL_SOURCE_LOCATION (parameter), VAR_DECL,
                           DECL_NAME (parameter), TREE_TYPE (parameter));
  DECL_CONTEXT (local) = DECL_CONTEXT (parameter);
  DECL_ABSTRACT_ORIGIN (local) = parameter;
  DECL_IGNORED_P (local) = DECL_IGNORED_P (parameter);
  TREE_ADDRESSABLE (local) = TREE_ADDRESSABLE (parameter);
  TREE_THIS_VOLATILE (local) = TREE_THIS_VOLATILE (parameter);
  TREE_SIDE_EFFECTS (local) = TREE_SIDE_EFFECTS (parameter);
  TREE_USED (local) = 1;
  compat::silence_warnings (local);
  return local;
}

/* Whether TYPE points to an array whose length is found at run time.  */
bool
has_lengths (tree type)
{
  return variably_modified_type_p (type, NULL_TREE);
}

/* Return statements that find the lengths in TYPE.  */
tree
evaluate_lengths (tree segment, tree type)
{
  trees statements;
  for (; has_lengths (type); type = TREE_TYPE (type))
    if (!POINTER_TYPE_P (type))
      {
        tree decl = build_decl (UNKNOWN_LOCATION, TYPE_DECL, NULL_TREE, type);
        DECL_CONTEXT (decl) = segment;
        statements.push_back (build1 (DECL_EXPR, void_type_node, decl));
      }
  return sequence (statements);
}

/* Whether the parameter that would be LOCAL, in PARTS, can stay as it is.  GCC
   finds the lengths in a parameter's type on entry, which is too early if they
   may mention one that has yet to be put together.  */
bool
can_stay (tree local, const pieces &parts, bool follows_split)
{
  tree type = TREE_TYPE (local);
  return travels_whole (parts, local)
         && !(TREE_ADDRESSABLE (local) && is_overaligned (type))
         && !(follows_split && has_lengths (type));
}

/* Return the parameter of SEGMENT's that PART of WHOLE arrives in.  */
tree
make_piece (tree segment, tree whole, const piece &part)
{
  tree type = has_lengths (part.type ()) ? ptr_type_node : part.type ();
  tree parameter = make_parameter (segment, type, name_of (whole) + part.path);
  DECL_SOURCE_LOCATION (parameter) = DECL_SOURCE_LOCATION (whole);
  HOST_WIDE_INT offset = compat::extent_of (part.place).offset;
  if (part.part
      == (WORDS_BIG_ENDIAN ? piece::extent::low_word
                           : piece::extent::high_word))
    offset += BITS_PER_WORD;
  add_attribute (DECL_ATTRIBUTES (parameter), piece_attribute,
                 make_list ({ whole, integer (offset) }));
  return parameter;
}

/* A goto passes an integer in the type that the prototype has for it.  */
void
expect_unwidened_arguments (tree segment)
{
  tree parameter = DECL_ARGUMENTS (segment);
  for (tree type : parameter_types (TREE_TYPE (segment)))
    {
      if (INTEGRAL_TYPE_P (type))
        DECL_ARG_TYPE (parameter) = TYPE_MAIN_VARIANT (type);
      parameter = DECL_CHAIN (parameter);
    }
}

/* An optimizer that makes a copy of SEGMENT with other parameters knows
   nothing of the area, so keep it away unless there is room to spare.  It
   would also count on the constants that the goto put in a struct's vacant
   members.  */
void
protect_signature (tree segment, bool is_partly_vacant)
{
  /* These copies keep their parameters, and GCC makes no others.  */
  if (lookup_attribute ("target_clones", DECL_ATTRIBUTES (segment)))
    return;
  constexpr int most_growth = 512;
  chain_abi abi = settings ().abi;
  trees types = types_of (chain_elements (DECL_ARGUMENTS (segment)));
  if (is_partly_vacant
      || place_values (types, abi, nullptr).area_used * 2 + most_growth
             > abi.area)
    add_attribute (DECL_ATTRIBUTES (segment), "noclone");
}

/* Make each parameter in STAND_INS mean its local variable.  */
void
redirect_uses (tree segment, const std::map<tree, tree> &stand_ins)
{
  walk (DECL_SAVED_TREE (segment), [&] (tree &node) {
    if (auto found = stand_ins.find (node); found != stand_ins.end ())
      node = found->second;
    return true;
  });
  /* That leaves the uses in types and in nested functions.  */
  for (auto [parameter, local] : stand_ins)
    {
      SET_DECL_VALUE_EXPR (parameter, local);
      DECL_HAS_VALUE_EXPR_P (parameter) = 1;
    }
}

/* Put STATEMENTS before the body of SEGMENT.  */
void
add_entry_code (tree segment, tree statements)
{
  /* The debugger then takes them for the prologue.  */
  walk (statements, [=] (tree &node) {
    if (EXPR_P (node))
      SET_EXPR_LOCATION (node,
                         DECL_STRUCT_FUNCTION (segment)->function_start_locus);
    return true;
  });
  tree &body = DECL_SAVED_TREE (segment);
  body = sequence ({ statements, body });
}

/* Put LOCALS around the body of SEGMENT.  */
void
declare_stand_ins (tree segment, const trees &locals)
{
  tree &body = DECL_SAVED_TREE (segment);
  body = scope (locals, body);
  /* The debugger finds them in the function's outermost block.  */
  tree block = DECL_INITIAL (segment);
  tree outer = make_node (BLOCK);
  BLOCK_VARS (outer) = BIND_EXPR_VARS (body);
  BLOCK_SUBBLOCKS (outer) = block;
  BLOCK_SUPERCONTEXT (outer) = segment;
  BLOCK_SUPERCONTEXT (block) = outer;
  TREE_USED (outer) = 1;
  BIND_EXPR_BLOCK (body) = DECL_INITIAL (segment) = outer;
}

} // namespace

void
lower_parameters (tree segment)
{
  expect_unwidened_arguments (segment);
  splitter arguments (settings ().abi);
  std::map<tree, tree> stand_ins;
  trees parameters, locals, entry;
  bool is_partly_vacant = false;
  for (tree parameter : chain_elements (DECL_ARGUMENTS (segment)))
    {
      tree local = make_stand_in (parameter);
      splitter trial = arguments;
      bool stays = can_stay (local, trial.split (local), !entry.empty ());
      pieces parts = arguments.split (stays ? parameter : local);
      is_partly_vacant = is_partly_vacant
                         || (!parts.empty () && !parts[0].vacancies.empty ());
      if (stays)
        {
          parameters.push_back (parameter);
          parts.erase (parts.begin ());
          if (parts.empty ())
            continue;
          TREE_READONLY (parameter) = 0;
        }
      else
        {
          stand_ins[parameter] = local;
          locals.push_back (local);
        }

      trees values;
      for (const piece &part : parts)
        {
          values.push_back (make_piece (segment, parameter, part));
          parameters.push_back (values.back ());
        }
      entry.push_back (assemble (parts, values));
    }

  DECL_ARGUMENTS (segment) = make_chain (parameters);
  TREE_TYPE (DECL_RESULT (segment)) = void_type_node;
  protect_signature (segment, is_partly_vacant);
  if (entry.empty ())
    return;

  for (tree local : locals)
    entry.push_back (evaluate_lengths (segment, TREE_TYPE (local)));
  redirect_uses (segment, stand_ins);
  add_entry_code (segment, sequence (entry));
  declare_stand_ins (segment, locals);
}

tree
whole_of (tree segment, const_tree piece)
{
  tree found = lookup_attribute (piece_attribute, DECL_ATTRIBUTES (piece));
  if (!found)
    return NULL_TREE;
  for (tree list :
       { BLOCK_VARS (DECL_INITIAL (segment)), DECL_ARGUMENTS (segment) })
    for (tree decl : chain_elements (list))
      if (DECL_ORIGIN (decl) == TREE_VALUE (TREE_VALUE (found)))
        return decl;
  return NULL_TREE;
}

bool
has_pieces (tree segment, const_tree whole)
{
  trees parameters = chain_elements (DECL_ARGUMENTS (segment));
  return std::any_of (parameters.begin (), parameters.end (), [=] (tree each) {
    return whole_of (segment, each) == whole;
  });
}

HOST_WIDE_INT
offset_of_piece (const_tree piece)
{
  tree found = lookup_attribute (piece_attribute, DECL_ATTRIBUTES (piece));
  return TREE_INT_CST_LOW (TREE_VALUE (TREE_CHAIN (TREE_VALUE (found))));
}

} // namespace cbc

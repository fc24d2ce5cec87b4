/* Name the target of a goto, for the trace and the graph.  */

#include "debugging/debugging.h"

namespace cbc
{

namespace
{

constexpr char unknown[] = "...";

/* Return what NODE converts, dereferences or takes the address of.  */
tree
undecorated (tree node)
{
  while (CONVERT_EXPR_P (node) || TREE_CODE (node) == NON_LVALUE_EXPR
         || TREE_CODE (node) == INDIRECT_REF || TREE_CODE (node) == ADDR_EXPR
         || TREE_CODE (node) == SAVE_EXPR)
    node = TREE_OPERAND (node, 0);
  return node;
}

std::string
spell (tree node)
{
  node = undecorated (node);
  if (DECL_P (node))
    return DECL_NAME (node) ? name_of (node) : unknown;
  switch (TREE_CODE (node))
    {
    case COMPONENT_REF:
      {
        tree object = TREE_OPERAND (node, 0), field = TREE_OPERAND (node, 1);
        bool has_arrow
            = TREE_CODE (object) == INDIRECT_REF
              && TREE_CODE (undecorated (object)) != POINTER_PLUS_EXPR;
        return spell (object) + (has_arrow ? "->" : ".") + spell (field);
      }
    case ARRAY_REF:
    case POINTER_PLUS_EXPR:
      return spell (TREE_OPERAND (node, 0)) + "[]";
    case POSTINCREMENT_EXPR:
      return "*" + spell (TREE_OPERAND (node, 0)) + "++";
    case CALL_EXPR:
      return CALL_EXPR_FN (node) ? spell (CALL_EXPR_FN (node)) + "()"
                                 : unknown;
    case COND_EXPR:
      return spell (TREE_OPERAND (node, 1)) + " or "
             + spell (TREE_OPERAND (node, 2));
    default:
      return unknown;
    }
}

} // namespace

tree
named_function (tree callee)
{
  tree function = undecorated (callee);
  return TREE_CODE (function) == FUNCTION_DECL ? function : NULL_TREE;
}

std::string
spell_target (tree callee)
{
  return callee ? spell (callee) : "a built-in function";
}

} // namespace cbc

/* CbC writes an interface as a struct of segments, and most interfaces have
   one implementation.  Another file may have a second, so this is only a
   guess.  */

#include "statements.h"
#include "tuning/guesses.h"

namespace cbc
{

#if CBC_TUNES_GIMPLE

namespace
{

/* What this file puts in each member that is a pointer.  */
class member_survey
{
public:
  member_survey ()
  {
    varpool_node *variable;
    FOR_EACH_VARIABLE (variable)
      if (DECL_INITIAL (variable->decl))
        add_initializer (DECL_INITIAL (variable->decl));
    for (tree function : compat::all_functions ())
      if (auto *body = DECL_STRUCT_FUNCTION (function); body && body->cfg)
        for (gimple *stmt : statements (body))
          if (gimple_assign_single_p (stmt)
              && TREE_CODE (gimple_assign_lhs (stmt)) == COMPONENT_REF)
            add (TREE_OPERAND (gimple_assign_lhs (stmt), 1),
                 gimple_assign_rhs1 (stmt));
  }

  tree
  only_value (tree field) const
  {
    auto found = m_functions.find (DECL_UID (field));
    return found == m_functions.end () ? NULL_TREE : found->second;
  }

private:
  void
  add_initializer (tree value)
  {
    unsigned i;
    tree index, element;
    if (TREE_CODE (value) == CONSTRUCTOR)
      FOR_EACH_CONSTRUCTOR_ELT (CONSTRUCTOR_ELTS (value), i, index, element)
        {
          if (index && TREE_CODE (index) == FIELD_DECL)
            add (index, element);
          add_initializer (element);
        }
  }

  void
  add (tree field, tree value)
  {
    STRIP_NOPS (value);
    if (!POINTER_TYPE_P (TREE_TYPE (field)) || integer_zerop (value))
      return;
    tree function
        = TREE_CODE (value) == ADDR_EXPR
                  && TREE_CODE (TREE_OPERAND (value, 0)) == FUNCTION_DECL
              ? TREE_OPERAND (value, 0)
              : NULL_TREE;
    tree &only
        = m_functions.emplace (DECL_UID (field), function).first->second;
    if (only != function)
      only = NULL_TREE;
  }

  /* Null for a member that holds anything else too.  These are used only among
     the early passes, which remove no function whose address is taken.  */
  std::map<unsigned, tree> m_functions;
};

} // namespace

tree
only_value_of_member (tree source)
{
  if (TREE_CODE (source) != COMPONENT_REF)
    return NULL_TREE;
  static const member_survey survey;
  return survey.only_value (TREE_OPERAND (source, 1));
}

#endif

} // namespace cbc

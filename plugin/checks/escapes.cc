/* Find gotos that pass the address of one of the segment's own locals.

   Only what is certain is reported: an argument that takes the address itself,
   or a local pointer that is never given anything else.  So is such a member
   of a local struct, but only if it was set just before, as C allows passing a
   struct that is partly unset.  */

#include "checks/checks.h"

namespace cbc
{

namespace
{

class escape_finder
{
public:
  explicit escape_finder (tree segment) : m_segment (segment)
  {
    walk (DECL_SAVED_TREE (segment), [this] (tree &node) {
      record_store (node);
      if (TREE_CODE (node) == STATEMENT_LIST)
        record_runs (node);
      return true;
    });
  }

  void
  turn_to (const goto_site &site)
  {
    m_goto = site.statement;
    m_answers.clear ();
  }

  /* Return the local, or the call to alloca, that VALUE points into or holds
     a pointer into; or null.  */
  tree
  find (tree value)
  {
    if (value == error_mark_node || TREE_TYPE (value) == error_mark_node
        || !(POINTER_TYPE_P (TREE_TYPE (value))
             || AGGREGATE_TYPE_P (TREE_TYPE (value))))
      return NULL_TREE;
    switch (TREE_CODE (value))
      {
      case ADDR_EXPR:
        return find_object (TREE_OPERAND (value, 0));
      CASE_CONVERT:
      case NON_LVALUE_EXPR:
      case SAVE_EXPR:
      case POINTER_PLUS_EXPR:
        return find (TREE_OPERAND (value, 0));
      case COMPOUND_EXPR:
      case MODIFY_EXPR:
        return find (TREE_OPERAND (value, 1));
      case COND_EXPR:
        return find_in_any (
            { TREE_OPERAND (value, 1), TREE_OPERAND (value, 2) });
      case COMPOUND_LITERAL_EXPR:
        return find (DECL_INITIAL (COMPOUND_LITERAL_EXPR_DECL (value)));
      case CONSTRUCTOR:
        return find_in_any (elements_of (value));
      case CALL_EXPR:
        return is_builtin_call (value, BUILT_IN_ALLOCA) ? value : NULL_TREE;
      case VAR_DECL:
        return find_in_variable (value);
      default:
        return NULL_TREE;
      }
  }

private:
  static trees
  elements_of (tree constructor)
  {
    trees elements;
    unsigned index;
    tree element;
    FOR_EACH_CONSTRUCTOR_VALUE (CONSTRUCTOR_ELTS (constructor), index, element)
      elements.push_back (element);
    return elements;
  }

  static tree
  whole_object (tree object)
  {
    while (handled_component_p (object))
      object = TREE_OPERAND (object, 0);
    return object;
  }

  bool
  is_local (tree decl) const
  {
    return (TREE_CODE (decl) == VAR_DECL || TREE_CODE (decl) == PARM_DECL)
           && DECL_CONTEXT (decl) == m_segment && !is_global_var (decl);
  }

  void
  record_store (tree node)
  {
    if (TREE_CODE (node) == DECL_EXPR)
      {
        tree decl = DECL_EXPR_DECL (node);
        if (TREE_CODE (decl) == VAR_DECL && DECL_INITIAL (decl))
          m_stores[decl][decl].push_back (DECL_INITIAL (decl));
      }
    else if (TREE_CODE (node) == MODIFY_EXPR)
      {
        tree place = TREE_OPERAND (node, 0), whole = whole_object (place);
        bool is_member = TREE_CODE (place) == COMPONENT_REF
                         && TREE_OPERAND (place, 0) == whole
                         && TREE_CODE (TREE_TYPE (whole)) == RECORD_TYPE;
        m_stores[whole][is_member ? TREE_OPERAND (place, 1) : whole]
            .push_back (is_member || place == whole ? TREE_OPERAND (node, 1)
                                                    : error_mark_node);
      }
    else if (TREE_CODE (node) == ASM_EXPR)
      for (tree output : chain_elements (ASM_OUTPUTS (node)))
        {
          tree whole = whole_object (TREE_VALUE (output));
          m_stores[whole][whole].push_back (error_mark_node);
        }
  }

  /* For each goto in LIST, note the members that the assignments and calls
     just before it have set.  */
  void
  record_runs (tree list)
  {
    std::set<std::pair<tree, tree>> members;
    for (auto i = tsi_start (list); !tsi_end_p (i); tsi_next (&i))
      switch (tree statement = tsi_stmt (i); TREE_CODE (statement))
        {
        case MODIFY_EXPR:
          if (tree place = TREE_OPERAND (statement, 0);
              TREE_CODE (place) == COMPONENT_REF)
            members.emplace (TREE_OPERAND (place, 0), TREE_OPERAND (place, 1));
          break;
        case COMPOUND_EXPR:
          m_just_set[statement] = std::exchange (members, {});
          break;
        default:
          if (TREE_CODE (statement) != CALL_EXPR
              && !compat::is_debug_marker (statement))
            members.clear ();
        }
  }

  tree
  find_object (tree object)
  {
    object = whole_object (object);
    if (TREE_CODE (object) == COMPOUND_LITERAL_EXPR)
      object = COMPOUND_LITERAL_EXPR_DECL (object);
    if (TREE_CODE (object) == INDIRECT_REF)
      return find (TREE_OPERAND (object, 0));
    if (TREE_CODE (object) == FUNCTION_DECL)
      return DECL_CONTEXT (object) == m_segment && DECL_INITIAL (object)
                 ? object
                 : NULL_TREE;
    return is_local (object) ? object : NULL_TREE;
  }

  tree
  find_in_any (const trees &values)
  {
    for (tree value : values)
      if (tree found = find (value))
        return found;
    return NULL_TREE;
  }

  /* A choice that is stored may be tested again before the goto.  */
  tree
  find_in_all (const trees &values)
  {
    tree found = NULL_TREE;
    for (tree value : values)
      {
        STRIP_NOPS (value);
        found = TREE_CODE (value) == COND_EXPR ? NULL_TREE : find (value);
        if (!found)
          break;
      }
    return found;
  }

  tree
  find_in_variable (tree variable)
  {
    /* Anything may have been stored through a pointer, or by a nested
       function.  */
    if (!is_local (variable) || TREE_ADDRESSABLE (variable)
        || DECL_NONLOCAL (variable) || m_stores[variable].empty ())
      return NULL_TREE;
    auto [answer, is_new] = m_answers.emplace (variable, NULL_TREE);
    if (!is_new)
      return answer->second;

    /* Stores to the whole and to a member may undo one another.  */
    auto &stores = m_stores[variable];
    if (!stores.count (variable) || stores.size () == 1)
      for (const auto &[place, values] : stores)
        if (place == variable
            || m_just_set[m_goto].count ({ variable, place }))
          if (tree found = find_in_all (values))
            answer->second = found;
    return answer->second;
  }

  tree m_segment;
  /* What each variable is given, under the member that gets it or under the
     variable itself.  */
  std::map<tree, std::map<tree, trees>> m_stores;
  /* For each goto, the variables and members of them set just before it.  */
  std::map<tree, std::set<std::pair<tree, tree>>> m_just_set;
  tree m_goto = NULL_TREE;
  std::map<tree, tree> m_answers;
};

void
report (const goto_site &site, tree object)
{
  tree target = get_callee_fndecl (site.call);
  std::string what = "a compound literal";
  if (TREE_CODE (object) == CALL_EXPR)
    what = "memory from alloca";

  if (!DECL_P (object) || !DECL_NAME (object))
    error_at (site.location, "address of %s is passed by %<goto%>",
              what.c_str ());
  else if (!target)
    error_at (site.location, "address of local %qD is passed by %<goto%>",
              object);
  else
    error_at (site.location, "address of local %qD is passed to %qD", object,
              target);
  inform (site.location, "a segment%'s locals end at its %<goto%>; pass the "
                         "value instead");
}

} // namespace

void
check_escapes (const parsed_function &segment)
{
  escape_finder finder (segment.decl);
  for (const goto_site &site : segment.gotos)
    {
      finder.turn_to (site);
      if (TREE_CODE (site.call) == CALL_EXPR)
        for (tree argument : call_arguments (site.call))
          if (tree object = finder.find (argument))
            report (site, object);
    }
}

} // namespace cbc

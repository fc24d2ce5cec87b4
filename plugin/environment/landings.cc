/* The strategies differ in how they unwind to a landing:

     setjmp   the C library's _setjmp and _longjmp;
     nested   a non-local goto from a nested function;
     native   GCC's built-in setjmp and longjmp.  */

#include "environment/landings.h"
#include "segment.h"

namespace cbc
{

namespace
{

using cleanup_scopes = std::vector<landings::cleanup_scope>;

/* Add the scopes under ROOT, which is in LANDING's scope, to FOUND.  */
cleanup_scopes
find_cleanup_scopes (tree &root, int landing, cleanup_scopes found)
{
  walk (root, [&] (tree &node) {
    if (!is_cleanup_scope (node))
      return !compat::is_parallel_construct (node);
    found.push_back ({ node, landing });
    int inner = found.size ();
    found = find_cleanup_scopes (TREE_OPERAND (node, 0), inner,
                                 std::move (found));
    return false;
  });
  return found;
}

tree
setjmp_function (return_strategy strategy)
{
  if (strategy == return_strategy::native)
    return compat::builtin (BUILT_IN_SETJMP);
  tree function
      = library_function ("_setjmp", integer_type_node, { ptr_type_node });
  DECL_IS_RETURNS_TWICE (function) = 1;
  return function;
}

tree
longjmp_function (return_strategy strategy)
{
  if (strategy == return_strategy::native)
    return compat::builtin (BUILT_IN_LONGJMP);
  tree function = library_function ("_longjmp", void_type_node,
                                    { ptr_type_node, integer_type_node });
  TREE_THIS_VOLATILE (function) = 1;
  return function;
}

/* Keep the variable of CLEANUP in memory, where longjmp leaves it alone.  */
tree
expose_variable (tree function, tree cleanup)
{
  if (TREE_CODE (cleanup) != CALL_EXPR)
    return NULL_TREE;
  return opaque_pointer (function, unshare_expr (CALL_EXPR_ARG (cleanup, 0)));
}

} // namespace

landings::landings (tree owner, return_strategy strategy)
    : m_owner (owner), m_location (DECL_SOURCE_LOCATION (owner)),
      m_strategy (strategy),
      m_scopes (find_cleanup_scopes (DECL_SAVED_TREE (owner), 0, {})),
      m_record (owner, strategy, m_scopes.size () + 1)
{
  if (strategy == return_strategy::nested)
    for (size_t i = 0; i <= m_scopes.size (); i++)
      m_labels.push_back (make_label (owner, m_location));
}

tree
landings::unwind_from (tree helper) const
{
  environment_record record = m_record.seen_from (helper);
  if (m_strategy != return_strategy::nested)
    return make_call (m_location, longjmp_function (m_strategy),
                      { record.buffer (record.landing ()), integer (1) });

  DECL_CONTEXT (helper) = m_owner;
  DECL_STATIC_CHAIN (helper) = 1;
  /* Some versions of GCC crash comparing non-local labels.  */
  add_attribute (DECL_ATTRIBUTES (helper), "no_icf");
  trees choices;
  for (size_t i = 1; i < m_labels.size (); i++)
    choices.push_back (
        if_then (compare (EQ_EXPR, record.landing (), integer (i)),
                 jump_to (m_location, m_labels[i])));
  choices.push_back (jump_to (m_location, m_labels[0]));
  return sequence (choices);
}

/* Return the statements that set up landing NUMBER.  */
tree
landings::make_landing (int number) const
{
  /* The chain is over, and a cleanup may start another at the same depth.  */
  tree leave = sequence (
      { number ? assignment (m_record.chain (), null_pointer_node) : NULL_TREE,
        return_statement (m_location, m_owner, m_record.value ()) });
  /* GCC overlooks the static variables that a noreturn function changes,
     unless the owner calls one that may change any, as the built-in setjmp
     may.  */
  if (m_strategy != return_strategy::native)
    leave = sequence (
        { make_call (m_location, compat::builtin (BUILT_IN_UNWIND_INIT), {}),
          leave });
  tree has_landed = boolean_false_node;
  if (m_strategy == return_strategy::nested)
    leave = sequence ({ label_statement (m_labels[number]), leave });
  else
    has_landed = compare (NE_EXPR,
                          make_call (m_location, setjmp_function (m_strategy),
                                     { m_record.buffer (integer (number)) }),
                          integer (0));
  return sequence ({ if_then (has_landed, leave),
                     assignment (m_record.landing (), integer (number)) });
}

void
landings::install () const
{
  int number = 0;
  for (const cleanup_scope &inner : m_scopes)
    {
      tree &body = TREE_OPERAND (inner.statement, 0);
      tree &cleanup = TREE_OPERAND (inner.statement, 1);
      body = sequence ({ expose_variable (m_owner, cleanup),
                         make_landing (++number), body });
      cleanup = sequence (
          { assignment (m_record.landing (), integer (inner.outer_landing)),
            cleanup });
    }
  tree &body = DECL_SAVED_TREE (m_owner);
  body = scope ({ m_record.object () },
                sequence ({ assignment (m_record.chain (), null_pointer_node),
                            make_landing (0), body }));

  mark_as_having_landings (m_owner);
  /* GCC would ignore what a noreturn function stores before it unwinds.  */
  compat::conceal_stores (m_owner);
  /* GCC cannot copy a function that can be jumped into.  */
  DECL_DISREGARD_INLINE_LIMITS (m_owner) = 0;
  drop_attribute (DECL_ATTRIBUTES (m_owner), "always_inline");
}

} // namespace cbc

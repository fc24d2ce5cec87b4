#include "gotos.h"
#include "segment.h"
#include "syntax/syntax.h"

namespace cbc
{

static bool
is_goto (tree node)
{
  if (TREE_CODE (node) != COMPOUND_EXPR
      || TREE_CODE (TREE_OPERAND (node, 0)) != CALL_EXPR)
    return false;
  tree callee = get_callee_fndecl (TREE_OPERAND (node, 0));
  return callee && classify_name (callee) == special_name::goto_marker;
}

static goto_site
read_goto (tree statement)
{
  goto_site site{};
  site.statement = statement;
  site.location = EXPR_LOCATION (TREE_OPERAND (statement, 0));
  site.call = TREE_OPERAND (statement, 1);
  while (CONVERT_EXPR_P (site.call))
    site.call = TREE_OPERAND (site.call, 0);
  if (TREE_CODE (site.call) == CALL_EXPR)
    site.written_target = CALL_EXPR_FN (site.call);
  return site;
}

bool
goto_site::targets_segment () const
{
  return is_segment_call (call);
}

void
goto_site::replace_with (tree replacement) const
{
  TREE_OPERAND (statement, 0) = build_empty_stmt (UNKNOWN_LOCATION);
  TREE_OPERAND (statement, 1) = replacement;
}

parsed_function
scan_function (tree decl)
{
  parsed_function function{};
  function.decl = decl;
  walk (DECL_SAVED_TREE (decl), [&] (tree &node) {
    if (is_goto (node))
      function.gotos.push_back (read_goto (node));
    else if (is_cleanup_scope (node))
      function.has_cleanups = true;
    else if (TREE_CODE (node) == BIND_EXPR)
      for (tree local : chain_elements (BIND_EXPR_VARS (node)))
        if (TREE_CODE (local) == FUNCTION_DECL && DECL_CONTEXT (local) == decl
            && DECL_SAVED_TREE (local))
          function.nested.push_back (local);
    return true;
  });
  return function;
}

tree
make_goto (tree call)
{
  tree marker = identifier_global_value (get_identifier (goto_marker));
  return build2 (COMPOUND_EXPR, void_type_node,
                 make_call (EXPR_LOCATION (call), marker, {}), call);
}

bool
is_segment_call (const_tree node)
{
  if (TREE_CODE (node) != CALL_EXPR || !CALL_EXPR_FN (node))
    return false;
  tree callee = TREE_TYPE (TREE_TYPE (CALL_EXPR_FN (node)));
  return is_code_type (TREE_TYPE (callee));
}

} // namespace cbc

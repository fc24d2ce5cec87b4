/* Check what a function's body does with segments.  These errors do not depend
   on the optimizers, so a program is accepted at every level or at none.  */

#include "checks/checks.h"
#include "convention/placement.h"
#include "convention/splitting.h"
#include "segment.h"
#include "syntax/syntax.h"

namespace cbc
{

namespace
{

bool
is_erroneous (tree type)
{
  if (type == error_mark_node || !COMPLETE_TYPE_P (type))
    return true;
  if (TREE_CODE (type) == ARRAY_TYPE)
    return is_erroneous (TREE_TYPE (type));
  if (RECORD_OR_UNION_TYPE_P (type))
    for (tree field : chain_elements (TYPE_FIELDS (type)))
      if (is_erroneous (strip_array_types (TREE_TYPE (field))))
        return true;
  return false;
}

/* Check that arguments of types TYPES fit.  WHAT says whose they are.  */
void
check_fits (location_t location, const trees &types, const char *what)
{
  /* After an error, types may be damaged in any way.  */
  if (seen_error ()
      && std::any_of (types.begin (), types.end (), is_erroneous))
    return;
  if (!std::all_of (types.begin (), types.end (), has_fixed_size))
    return error_at (location, "the %s must have a fixed size", what);

  chain_abi abi = settings ().abi;
  long needed
      = place_values (split_types (types, abi), abi, nullptr).area_used;
  if (needed <= abi.area)
    return;
  error_at (
      location,
      "the %s need %ld bytes of stack, but %<-fplugin-arg-cbc-arg-area%> "
      "is %d",
      what, needed, abi.area);
  inform (location,
          "pass a pointer, or compile every file with "
          "%<-fplugin-arg-cbc-arg-area=%ld%>",
          needed);
}

void
check_target_declared (const goto_site &site)
{
  tree target = TREE_CODE (site.call) == CALL_EXPR
                    ? get_callee_fndecl (site.call)
                    : NULL_TREE;
  if (!target || !compat::is_implicitly_declared (target)
      || DECL_BUILT_IN_CLASS (target) != NOT_BUILT_IN)
    return;

  /* GCC prints the prototype as a type whose result has the name in it.  */
  tree result = make_code_type ();
  std::string head = std::string ("__code ") + name_of (target);
  TYPE_NAME (result) = build_decl (BUILTINS_LOCATION, TYPE_DECL,
                                   get_identifier (head.c_str ()), result);
  tree parameters
      = make_list (types_of (call_arguments (site.call)), void_list_node);
  error_at (site.location, "target %qD of %<goto%> is not declared", target);
  inform (site.location, "declare it first: %<%T;%>",
          build_function_type (result, parameters));
}

/* A goto ends its segment's frame, which a nested function needs.  */
void
check_not_nested_in_segment (tree segment)
{
  tree outer = decl_function_context (segment);
  if (outer && is_segment (outer))
    error_at (DECL_SOURCE_LOCATION (segment),
              "segment %qD cannot be nested in segment %qD, whose locals end "
              "at its %<goto%>",
              segment, outer);
}

/* Checks the expressions of one function.  A name has no location of its own,
   so that of the latest expression stands in.  */
struct expression_checker
{
  tree function;
  location_t location;
  bool has_checked_result;

  void
  check_environment_name (tree name)
  {
    if (is_segment (function))
      {
        error_at (location, "%qD is used in segment %qD", name, function);
        inform (location,
                "only a C function has an activation to return "
                "from; pass %qD in from there",
                name);
      }
    else if (!std::exchange (has_checked_result, true))
      check_fits (location, parameter_types (return_segment_type (function)),
                  "arguments of this function's __return");
  }

  bool
  operator() (tree &node)
  {
    if (EXPR_P (node) && EXPR_HAS_LOCATION (node))
      location = EXPR_LOCATION (node);
    if (is_segment_call (node))
      check_fits (location, types_of (call_arguments (node)), "arguments");
    else if (is_environment_name (node))
      check_environment_name (node);
    else if (TREE_CODE (node) == ADDR_EXPR
             && is_environment_name (TREE_OPERAND (node, 0)))
      error_at (location, "%qD is a value and has no address",
                TREE_OPERAND (node, 0));
    return true;
  }
};

} // namespace

void
check_body (const parsed_function &function)
{
  tree decl = function.decl;
  for (const goto_site &site : function.gotos)
    check_target_declared (site);
  walk (DECL_SAVED_TREE (decl),
        expression_checker{ decl, DECL_SOURCE_LOCATION (decl), false });

  if (is_segment (decl))
    {
      check_not_nested_in_segment (decl);
      check_fits (DECL_SOURCE_LOCATION (decl),
                  types_of (chain_elements (DECL_ARGUMENTS (decl))),
                  "parameters");
      check_escapes (function);
    }
}

} // namespace cbc

/* What a segment may be declared as.  */

#include "checks/checks.h"
#include "segment.h"

namespace cbc
{

static void
check_not_variadic (tree type, location_t location)
{
  while (POINTER_TYPE_P (type) || TREE_CODE (type) == ARRAY_TYPE)
    type = TREE_TYPE (type);
  if (is_segment_type (type) && stdarg_p (type))
    {
      error_at (location, "a segment cannot be variadic");
      inform (location, "pass a pointer to the arguments instead");
    }
}

/* The run-time system would call these as C functions.  */
static void
check_not_called_by_c (tree segment, tree attributes)
{
  location_t location = DECL_SOURCE_LOCATION (segment);
  if (flag_hosted && strcmp (name_of (segment), "main") == 0
      && TREE_PUBLIC (segment))
    error_at (location,
              "%qD cannot be a segment; make it a C function "
              "that starts a chain with %<goto%>",
              segment);
  for (const char *name : { "constructor", "destructor" })
    if (lookup_attribute (name, attributes))
      error_at (location, "segment %qD cannot be a %s, which is called from C",
                segment, name);
}

/* GCC would delete a goto to a function with one of these attributes, or
   forget that the chain can end.  They say nothing that a segment needs.  */
static void
drop_claims_about_returning (tree segment, tree &attributes)
{
  TREE_THIS_VOLATILE (segment) = TREE_READONLY (segment) = 0;
  attributes = copy_list (attributes);
  for (const char *name : { "noreturn", "const", "pure" })
    attributes = remove_attribute (name, attributes);
}

/* GCC would take a segment named `free' or `exit' for its built-in function of
   that name, as their results look alike.  */
static void
displace_builtin (tree segment)
{
  tree old = identifier_global_value (DECL_NAME (segment));
  if (!old || TREE_CODE (old) != FUNCTION_DECL
      || DECL_SOURCE_LOCATION (old) != BUILTINS_LOCATION
      || DECL_BUILT_IN_CLASS (old) != BUILT_IN_NORMAL
      || !strncmp (name_of (old), "__", 2))
    return;
  compat::set_builtin_class (old, NOT_BUILT_IN);
  TREE_TYPE (old) = TREE_TYPE (segment);
  DECL_ATTRIBUTES (old) = NULL_TREE;
  TREE_THIS_VOLATILE (old) = TREE_READONLY (old) = TREE_NOTHROW (old) = 0;
  DECL_PURE_P (old) = DECL_IS_MALLOC (old) = DECL_IS_NOVOPS (old) = 0;
}

void
check_declaration (tree node, tree &attributes)
{
  if (!DECL_P (node))
    return check_not_variadic (node, input_location);
  check_not_variadic (TREE_TYPE (node), DECL_SOURCE_LOCATION (node));
  if (is_segment (node))
    {
      check_not_called_by_c (node, attributes);
      displace_builtin (node);
      drop_claims_about_returning (node, attributes);
    }
}

} // namespace cbc

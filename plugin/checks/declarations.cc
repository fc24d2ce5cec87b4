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

void
check_declaration (tree node, tree &attributes)
{
  if (!DECL_P (node))
    return check_not_variadic (node, input_location);
  check_not_variadic (TREE_TYPE (node), DECL_SOURCE_LOCATION (node));
  if (is_segment (node))
    {
      check_not_called_by_c (node, attributes);
      drop_claims_about_returning (node, attributes);
    }
}

} // namespace cbc

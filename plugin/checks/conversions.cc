/* Make it an error to mix up segment pointers and C function pointers without
   a cast.  GCC finds the types incompatible by itself, but most versions only
   warn, and the warning can be turned off.

   The hook that is offered a conversion is not told whether it is a cast.  But
   the parser builds a cast's type after its operand and converts at once, so a
   conversion is a cast if a type name for its result came just before.  */

#include "checks/checks.h"
#include "hooks.h"
#include "segment.h"

namespace cbc
{

namespace
{

/* The type name that was parsed last, if nothing has happened since.  It is
   only compared, so it need not be kept from the collector.  */
const_tree latest_type_name;
location_t latest_location;

/* Return what to make of VALUE as a TO, or null to leave that to GCC.  */
tree
convert_to_type (tree to, tree value)
{
  bool is_cast
      = std::exchange (latest_type_name, nullptr) == TYPE_MAIN_VARIANT (to)
        && latest_location == input_location;

  /* As in `c ? segment () : function ()'.  */
  if (VOID_TYPE_P (to) && is_code_type (TREE_TYPE (value)))
    return build1 (CONVERT_EXPR, to, value);

  tree source = TREE_TYPE (value), result = to;
  while (POINTER_TYPE_P (source) && POINTER_TYPE_P (result))
    {
      source = TREE_TYPE (source);
      result = TREE_TYPE (result);
    }
  if (is_cast || TREE_CODE (source) != FUNCTION_TYPE
      || TREE_CODE (result) != FUNCTION_TYPE
      || is_segment_type (source) == is_segment_type (result))
    return previous<convert_to_type> (to, value);

  location_t location
      = EXPR_HAS_LOCATION (value) ? EXPR_LOCATION (value) : input_location;
  if (is_segment_type (source))
    error_at (location, "a segment cannot be used as a C function; "
                        "pass a C function that starts it with %<goto%>");
  else
    error_at (location, "a C function cannot be used as a segment; "
                        "pass a segment that goes to it");
  return error_mark_node;
}

} // namespace

void
set_up_conversion_check ()
{
  wrap<convert_to_type> (targetm.convert_to_type);
}

void
note_parsed (tree node)
{
  latest_type_name = TYPE_P (node) ? TYPE_MAIN_VARIANT (node) : nullptr;
  latest_location = input_location;
}

} // namespace cbc

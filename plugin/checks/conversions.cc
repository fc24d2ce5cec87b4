/* Make it an error to mix up segment pointers and C function pointers without
   a cast.  GCC finds the types incompatible by itself, but most versions only
   warn, and the warning can be turned off.

   The hook that approves a conversion is not told whether it is a cast.  But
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

const char *
invalid_conversion (const_tree from, const_tree to)
{
  bool is_cast
      = std::exchange (latest_type_name, nullptr) == TYPE_MAIN_VARIANT (to)
        && latest_location == input_location;

  const_tree source = from, result = to;
  while (POINTER_TYPE_P (source) && POINTER_TYPE_P (result))
    {
      source = TREE_TYPE (source);
      result = TREE_TYPE (result);
    }
  if (is_cast || TREE_CODE (source) != FUNCTION_TYPE
      || TREE_CODE (result) != FUNCTION_TYPE
      || is_segment_type (source) == is_segment_type (result))
    return previous<invalid_conversion> (from, to);

  return is_segment_type (source)
             ? "a segment cannot be used as a C function; "
               "pass a C function that starts it with %<goto%>"
             : "a C function cannot be used as a segment; "
               "pass a segment that goes to it";
}

} // namespace

void
set_up_conversion_check ()
{
  wrap<invalid_conversion> (targetm.invalid_conversion);
}

void
note_parsed (tree node)
{
  latest_type_name = TYPE_P (node) ? TYPE_MAIN_VARIANT (node) : nullptr;
  latest_location = input_location;
}

} // namespace cbc

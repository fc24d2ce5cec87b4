/* Tell -fopt-info where each segment's arguments go.  This is done before
   inlining, so each segment is reported once, at every level.  */

#include "convention/splitting.h"
#include "debugging/debugging.h"
#include "hooks.h"
#include "jumps/jumps.h"
#include "segment.h"

namespace cbc
{

namespace
{

std::string
quoted (const_tree decl)
{
  return DECL_NAME (decl) ? "'" + std::string (name_of (decl)) + "'"
                          : "an unnamed parameter";
}

const char *
cause_of_miss (tree segment, tree parameter)
{
  trees types = parameter_types (TREE_TYPE (segment));
  size_t index
      = list_length (DECL_ARGUMENTS (segment)) - list_length (parameter);
  if (index < types.size () && has_vacancies (types[index]))
    return "its arrays stay there, though other members do not";
  if (!AGGREGATE_TYPE_P (DECL_ARG_TYPE (parameter)))
    return "no register is free for it";
  return settings ().abi.convention == convention_kind::registers
             ? "it is too large to split, or no register is free for it"
             : "the platform's convention has no registers for it";
}

void
report_miss (tree segment, tree parameter)
{
  tree type = DECL_ARG_TYPE (parameter);
  compat::remark (
      compat::remark_kind::missed, DECL_SOURCE_LOCATION (parameter),
      quoted (parameter) + " of segment " + quoted (segment)
          + " missed the registers and takes "
          + std::to_string (int_size_in_bytes (type))
          + " bytes of stack: " + cause_of_miss (segment, parameter));
}

std::string
describe (const placement &place)
{
  if (place.where == placement::kind::area)
    return "on the stack at offset " + std::to_string (place.offset);
  std::string text = std::string ("in ") + reg_names[place.regno];
  for (unsigned regno : place.more_registers)
    text += std::string (" and ") + reg_names[regno];
  return text;
}

unsigned
report_arguments ()
{
  tree segment = current_function_decl;
  if (!compat::remarks_are_wanted () || !is_segment (segment)
      || DECL_ARTIFICIAL (segment))
    return 0;

  trees parameters = chain_elements (DECL_ARGUMENTS (segment));
  layout places
      = place_values (incoming_types (segment), settings ().abi, segment);
  std::string list;
  for (size_t i = 0; i < parameters.size (); i++)
    list += (i ? ", " : "") + quoted (parameters[i]) + " "
            + describe (places.values[i]);
  compat::remark (compat::remark_kind::optimized,
                  DECL_SOURCE_LOCATION (segment),
                  "segment " + quoted (segment) + " takes "
                      + (list.empty () ? "no arguments" : list));
  for (size_t i = 0; i < parameters.size (); i++)
    if (places.values[i].where == placement::kind::area)
      report_miss (segment, parameters[i]);
  return 0;
}

} // namespace

void
set_up_argument_report ()
{
  add_pass (compat::pass_kind::gimple, "cbc_arguments", PASS_POS_INSERT_AFTER,
            "cfg", report_arguments);
  on_event (PLUGIN_START_UNIT, [] (void *) {
    compat::share_remark_settings ("tree-cbc_arguments", "tree-cfg");
  });
}

} // namespace cbc

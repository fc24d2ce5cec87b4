/* Take what the parser produces through the stages: syntax, checks,
   environment and lowering.  Plain C passes by without being walked.  */

#include "front-end.h"
#include "checks/checks.h"
#include "debugging/debugging.h"
#include "environment/environment.h"
#include "hooks.h"
#include "lowering/lowering.h"
#include "segment.h"
#include "syntax/syntax.h"

namespace cbc
{

namespace
{

/* The optimizers use the same hooks as the parser.  */
bool parsing;

void
parse_file ()
{
  scoped_value<bool> during (parsing, true);
  previous<parse_file> ();
  lower_segment_types ();
  write_graph ();
}

bool
mentions_code_type (tree type)
{
  while (POINTER_TYPE_P (type) || TREE_CODE (type) == ARRAY_TYPE
         || TREE_CODE (type) == FUNCTION_TYPE)
    type = TREE_TYPE (type);
  return is_code_type (type);
}

/* The parser offers each declaration and type name to the target, just before
   it applies their attributes.  */
void
see_declaration (tree node, tree *attributes)
{
  previous<see_declaration> (node, attributes);
  if (!parsing || node == error_mark_node)
    return;
  resolve_rectype (node);
  if (mentions_code_type (DECL_P (node) ? TREE_TYPE (node) : node))
    {
      note_segment_type ();
      check_declaration (node, *attributes);
      rename_alias_target (node, *attributes);
    }
  note_parsed (node);
}

void
see_function_change (tree function)
{
  previous<see_function_change> (function);
  if (!parsing)
    return;
  if (function)
    resolve_rectype_in_parameters (function);
  retype_names_for (function);
}

void
see_struct (void *type)
{
  resolve_rectype_in_members (static_cast<tree> (type));
}

void
lower (const parsed_function &function)
{
  lower_calls (function);
  if (is_segment (function.decl))
    lower_parameters (function.decl);
}

void
translate (tree decl)
{
  parsed_function function = scan_function (decl);
  for (tree nested : function.nested)
    translate (nested);
  check_body (function);
  if (seen_error ())
    {
      /* GCC goes on to look for fall-through, so put the markers last.  */
      for (const goto_site &site : function.gotos)
        site.replace_with (TREE_OPERAND (site.statement, 0));
      return;
    }

  add_to_graph (function);
  for (tree helper : expand_environment (function))
    {
      lower (scan_function (helper));
      if (DECL_CONTEXT (helper))
        compat::enter_function (helper);
      else
        compat::finish_function (helper);
    }
  lower (function);
}

void
see_function (void *decl)
{
  if (unit_uses_cbc ())
    translate (static_cast<tree> (decl));
}

} // namespace

void
set_up_front_end ()
{
  set_up_keywords ();
  set_up_conversion_check ();
  set_up_symbol_names ();
  set_up_argument_report ();
  before_describing_structs (see_struct);
  wrap<parse_file> (lang_hooks.parse_file);
  wrap<see_declaration> (targetm.insert_attributes);
  wrap<see_function_change> (targetm.set_current_function);
  on_event (PLUGIN_START_UNIT, [] (void *) { declare_names (); });
  on_event (PLUGIN_FINISH_TYPE, see_struct);
  on_event (PLUGIN_PRE_GENERICIZE, see_function);
  on_event (PLUGIN_ALL_IPA_PASSES_START, [] (void *) { lower_symbols (); });
}

} // namespace cbc

/* -fplugin-arg-cbc-trace.  Each goto does

     __cbc_trace.gotos[__cbc_trace.count++ % 256] = "queue.c:14: pop -> run";

   The variable is thread-local.  Every traced object defines it, and the
   linkers keep one, so there is no library to link.  cbc-gdb.py reads it.  */

#include "debugging/debugging.h"
#include "hooks.h"
#include "options.h"
#include "syntax/syntax.h"

namespace cbc
{

namespace
{

/* cbc-gdb.py knows these, and the variable's layout.  By the symbol it finds
   the trace that is shared.  By the name that the debugger is given it finds
   each library's definition, which is in use if that one is out of reach.  */
constexpr char symbol_name[] = "__cbc_trace";
constexpr char variable_name[] = "__cbc_own_trace";
constexpr int capacity = 256;

/* The script that lies beside the plugin, or empty.  */
std::string script_file;

tree
make_trace_type ()
{
  tree text = build_pointer_type (
      build_qualified_type (char_type_node, TYPE_QUAL_CONST));
  tree ring = array_of (text, capacity);
  return make_struct (symbol_name,
                      { { "count", size_type_node }, { "gotos", ring } });
}

/* Ask gdb to load the script, which it does if the user trusts that file.  */
void
mention_script ()
{
  constexpr int python_file = 1;
  std::string bytes = std::to_string (python_file);
  for (unsigned char byte : script_file)
    bytes += "," + std::to_string (byte);
  compat::add_toplevel_asm (
      ".pushsection .debug_gdb_scripts, \"MS\", %progbits, 1\n\t.byte " + bytes
      + ",0\n\t.popsection");
}

tree
define_variable (location_t location)
{
  scoped_value<tree> at_file_scope (current_function_decl, NULL_TREE);
  tree variable = build_decl (
      location, VAR_DECL, get_identifier (variable_name), make_trace_type ());
  TREE_STATIC (variable) = TREE_PUBLIC (variable) = TREE_USED (variable) = 1;
  /* Shared libraries must find it, whatever is hidden from them.  */
  DECL_VISIBILITY (variable) = VISIBILITY_DEFAULT;
  DECL_VISIBILITY_SPECIFIED (variable) = DECL_PRESERVE_P (variable) = 1;
  add_attribute (DECL_ATTRIBUTES (variable), "externally_visible");
  /* Only a variable with a value can be defined many times.  */
  DECL_INITIAL (variable) = build_zero_cst (TREE_TYPE (variable));

  SET_DECL_ASSEMBLER_NAME (variable, DECL_NAME (variable));
  gcc_debug_hooks hooks = *debug_hooks;
  if (compat::decl_hook *describe = compat::early_description_hook (hooks))
    (*describe) (variable);
  SET_DECL_ASSEMBLER_NAME (variable, get_identifier (symbol_name));

  make_decl_one_only (variable, DECL_ASSEMBLER_NAME (variable));
  compat::make_thread_local (variable);
  rest_of_decl_compilation (variable, true, false);
  if (!script_file.empty ())
    mention_script ();
  return variable;
}

/* The program never reads the trace, and may crash at any moment.  */
tree
as_volatile (tree reference)
{
  TREE_THIS_VOLATILE (reference) = TREE_SIDE_EFFECTS (reference) = 1;
  return reference;
}

std::string
describe (tree function, const goto_site &site)
{
  expanded_location place = expand_location (site.location);
  return std::string (place.file ? place.file : "") + ":"
         + std::to_string (place.line) + ": " + name_of (function) + " -> "
         + spell_target (site.written_target);
}

} // namespace

void
set_up_trace (const char *plugin_file)
{
  if (!settings ().trace)
    return;
  std::string beside (plugin_file, lbasename (plugin_file));
  if (char *path = realpath ((beside + "cbc-gdb.py").c_str (), nullptr))
    {
      script_file = path;
      free (path);
    }
}

tree
trace_goto (tree function, const goto_site &site)
{
  if (!settings ().trace || DECL_ARTIFICIAL (function))
    return NULL_TREE;
  tree &variable = unit_state ("cbc trace");
  if (!variable)
    variable = define_variable (site.location);

  trees fields = chain_elements (TYPE_FIELDS (TREE_TYPE (variable)));
  auto count = [&] { return as_volatile (member (variable, fields[0])); };
  tree old = make_temporary (function, size_type_node);
  auto old_with = [&] (tree_code code, int operand) {
    return build2 (code, size_type_node, old,
                   build_int_cst (size_type_node, operand));
  };
  tree slot = element (member (variable, fields[1]),
                       old_with (BIT_AND_EXPR, capacity - 1));
  tree text = address_of (string (describe (function, site).c_str ()));
  return scope ({ old },
                sequence ({ assignment (old, count ()),
                            assignment (as_volatile (slot), text),
                            assignment (count (), old_with (PLUS_EXPR, 1)) }));
}

} // namespace cbc

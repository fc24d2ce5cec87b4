/* Make a link fail rather than give a program that would not work.

   A public segment's symbol has the ABI in it, as in
   `next.cbc.registers.1024.v2', so neither C nor code with another ABI can
   reach it by name.  For objects that share only pointers, each also defines
   one fixed symbol in a COMDAT group that is named after the ABI.  The linker
   keeps one group of each name, and so sees the symbol twice if the names
   differ.  */

#include "convention/splitting.h"
#include "hooks.h"
#include "lowering/lowering.h"
#include "segment.h"

namespace cbc
{

namespace
{

constexpr char conflict_symbol[]
    = "__cbc_objects_differ_in_convention_or_arg_area";
constexpr char plugin_label[] = ".Lcbc_plugin_is_loaded";

bool depends_on_abi;

std::string
public_symbol (const char *name)
{
  return std::string (name) + ".cbc." + settings ().abi.name ();
}

tree
mangle_name (tree decl, tree name)
{
  name = previous<mangle_name> (decl, name);
  if (!TREE_PUBLIC (decl) || !is_segment (decl))
    return name;
  return get_identifier (public_symbol (IDENTIFIER_POINTER (name)).c_str ());
}

tree
lowered_type_of (tree segment)
{
  chain_abi abi = settings ().abi;
  tree type = TREE_TYPE (segment);
  trees types = parameter_types (type);
  bool is_known
      = prototype_p (type)
        && std::all_of (types.begin (), types.end (), has_fixed_size);
  return make_lowered_segment_type (
      is_known ? make_list (split_types (types, abi), void_list_node)
               : NULL_TREE,
      abi);
}

/* Link-time optimization puts the guards of many units in one file, hence the
   test.  */
std::string
abi_guard ()
{
  std::string abi = settings ().abi.name ();
  std::string symbol = conflict_symbol, label = ".Lcbc_abi." + abi;
  return ".ifndef " + label + "\n\t.set " + label + ", 1"
         + "\n\t.pushsection .cbc.abi, \"G\", %progbits, __cbc_abi." + abi
         + ", comdat\n\t.globl " + symbol + "\n\t.hidden " + symbol + "\n"
         + symbol + ":\n\t.popsection\n\t.endif";
}

/* Without the plugin, a link-time compiler would make calls of the gotos.  */
std::string
plugin_guard ()
{
  return std::string (".ifndef ") + plugin_label
         + "\n\t.error \"CbC objects made with -flto must be linked with the "
           "cbc plugin\"\n\t.endif";
}

} // namespace

void
set_up_symbol_names ()
{
  wrap<mangle_name> (targetm.mangle_decl_assembler_name);
}

void
rename_alias_target (tree segment, tree attributes)
{
  tree alias = is_segment (segment) ? lookup_attribute ("alias", attributes)
                                    : NULL_TREE;
  if (!alias || !TREE_VALUE (alias)
      || TREE_CODE (TREE_VALUE (TREE_VALUE (alias))) != STRING_CST)
    return;
  const char *name = TREE_STRING_POINTER (TREE_VALUE (TREE_VALUE (alias)));
  tree target = identifier_global_value (get_identifier (name));
  if (!target || (is_segment (target) && TREE_PUBLIC (target)))
    TREE_VALUE (alias)
        = make_list ({ string (public_symbol (name).c_str ()) });
}

void
note_segment_call (tree segment)
{
  if (segment)
    compat::enter_function (segment);
  depends_on_abi = true;
}

void
lower_segment_types ()
{
  if (seen_error ())
    return;
  for (tree function : compat::all_functions ())
    if (is_segment (function)
        && !is_lowered_segment_type (TREE_TYPE (function)))
      {
        TREE_TYPE (function) = lowered_type_of (function);
        /* The attribute `copy' can bring this back.  */
        TREE_THIS_VOLATILE (function) = 0;
        depends_on_abi = true;
      }
}

void
lower_symbols ()
{
  /* Segments that are only pointed to have reached the table by now.  */
  lower_segment_types ();
  if (!depends_on_abi)
    return;

  compat::add_toplevel_asm (abi_guard ());
  if (flag_generate_lto && !compat::lto_keeps_toplevel_asm)
    error_at (UNKNOWN_LOCATION, "this GCC cannot compile CbC with %<-flto%>");
  else if (flag_generate_lto)
    {
      announce_plugin ();
      compat::add_toplevel_asm (plugin_guard ());
    }
}

void
announce_plugin ()
{
  if (asm_out_file)
    fprintf (asm_out_file, "\t.set %s, 1\n", plugin_label);
}

} // namespace cbc

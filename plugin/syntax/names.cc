/* Declare `__code', `__rectype', `__return' and `__environment' in the
   outermost scope.  As ordinary names they can still be members, parameters
   and macros, as they are in system headers and in existing programs.

   They are looked up afresh each time, and state is kept in them, because a
   precompiled header replaces every tree and saves only trees.  */

#include "segment.h"
#include "syntax/syntax.h"
#include "trees.h"

namespace cbc
{

namespace
{

constexpr char name_attribute[] = "cbc name";

struct variable_name
{
  const char *spelling;
  special_name meaning;
};

constexpr variable_name variables[]
    = { { "__environment", special_name::environment },
        { "_CbC_environment", special_name::environment },
        { "__return", special_name::return_segment },
        { "_CbC_return", special_name::return_segment } };

void
mark (tree decl, special_name meaning)
{
  add_attribute (DECL_ATTRIBUTES (decl), name_attribute,
                 make_list ({ integer (static_cast<int> (meaning)) }));
}

/* Return our declaration of SPELLING, unless the program has replaced it.  */
tree
find (const char *spelling)
{
  tree decl = identifier_global_value (get_identifier (spelling));
  return decl && DECL_P (decl)
                 && DECL_SOURCE_LOCATION (decl) == BUILTINS_LOCATION
             ? decl
             : NULL_TREE;
}

tree
declare (tree_code code, const char *spelling, tree type)
{
  tree decl
      = build_decl (BUILTINS_LOCATION, code, get_identifier (spelling), type);
  DECL_ARTIFICIAL (decl) = DECL_IGNORED_P (decl) = 1;
  if (code == VAR_DECL)
    TREE_PUBLIC (decl) = DECL_EXTERNAL (decl) = TREE_READONLY (decl) = 1;
  return lang_hooks.decls.pushdecl (decl);
}

bool
is_used (const char *spelling)
{
  tree decl = find (spelling);
  return decl && TREE_USED (decl);
}

} // namespace

void
declare_names ()
{
  tree marker = add_builtin_function (
      goto_marker, build_function_type (void_type_node, void_list_node), 0,
      NOT_BUILT_IN, nullptr, NULL_TREE);
  TREE_THIS_VOLATILE (marker) = 1;
  mark (marker, special_name::goto_marker);

  declare (TYPE_DECL, "__code", make_code_type ());
  declare (TYPE_DECL, "__rectype", rectype_placeholder (NULL_TREE));
  for (const variable_name &name : variables)
    mark (declare (VAR_DECL, name.spelling, ptr_type_node), name.meaning);
}

special_name
classify_name (const_tree decl)
{
  tree attribute = DECL_P (decl) ? lookup_attribute (name_attribute,
                                                     DECL_ATTRIBUTES (decl))
                                 : NULL_TREE;
  if (!attribute)
    return special_name::none;
  return static_cast<special_name> (
      TREE_INT_CST_LOW (TREE_VALUE (TREE_VALUE (attribute))));
}

bool
is_environment_name (const_tree node)
{
  special_name name = classify_name (node);
  return name == special_name::environment
         || name == special_name::return_segment;
}

tree
return_segment_type (tree function)
{
  tree result = TREE_TYPE (TREE_TYPE (function));
  trees parameters = { ptr_type_node };
  if (result != error_mark_node && COMPLETE_TYPE_P (result)
      && !VOID_TYPE_P (result))
    parameters.insert (parameters.begin (), TYPE_MAIN_VARIANT (result));
  tree code = find ("__code");
  return build_function_type (code ? TREE_TYPE (code) : make_code_type (),
                              make_list (parameters, void_list_node));
}

void
retype_names_for (tree function)
{
  bool in_segment = function && is_segment (function);
  /* Where `__return' is an error, let it fit anywhere so that the error is
     the only one.  */
  tree pointer = function && !in_segment
                     ? build_pointer_type (return_segment_type (function))
                     : ptr_type_node;
  for (const variable_name &name : variables)
    if (name.meaning == special_name::return_segment)
      if (tree decl = find (name.spelling))
        TREE_TYPE (decl) = pointer;

  tree rectype = find ("__rectype");
  if (rectype && (in_segment || is_segment_type (TREE_TYPE (rectype))))
    TREE_TYPE (rectype)
        = rectype_placeholder (in_segment ? TREE_TYPE (function) : NULL_TREE);
}

tree &
unit_state (const char *key)
{
  tree marker = identifier_global_value (get_identifier (goto_marker));
  tree &attributes = DECL_ATTRIBUTES (marker);
  if (!lookup_attribute (key, attributes))
    add_attribute (attributes, key);
  return TREE_VALUE (lookup_attribute (key, attributes));
}

void
note_segment_type ()
{
  if (tree code = find ("__code"))
    TREE_USED (code) = 1;
}

bool
unit_uses_cbc ()
{
  return is_used ("__code") || is_used (goto_marker)
         || std::any_of (std::begin (variables), std::end (variables),
                         [] (auto &name) { return is_used (name.spelling); });
}

} // namespace cbc

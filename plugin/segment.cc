#include "segment.h"
#include "hooks.h"
#include "trees.h"

namespace cbc
{

namespace
{

/* The spaces keep users from writing these.  */
constexpr char code_attribute[] = "cbc code";
constexpr char segment_attribute[] = "cbc segment";
constexpr char starter_attribute[] = "cbc starter";
constexpr char landings_attribute[] = "cbc landings";
constexpr const char *helper_attributes[]
    = { "cbc exit", "cbc unwind", "cbc entry", "cbc relay" };

int
compare_type_attributes (const_tree first, const_tree second)
{
  if (is_lowered_segment_type (first) != is_lowered_segment_type (second))
    return 0;
  return previous<compare_type_attributes> (first, second);
}

void
register_attributes (void *)
{
  compat::register_type_attribute (segment_attribute);
}

} // namespace

void
set_up_segment_types ()
{
  on_event (PLUGIN_ATTRIBUTES, register_attributes);
  wrap<compare_type_attributes> (targetm.comp_type_attributes);
}

tree
make_code_type ()
{
  tree type = build_distinct_type_copy (void_type_node);
  TYPE_NAME (type) = NULL_TREE;
  add_attribute (TYPE_ATTRIBUTES (type), code_attribute);
  return type;
}

bool
is_code_type (const_tree type)
{
  return VOID_TYPE_P (type)
         && lookup_attribute (code_attribute, TYPE_ATTRIBUTES (type));
}

bool
is_lowered_segment_type (const_tree type)
{
  return TREE_CODE (type) == FUNCTION_TYPE
         && lookup_attribute (segment_attribute, TYPE_ATTRIBUTES (type));
}

bool
is_segment_type (const_tree type)
{
  return TREE_CODE (type) == FUNCTION_TYPE
         && (is_code_type (TREE_TYPE (type))
             || is_lowered_segment_type (type));
}

tree
make_lowered_segment_type (tree parameters, chain_abi abi)
{
  tree attributes = NULL_TREE;
  add_attribute (attributes, segment_attribute,
                 make_list ({ integer (static_cast<int> (abi.convention)),
                              integer (abi.area) }));
  return build_type_attribute_variant (
      build_function_type (void_type_node, parameters), attributes);
}

bool
uses_register_convention (const_tree function)
{
  tree type = TREE_TYPE (function);
  return is_lowered_segment_type (type)
         && abi_of (type).convention == convention_kind::registers;
}

bool
is_settled (tree segment)
{
  return segment && decl_binds_to_current_def_p (segment)
         && !lookup_attribute ("noipa", DECL_ATTRIBUTES (segment));
}

void
mark_as_starter (tree function)
{
  if (!is_starter (function))
    add_attribute (DECL_ATTRIBUTES (function), starter_attribute);
}

bool
is_starter (const_tree function)
{
  return lookup_attribute (starter_attribute, DECL_ATTRIBUTES (function));
}

void
mark_as_having_landings (tree function)
{
  add_attribute (DECL_ATTRIBUTES (function), landings_attribute);
}

void
mark_as_having_no_landings (tree function)
{
  drop_attribute (DECL_ATTRIBUTES (function), landings_attribute);
}

bool
has_landings (const_tree function)
{
  return lookup_attribute (landings_attribute, DECL_ATTRIBUTES (function));
}

void
mark_as_helper (tree segment, helper_role role, tree owner)
{
  add_attribute (DECL_ATTRIBUTES (segment),
                 helper_attributes[static_cast<int> (role)],
                 make_list ({ integer (DECL_UID (owner)) }));
}

std::optional<unsigned>
owner_of (const_tree function, helper_role role)
{
  tree found = lookup_attribute (helper_attributes[static_cast<int> (role)],
                                 DECL_ATTRIBUTES (function));
  if (!found)
    return {};
  return TREE_INT_CST_LOW (TREE_VALUE (TREE_VALUE (found)));
}

chain_abi
abi_of (const_tree lowered_type)
{
  tree values = TREE_VALUE (
      lookup_attribute (segment_attribute, TYPE_ATTRIBUTES (lowered_type)));
  auto value = [] (tree list) { return TREE_INT_CST_LOW (TREE_VALUE (list)); };
  return { static_cast<convention_kind> (value (values)),
           static_cast<int> (value (TREE_CHAIN (values))) };
}

} // namespace cbc

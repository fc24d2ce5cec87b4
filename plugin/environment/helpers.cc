#include "environment/helpers.h"

namespace cbc
{

tree
declare_helper (tree owner, const std::string &role, location_t location,
                tree result_type, const trees &parameter_types)
{
  /* The number keeps apart nested functions that have the same name.  */
  std::string name
      = std::string (name_of (owner)) + "." + role + "."
        + std::to_string (DECL_STRUCT_FUNCTION (owner)->funcdef_no);
  tree helper = build_decl (
      location, FUNCTION_DECL, get_identifier (name.c_str ()),
      build_function_type (result_type,
                           make_list (parameter_types, void_list_node)));
  TREE_STATIC (helper) = TREE_USED (helper) = 1;
  DECL_ARTIFICIAL (helper) = DECL_UNINLINABLE (helper) = 1;
  DECL_NO_INSTRUMENT_FUNCTION_ENTRY_EXIT (helper) = 1;
  add_attribute (DECL_ATTRIBUTES (helper), "noinline");

  /* Which registers carry vectors depends on these.  */
  DECL_FUNCTION_SPECIFIC_TARGET (helper)
      = DECL_FUNCTION_SPECIFIC_TARGET (owner);
  DECL_FUNCTION_SPECIFIC_OPTIMIZATION (helper)
      = DECL_FUNCTION_SPECIFIC_OPTIMIZATION (owner);

  trees parameters;
  for (tree type : parameter_types)
    parameters.push_back (make_parameter (
        helper, type, "argument" + std::to_string (parameters.size ())));
  DECL_ARGUMENTS (helper) = make_chain (parameters);

  tree result = build_decl (location, RESULT_DECL, NULL_TREE, void_type_node);
  DECL_ARTIFICIAL (result) = DECL_IGNORED_P (result) = 1;
  DECL_CONTEXT (result) = helper;
  DECL_RESULT (helper) = result;
  return helper;
}

void
define_helper (tree helper, const trees &statements)
{
  tree block = make_node (BLOCK);
  BLOCK_SUPERCONTEXT (block) = helper;
  TREE_USED (block) = 1;
  DECL_INITIAL (helper) = block;
  DECL_SAVED_TREE (helper) = scope ({}, sequence (statements));
  BIND_EXPR_BLOCK (DECL_SAVED_TREE (helper)) = block;

  push_struct_function (helper);
  cfun->function_start_locus = DECL_SOURCE_LOCATION (helper);
  cfun->function_end_locus = DECL_SOURCE_LOCATION (helper);
  pop_cfun ();
}

} // namespace cbc

#include "environment/record.h"

namespace cbc
{

static tree
buffer_type (return_strategy strategy)
{
  /* GCC's manual gives the first.  The second holds a jmp_buf of glibc or musl
     on any target.  */
  constexpr int builtin_words = 5, library_bytes = 768;
  if (strategy != return_strategy::library_setjmp)
    return array_of (ptr_type_node, builtin_words);
  return array_of (long_double_type_node,
                   library_bytes / int_size_in_bytes (long_double_type_node));
}

environment_record::environment_record (tree owner, return_strategy strategy,
                                        int landings)
{
  std::vector<std::pair<const char *, tree>> members
      = { { "chain", ptr_type_node }, { "landing", integer_type_node } };
  tree result = TREE_TYPE (TREE_TYPE (owner));
  if (!VOID_TYPE_P (result))
    members.emplace_back ("value", TYPE_MAIN_VARIANT (result));
  members.emplace_back ("buffers",
                        array_of (buffer_type (strategy), landings));
  m_object
      = make_temporary (owner, make_struct ("__cbc_environment", members));
}

environment_record
environment_record::at (tree pointer) const
{
  tree type = TREE_TYPE (m_object);
  return environment_record (build1 (
      INDIRECT_REF, type, fold_convert (build_pointer_type (type), pointer)));
}

environment_record
environment_record::seen_from (tree helper) const
{
  return at (chain_elements (DECL_ARGUMENTS (helper)).back ());
}

tree
environment_record::field (const char *name) const
{
  for (tree field : chain_elements (TYPE_FIELDS (TREE_TYPE (m_object))))
    if (strcmp (name_of (field), name) == 0)
      return member (m_object, field);
  return NULL_TREE;
}

tree
environment_record::address () const
{
  return fold_convert (ptr_type_node, address_of (unshare_expr (m_object)));
}

tree
environment_record::chain () const
{
  return field ("chain");
}

tree
environment_record::landing () const
{
  return field ("landing");
}

tree
environment_record::value () const
{
  return field ("value");
}

tree
environment_record::buffer (tree number) const
{
  return fold_convert (ptr_type_node,
                       address_of (element (field ("buffers"), number)));
}

} // namespace cbc

#include "trees.h"
#include "hooks.h"

namespace cbc
{

tree
make_list (const trees &values, tree tail)
{
  for (auto value = values.rbegin (); value != values.rend (); ++value)
    tail = tree_cons (NULL_TREE, *value, tail);
  return tail;
}

tree
make_chain (const trees &decls)
{
  tree chain = NULL_TREE;
  for (auto decl = decls.rbegin (); decl != decls.rend (); ++decl)
    {
      DECL_CHAIN (*decl) = chain;
      chain = *decl;
    }
  return chain;
}

trees
chain_elements (tree chain)
{
  trees elements;
  for (; chain; chain = TREE_CHAIN (chain))
    elements.push_back (chain);
  return elements;
}

trees
call_arguments (tree call)
{
  tree *first = CALL_EXPR_ARGP (call);
  return trees (first, first + call_expr_nargs (call));
}

trees
types_of (const trees &values)
{
  trees types;
  for (tree value : values)
    types.push_back (TREE_TYPE (value));
  return types;
}

trees
parameter_types (const_tree function_type)
{
  trees types;
  for (tree item : chain_elements (TYPE_ARG_TYPES (function_type)))
    if (!VOID_TYPE_P (TREE_VALUE (item)))
      types.push_back (TREE_VALUE (item));
  return types;
}

void
add_attribute (tree &attributes, const char *name, tree arguments)
{
  attributes = tree_cons (get_identifier (name), arguments, attributes);
}

namespace
{

struct walker
{
  const std::function<bool (tree &)> &visit;
  std::set<tree> saved_expressions;

  void
  enter (tree &node)
  {
    walk_tree_1 (&node, step, this, nullptr, nullptr);
  }

  /* Return whether GCC is to go on to NODE's operands.  */
  bool
  handle (tree &node)
  {
    if (TYPE_P (node)
        || (TREE_CODE (node) == SAVE_EXPR
            && !saved_expressions.insert (node).second)
        || !visit (node))
      return false;
    if (TREE_CODE (node) == BIND_EXPR)
      enter (BIND_EXPR_BODY (node));
    else if (TREE_CODE (node) != DECL_EXPR)
      return true;
    else if (tree decl = DECL_EXPR_DECL (node); TREE_CODE (decl) == VAR_DECL)
      {
        enter (DECL_SIZE_UNIT (decl));
        enter (DECL_INITIAL (decl));
      }
    return false;
  }

  static tree
  step (tree *node, int *descend, void *self)
  {
    *descend = static_cast<walker *> (self)->handle (*node);
    return NULL_TREE;
  }
};

} // namespace

/* The list may be shared with another declaration.  */
void
drop_attribute (tree &attributes, const char *name)
{
  attributes = remove_attribute (name, copy_list (attributes));
}

void
walk (tree &root, const std::function<bool (tree &)> &visit)
{
  walker{ visit, {} }.enter (root);
}

bool
contains (tree root, const std::function<bool (tree)> &test)
{
  bool found = false;
  walk (root, [&] (tree &node) {
    found = found || test (node);
    return !found;
  });
  return found;
}

tree
integer (int value)
{
  return build_int_cst (integer_type_node, value);
}

tree
string (const char *text)
{
  size_t size = strlen (text) + 1;
  tree constant = build_string (size, text);
  TREE_TYPE (constant) = array_of (char_type_node, size);
  TREE_CONSTANT (constant) = TREE_READONLY (constant) = 1;
  TREE_STATIC (constant) = 1;
  return constant;
}

tree
address_of (tree object)
{
  tree base = get_base_address (object);
  if (base && DECL_P (base))
    TREE_ADDRESSABLE (base) = 1;
  return build_fold_addr_expr (object);
}

tree
member (tree object, tree field)
{
  return build3 (COMPONENT_REF, TREE_TYPE (field), unshare_expr (object),
                 field, NULL_TREE);
}

tree
element (tree array, tree index)
{
  return build4 (ARRAY_REF, TREE_TYPE (TREE_TYPE (array)), array, index,
                 NULL_TREE, NULL_TREE);
}

tree
bytes_of (tree variable, HOST_WIDE_INT offset, tree type)
{
  return build2 (MEM_REF, type, build_fold_addr_expr (variable),
                 build_int_cst (build_pointer_type (char_type_node), offset));
}

tree
compare (tree_code code, tree first, tree second)
{
  return build2 (code, boolean_type_node, first, second);
}

tree
assignment (tree to, tree from)
{
  tree type = TYPE_MAIN_VARIANT (TREE_TYPE (to));
  if (!AGGREGATE_TYPE_P (type) && TYPE_MAIN_VARIANT (TREE_TYPE (from)) != type)
    from = fold_convert (type, from);
  return build2 (MODIFY_EXPR, type, to, from);
}

tree
make_call (location_t location, tree function, const trees &arguments)
{
  if (TREE_CODE (function) == FUNCTION_DECL)
    function = build1 (ADDR_EXPR, build_pointer_type (TREE_TYPE (function)),
                       function);
  tree result = TREE_TYPE (TREE_TYPE (TREE_TYPE (function)));
  return build_call_array_loc (location, result, function, arguments.size (),
                               arguments.data ());
}

bool
is_builtin_call (const_tree node, built_in_function code)
{
  tree callee
      = TREE_CODE (node) == CALL_EXPR ? get_callee_fndecl (node) : NULL_TREE;
  return callee && DECL_BUILT_IN_CLASS (callee) == BUILT_IN_NORMAL
         && DECL_FUNCTION_CODE (callee) == code;
}

tree
sequence (const trees &statements)
{
  tree list = alloc_stmt_list ();
  for (tree statement : statements)
    if (statement)
      append_to_statement_list_force (statement, &list);
  return list;
}

tree
scope (const trees &variables, tree body)
{
  tree bind = build3 (BIND_EXPR, void_type_node, make_chain (variables), body,
                      NULL_TREE);
  TREE_SIDE_EFFECTS (bind) = 1;
  return bind;
}

static tree
changing_asm (const char *text, const char *constraint, const trees &places)
{
  tree outputs = NULL_TREE;
  for (tree place : places)
    outputs = tree_cons (build_tree_list (NULL_TREE, string (constraint)),
                         place, outputs);
  tree statement = build5 (ASM_EXPR, void_type_node, string (text), outputs,
                           NULL_TREE, NULL_TREE, NULL_TREE);
  TREE_SIDE_EFFECTS (statement) = 1;
  return statement;
}

tree
opaque_asm (const char *text, const trees &variables)
{
  tree statement = changing_asm (text, "+r", variables);
  ASM_VOLATILE_P (statement) = 1;
  return statement;
}

tree
forget_contents (tree memory)
{
  return changing_asm ("", "+m", { memory });
}

tree
opaque_pointer (tree function, tree pointer)
{
  tree copy = make_temporary (function, ptr_type_node);
  tree block
      = scope ({ copy }, sequence ({ assignment (copy, pointer),
                                     opaque_asm ("", { copy }), copy }));
  TREE_TYPE (block) = ptr_type_node;
  return block;
}

tree
if_then (tree condition, tree statement)
{
  return build3 (COND_EXPR, void_type_node, condition, statement, NULL_TREE);
}

tree
label_statement (tree label)
{
  return build1 (LABEL_EXPR, void_type_node, label);
}

tree
jump_to (location_t location, tree label)
{
  return build1_loc (location, GOTO_EXPR, void_type_node, label);
}

tree
return_statement (location_t location, tree function, tree value)
{
  tree result = value ? assignment (DECL_RESULT (function), value) : NULL_TREE;
  return build1_loc (location, RETURN_EXPR, void_type_node, result);
}

static tree
make_local (tree function, tree_code code, tree name, tree type)
{
  tree decl = build_decl (function ? DECL_SOURCE_LOCATION (function)
                                   : UNKNOWN_LOCATION,
                          code, name, type);
  DECL_CONTEXT (decl) = function;
  DECL_ARTIFICIAL (decl) = DECL_IGNORED_P (decl) = 1;
  TREE_USED (decl) = 1;
  return decl;
}

/* A variable that we assign to cannot be const, and need not be volatile.  */
static tree
unqualified (tree type)
{
  return TYPE_QUALS (type) ? TYPE_MAIN_VARIANT (type) : type;
}

tree
make_temporary (tree function, tree type)
{
  tree variable
      = make_local (function, VAR_DECL, NULL_TREE, unqualified (type));
  compat::silence_warnings (variable);
  return variable;
}

tree
make_parameter (tree function, tree type, const std::string &name)
{
  tree parameter = make_local (
      function, PARM_DECL, get_identifier (name.c_str ()), unqualified (type));
  DECL_ARG_TYPE (parameter) = TREE_TYPE (parameter);
  return parameter;
}

tree
make_label (tree function, location_t location)
{
  tree label = make_local (function, LABEL_DECL, NULL_TREE, void_type_node);
  DECL_SOURCE_LOCATION (label) = location;
  return label;
}

tree
unsigned_type_of_size (HOST_WIDE_INT bytes)
{
  return build_nonstandard_integer_type (bytes * BITS_PER_UNIT, true);
}

tree
array_of (tree element_type, HOST_WIDE_INT length)
{
  return build_array_type (element_type,
                           build_index_type (size_int (length - 1)));
}

HOST_WIDE_INT
length_of (const_tree array)
{
  HOST_WIDE_INT size = int_size_in_bytes (array);
  return size > 0 ? size / int_size_in_bytes (TREE_TYPE (array)) : 0;
}

tree
make_struct (const char *name,
             const std::vector<std::pair<const char *, tree>> &members)
{
  /* `#pragma pack' and -Wpadded are about the user's structs.  */
  scoped_value<unsigned> unpacked (maximum_field_alignment, 0);
  scoped_value<int> quiet (warn_padded, 0);
  tree fields = NULL_TREE;
  for (auto [member_name, type] : members)
    {
      tree field = build_decl (BUILTINS_LOCATION, FIELD_DECL,
                               get_identifier (member_name), type);
      DECL_CHAIN (field) = fields;
      fields = field;
    }
  tree record = make_node (RECORD_TYPE);
  finish_builtin_struct (record, name, fields, NULL_TREE);
  return record;
}

tree
library_function (const char *name, tree result, const trees &parameters)
{
  return build_fn_decl (
      name,
      build_function_type (result, make_list (parameters, void_list_node)));
}

const char *
name_of (const_tree decl)
{
  return DECL_NAME (decl) ? IDENTIFIER_POINTER (DECL_NAME (decl)) : "";
}

} // namespace cbc

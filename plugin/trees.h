/* Shorthand for reading and building GENERIC.  */

#ifndef CBC_TREES_H
#define CBC_TREES_H

#include "gcc-compat.h"

namespace cbc
{

using trees = std::vector<tree>;

/* Lists.  */

tree make_list (const trees &values, tree tail = NULL_TREE);

/* Link DECLS through DECL_CHAIN and return the first.  */
tree make_chain (const trees &decls);

trees chain_elements (tree chain);
trees call_arguments (tree call);
trees types_of (const trees &values);

/* The types of FUNCTION_TYPE's parameters, without the closing void.  */
trees parameter_types (const_tree function_type);

void add_attribute (tree &attributes, const char *name,
                    tree arguments = NULL_TREE);
void drop_attribute (tree &attributes, const char *name);

/* Call VISIT on each node under ROOT, outermost first, and on a variable's
   initializer where it is declared.  If VISIT returns false, what is under
   that node is left out.  Nested functions are not entered.  */
void walk (tree &root, const std::function<bool (tree &)> &visit);

/* Whether TEST holds for any node that `walk' would visit.  */
bool contains (tree root, const std::function<bool (tree)> &test);

/* Expressions and statements.  */

tree integer (int value);
tree string (const char *text);
tree address_of (tree object);
tree member (tree object, tree field);
tree element (tree array, tree index);
tree compare (tree_code code, tree first, tree second);
tree assignment (tree to, tree from);
tree make_call (location_t location, tree function, const trees &arguments);

/* Return VARIABLE's bytes from OFFSET on, as a TYPE that may alias any other.
   This does not mark it as having its address taken.  */
tree bytes_of (tree variable, HOST_WIDE_INT offset, tree type);

bool is_builtin_call (const_tree node, built_in_function code);

/* Return the statements in order, leaving out any that is null.  */
tree sequence (const trees &statements);

/* Return BODY with VARIABLES in scope.  */
tree scope (const trees &variables, tree body);

/* Return a volatile asm statement that claims to change VARIABLES.  */
tree opaque_asm (const char *text, const trees &variables);

/* Return an asm statement that claims to change MEMORY, and no more.  */
tree forget_contents (tree memory);

/* Return POINTER, in FUNCTION, in a way that GCC cannot see through.  */
tree opaque_pointer (tree function, tree pointer);

tree if_then (tree condition, tree statement);
tree label_statement (tree label);
tree jump_to (location_t location, tree label);

/* Return from FUNCTION with VALUE, which is null if FUNCTION is void.  */
tree return_statement (location_t location, tree function, tree value);

/* Whether STATEMENT is the scope of a variable that has a cleanup.  */
inline bool
is_cleanup_scope (const_tree statement)
{
  return TREE_CODE (statement) == TRY_FINALLY_EXPR;
}

/* Declarations.  */

/* Return a variable of FUNCTION's that no diagnostic or debugger mentions.  */
tree make_temporary (tree function, tree type);

tree make_parameter (tree function, tree type, const std::string &name);
tree make_label (tree function, location_t location);

tree unsigned_type_of_size (HOST_WIDE_INT bytes);
tree array_of (tree element_type, HOST_WIDE_INT length);

/* Return how many elements an ARRAY type has; none if they have no fixed size,
 * or no size.  */
HOST_WIDE_INT length_of (const_tree array);

/* Return a struct with the given members.  */
tree make_struct (const char *name,
                  const std::vector<std::pair<const char *, tree>> &members);

/* Return the declaration of a C library function.  */
tree library_function (const char *name, tree result, const trees &parameters);

const char *name_of (const_tree decl);

} // namespace cbc

#endif

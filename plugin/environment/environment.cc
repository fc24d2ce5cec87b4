/* `__environment' points to a record in the C function's frame.  `__return' is
   a segment, written for that function, which stores its value in the record
   and gets to a landing in the function that returns the value.

   There is a landing at the top of the function and one in the scope of each
   cleanup, and the record says which is the innermost.  So the return runs
   just the cleanups that are due.  The strategies differ in how they get
   there:

     setjmp   the C library's _setjmp and _longjmp;
     nested   a nested function that does a non-local goto;
     native   GCC's built-in setjmp and longjmp, but only as the last resort.
              If the function's own goto started the running chain, `__return'
              just ends that chain.  It knows by the frame address, which all
              segments of a chain share and no other live chain has.  */

#include "environment/environment.h"
#include "environment/helpers.h"
#include "segment.h"
#include "syntax/syntax.h"

namespace cbc
{

namespace
{

/* GCC's manual gives the first.  The second holds a jmp_buf of glibc or musl
   on any target.  */
constexpr int builtin_buffer_words = 5;
constexpr int library_buffer_bytes = 768;

return_strategy
choose_strategy ()
{
  /* ThreadSanitizer follows only the library's longjmp.  */
  return compat::sanitizes_threads () ? return_strategy::library_setjmp
                                      : settings ().strategy;
}

tree
array_of (tree element, int length)
{
  return build_array_type (element, build_index_type (size_int (length - 1)));
}

tree
equal (tree first, tree second)
{
  return build2 (EQ_EXPR, boolean_type_node, first, second);
}

tree
is_nonzero (tree value)
{
  return build2 (NE_EXPR, boolean_type_node, value,
                 build_zero_cst (TREE_TYPE (value)));
}

/* A scope with a cleanup, and the number of the landing around it.  */
struct cleanup_scope
{
  tree statement;
  int outer_landing;
};

/* Add the scopes under ROOT to FOUND.  Scope N has landing N + 1.  */
void
find_cleanup_scopes (tree &root, int landing,
                     std::vector<cleanup_scope> &found)
{
  walk (root, [&] (tree &node) {
    if (!is_cleanup_scope (node))
      return !compat::is_parallel_construct (node);
    found.push_back ({ node, landing });
    find_cleanup_scopes (TREE_OPERAND (node, 0), found.size (), found);
    return false;
  });
}

class environment
{
public:
  explicit environment (parsed_function &function)
      : m_function (function), m_owner (function.decl),
        m_location (DECL_SOURCE_LOCATION (m_owner)),
        m_signature (return_segment_type (m_owner))
  {
    find_cleanup_scopes (DECL_SAVED_TREE (m_owner), 0, m_scopes);
    m_record = make_temporary (m_owner, make_record_type ());
    if (m_strategy == return_strategy::nested)
      for (size_t i = 0; i <= m_scopes.size (); i++)
        m_labels.push_back (make_label (m_owner, m_location));
  }

  trees helpers;

  void
  expand ()
  {
    replace_names (make_return_segment ());
    if (m_strategy == return_strategy::native)
      for (goto_site &site : m_function.gotos)
        if (site.targets_segment ())
          record_chain (site);
    add_landings ();
  }

private:
  enum field_index
  {
    /* The frame address of the chain that the owner is running, or null.  */
    chain_field,
    landing_field,
    buffers_field,
    value_field
  };

  bool
  has_value () const
  {
    return parameter_types (m_signature).size () > 1;
  }

  tree
  make_record_type () const
  {
    tree buffer = array_of (ptr_type_node, builtin_buffer_words);
    if (m_strategy == return_strategy::library_setjmp)
      buffer = array_of (long_double_type_node,
                         library_buffer_bytes
                             / int_size_in_bytes (long_double_type_node));
    return make_struct (
        "__cbc_environment",
        { { "chain", ptr_type_node },
          { "landing", integer_type_node },
          { "buffers", array_of (buffer, m_scopes.size () + 1) },
          { "value", parameter_types (m_signature).front () } });
  }

  tree
  field (tree record, field_index index) const
  {
    return member (record,
                   chain_elements (TYPE_FIELDS (TREE_TYPE (m_record)))[index]);
  }

  /* The record as a helper sees it, through its last parameter.  */
  tree
  record_in (tree helper) const
  {
    tree type = TREE_TYPE (m_record);
    tree pointer = chain_elements (DECL_ARGUMENTS (helper)).back ();
    return build1 (INDIRECT_REF, type,
                   fold_convert (build_pointer_type (type), pointer));
  }

  tree
  record_address () const
  {
    return fold_convert (ptr_type_node, address_of (m_record));
  }

  /* Return POINTER in a way that GCC cannot see through.  */
  tree
  hidden (tree pointer) const
  {
    tree copy = make_temporary (m_owner, ptr_type_node);
    tree block
        = scope ({ copy }, sequence ({ assignment (copy, pointer),
                                       opaque_asm ("", { copy }), copy }));
    TREE_TYPE (block) = ptr_type_node;
    return block;
  }

  tree
  current_landing (tree record) const
  {
    return m_scopes.empty () ? integer (0) : field (record, landing_field);
  }

  tree
  set_landing (int landing) const
  {
    return m_scopes.empty () ? NULL_TREE
                             : assignment (field (m_record, landing_field),
                                           integer (landing));
  }

  tree
  buffer_address (tree record, tree landing) const
  {
    tree buffers = field (record, buffers_field);
    tree buffer = build4 (ARRAY_REF, TREE_TYPE (TREE_TYPE (buffers)), buffers,
                          landing, NULL_TREE, NULL_TREE);
    return fold_convert (ptr_type_node, address_of (buffer));
  }

  tree
  value () const
  {
    return has_value () ? field (m_record, value_field) : NULL_TREE;
  }

  tree
  call_builtin (built_in_function code, const trees &arguments) const
  {
    return make_call (m_location, compat::builtin (code), arguments);
  }

  tree
  add_helper (const std::string &role, location_t location, tree result,
              const trees &parameters)
  {
    helpers.push_back (
        declare_helper (m_owner, role, location, result, parameters));
    return helpers.back ();
  }

  /* The three ways from RECORD's `__return' to the landing.  */

  tree
  leave_by_library (tree record) const
  {
    tree function = library_function ("_longjmp", void_type_node,
                                      { ptr_type_node, integer_type_node });
    TREE_THIS_VOLATILE (function) = 1;
    return make_call (
        m_location, function,
        { buffer_address (record, current_landing (record)), integer (1) });
  }

  tree
  leave_by_nonlocal_goto (tree record) const
  {
    trees choices;
    for (size_t i = 1; i < m_labels.size (); i++)
      choices.push_back (
          if_then (equal (current_landing (record), integer (i)),
                   jump_to (m_location, m_labels[i])));
    choices.push_back (jump_to (m_location, m_labels[0]));
    return sequence (choices);
  }

  tree
  leave_natively (tree record)
  {
    /* Apart, so that the quick way out needs no frame.  */
    tree unwind = add_helper ("unwind", m_location, TREE_TYPE (m_signature),
                              { ptr_type_node });
    tree inner = record_in (unwind);
    tree buffer = buffer_address (inner, current_landing (inner));
    define_helper (
        unwind, { call_builtin (BUILT_IN_LONGJMP, { buffer, integer (1) }) });

    tree is_other_chain
        = build2 (NE_EXPR, boolean_type_node, field (record, chain_field),
                  call_builtin (BUILT_IN_DWARF_CFA, {}));
    tree argument = fold_convert (ptr_type_node, address_of (record));
    tree rarely = call_builtin (
        BUILT_IN_EXPECT,
        { fold_convert (long_integer_type_node, is_other_chain),
          build_zero_cst (long_integer_type_node) });
    return if_then (is_nonzero (rarely),
                    make_goto (make_call (m_location, unwind, { argument })));
  }

  tree
  make_return_segment ()
  {
    tree segment = add_helper ("return", m_location, TREE_TYPE (m_signature),
                               parameter_types (m_signature));
    tree record = record_in (segment);
    trees body;
    if (has_value ())
      body.push_back (
          assignment (field (record, value_field), DECL_ARGUMENTS (segment)));
    switch (m_strategy)
      {
      case return_strategy::native:
        body.push_back (leave_natively (record));
        break;
      case return_strategy::library_setjmp:
        body.push_back (leave_by_library (record));
        break;
      case return_strategy::nested:
        DECL_CONTEXT (segment) = m_owner;
        DECL_STATIC_CHAIN (segment) = 1;
        /* Some versions of GCC crash comparing non-local labels.  */
        add_attribute (DECL_ATTRIBUTES (segment), "no_icf");
        body.push_back (leave_by_nonlocal_goto (record));
        break;
      }
    define_helper (segment, body);
    return segment;
  }

  void
  replace_names (tree return_segment)
  {
    walk (DECL_SAVED_TREE (m_owner), [&] (tree &node) {
      special_name name = classify_name (node);
      /* A program may leave it in a global, and GCC would say it dangles.  */
      if (name == special_name::environment)
        node = hidden (record_address ());
      else if (name == special_name::return_segment)
        node = build_fold_addr_expr (return_segment);
      return true;
    });
  }

  /* Make SITE go to its target through a segment that records the chain's
     frame address.  The target is usually inlined there.  */
  void
  record_chain (goto_site &site)
  {
    tree target = get_callee_fndecl (site.call);
    if (target && decl_function_context (target))
      return;

    trees arguments = call_arguments (site.call);
    size_t count = arguments.size ();
    if (!target)
      arguments.push_back (CALL_EXPR_FN (site.call));
    arguments.push_back (record_address ());
    /* A pointer's type may mention the owner's variables.  */
    for (tree &argument : arguments)
      if (variably_modified_type_p (TREE_TYPE (argument), NULL_TREE))
        argument = fold_convert (ptr_type_node, argument);

    tree entry
        = add_helper ("goto" + std::to_string (helpers.size ()), site.location,
                      TREE_TYPE (m_signature), types_of (arguments));
    trees parameters = chain_elements (DECL_ARGUMENTS (entry));
    if (!target)
      target
          = fold_convert (build_pointer_type (m_signature), parameters[count]);
    parameters.resize (count);
    define_helper (
        entry,
        { assignment (field (record_in (entry), chain_field),
                      make_call (site.location,
                                 compat::builtin (BUILT_IN_DWARF_CFA), {})),
          make_goto (make_call (site.location, target, parameters)) });

    site.call = make_call (site.location, entry, arguments);
    TREE_OPERAND (site.statement, 1) = site.call;
    site.result = value ();
    if (has_value ())
      site.before
          = assignment (value (), build_zero_cst (TREE_TYPE (value ())));
    /* A cleanup may start another chain at the same depth.  */
    if (!m_scopes.empty ())
      site.after = forget_chain ();
  }

  tree
  forget_chain () const
  {
    return m_strategy == return_strategy::native
               ? assignment (field (m_record, chain_field), null_pointer_node)
               : NULL_TREE;
  }

  /* Return the statements that set up landing NUMBER.  */
  tree
  make_landing (int number) const
  {
    tree leave
        = sequence ({ m_scopes.empty () ? NULL_TREE : forget_chain (),
                      return_statement (m_location, m_owner, value ()) });
    if (m_strategy == return_strategy::nested)
      return sequence (
          { if_then (boolean_false_node,
                     sequence ({ label_statement (m_labels[number]), leave })),
            set_landing (number) });

    tree function = compat::builtin (BUILT_IN_SETJMP);
    if (m_strategy == return_strategy::library_setjmp)
      {
        function = library_function ("_setjmp", integer_type_node,
                                     { ptr_type_node });
        DECL_IS_RETURNS_TWICE (function) = 1;
      }
    tree call = make_call (m_location, function,
                           { buffer_address (m_record, integer (number)) });
    return sequence (
        { if_then (is_nonzero (call), leave), set_landing (number) });
  }

  /* Keep the variable of CLEANUP in memory, where longjmp leaves it alone.  */
  tree
  expose_variable (tree cleanup) const
  {
    if (TREE_CODE (cleanup) != CALL_EXPR)
      return NULL_TREE;
    return hidden (unshare_expr (CALL_EXPR_ARG (cleanup, 0)));
  }

  void
  add_landings ()
  {
    int number = 0;
    for (const cleanup_scope &inner : m_scopes)
      {
        tree &body = TREE_OPERAND (inner.statement, 0);
        tree &cleanup = TREE_OPERAND (inner.statement, 1);
        body = sequence (
            { expose_variable (cleanup), make_landing (++number), body });
        cleanup = sequence ({ set_landing (inner.outer_landing), cleanup });
      }
    tree &body = DECL_SAVED_TREE (m_owner);
    body = scope ({ m_record },
                  sequence ({ forget_chain (), make_landing (0), body }));
    mark_as_having_landings (m_owner);
    /* GCC cannot copy a function that can be jumped into.  */
    DECL_DISREGARD_INLINE_LIMITS (m_owner) = 0;
    DECL_ATTRIBUTES (m_owner) = remove_attribute (
        "always_inline", copy_list (DECL_ATTRIBUTES (m_owner)));
  }

  parsed_function &m_function;
  tree m_owner;
  location_t m_location;
  /* The type of the segment that `__return' points to.  */
  tree m_signature;
  return_strategy m_strategy = choose_strategy ();
  std::vector<cleanup_scope> m_scopes;
  tree m_record;
  /* The landings, under the nested strategy.  */
  trees m_labels;
};

bool
uses_environment (tree function)
{
  bool found = false;
  walk (DECL_SAVED_TREE (function), [&] (tree &node) {
    found = found || is_environment_name (node);
    return !found;
  });
  return found;
}

} // namespace

trees
expand_environment (parsed_function &function)
{
  if (!uses_environment (function.decl))
    return {};
  environment expansion (function);
  expansion.expand ();
  return expansion.helpers;
}

} // namespace cbc

/* `__return' is a segment, written for one C function, that stores its value
   in the record which `__environment' points to and unwinds to a landing.

   The native strategy unwinds only as the last resort.  If the function's own
   goto started the running chain, `__return' just ends that chain.  It knows
   by the frame address, which all segments of a chain share and no other live
   chain has.  */

#include "environment/environment.h"
#include "environment/helpers.h"
#include "environment/landings.h"
#include "segment.h"
#include "syntax/syntax.h"

namespace cbc
{

namespace
{

return_strategy
choose_strategy ()
{
  /* ThreadSanitizer follows only the library's longjmp.  */
  return compat::sanitizes_threads () ? return_strategy::library_setjmp
                                      : settings ().strategy;
}

tree
frame_address (location_t location)
{
  return make_call (location, compat::builtin (BUILT_IN_DWARF_CFA), {});
}

tree
rarely (location_t location, tree condition)
{
  tree zero = build_zero_cst (long_integer_type_node);
  return compare (
      NE_EXPR,
      make_call (location, compat::builtin (BUILT_IN_EXPECT),
                 { fold_convert (long_integer_type_node, condition), zero }),
      zero);
}

/* Whether a chain can jump back into FUNCTION by other means than `__return',
   which would leave the record of it behind.  */
bool
can_abandon_chains (const parsed_function &function)
{
  return !function.nested.empty ()
         || contains (DECL_SAVED_TREE (function.decl), [] (tree node) {
              return TREE_CODE (node) == CALL_EXPR
                     && ((call_expr_flags (node) & ECF_RETURNS_TWICE)
                         || is_builtin_call (node, BUILT_IN_SETJMP));
            });
}

class environment
{
public:
  explicit environment (parsed_function &function)
      : m_function (function), m_owner (function.decl),
        m_signature (return_segment_type (m_owner)),
        m_landings (m_owner, choose_strategy ())
  {
  }

  trees helpers;

  void
  expand ()
  {
    replace_names (make_return_segment ());
    if (is_native () && !can_abandon_chains (m_function))
      for (goto_site &site : m_function.gotos)
        if (site.targets_segment ())
          record_chain (site);
    m_landings.install ();
  }

private:
  static bool
  is_native ()
  {
    return choose_strategy () == return_strategy::native;
  }

  tree
  add_segment (const std::string &role, location_t location,
               const trees &parameters)
  {
    helpers.push_back (declare_helper (m_owner, role, location,
                                       TREE_TYPE (m_signature), parameters));
    return helpers.back ();
  }

  /* Return the statement with which SEGMENT keeps the value that it is given
     for the owner, or null if there is none.  */
  tree
  keep_value (tree segment) const
  {
    tree place = m_landings.record ().seen_from (segment).value ();
    return place ? assignment (place, DECL_ARGUMENTS (segment)) : NULL_TREE;
  }

  tree
  make_return_segment ()
  {
    location_t location = DECL_SOURCE_LOCATION (m_owner);
    trees types = parameter_types (m_signature);
    tree segment = add_segment ("return", location, types);
    if (!is_native ())
      {
        define_helper (segment, { keep_value (segment),
                                  m_landings.unwind_from (segment) });
        return segment;
      }

    /* With the unwinding in another segment, the quick way needs no frame.  */
    tree unwind = add_segment ("unwind", location, types);
    define_helper (unwind, { m_landings.unwind_from (unwind) });
    mark_as_helper (unwind, helper_role::unwind, m_owner);
    tree is_other_chain
        = compare (NE_EXPR, m_landings.record ().seen_from (segment).chain (),
                   frame_address (location));
    tree call = make_call (location, unwind,
                           chain_elements (DECL_ARGUMENTS (segment)));
    define_helper (segment, { keep_value (segment),
                              if_then (rarely (location, is_other_chain),
                                       make_goto (call)) });
    mark_as_helper (segment, helper_role::exit, m_owner);
    return segment;
  }

  void
  replace_names (tree return_segment) const
  {
    tree pointer = make_temporary (m_owner, ptr_type_node);
    tree &body = DECL_SAVED_TREE (m_owner);
    walk (body, [&] (tree &node) {
      special_name name = classify_name (node);
      if (name == special_name::environment)
        node = pointer;
      else if (name == special_name::return_segment)
        node = build_fold_addr_expr (return_segment);
      return true;
    });
    /* A program may leave it in a global, and GCC would say that it dangles.
     */
    tree address = opaque_pointer (m_owner, m_landings.record ().address ());
    body = scope ({ pointer },
                  sequence ({ assignment (pointer, address), body }));
  }

  /* Return a call that does what SITE's does, by way of a segment that records
     the chain's frame address.  The target is usually inlined there.  */
  tree
  call_through_entry (const goto_site &site)
  {
    tree target = get_callee_fndecl (site.call);
    /* A nested segment cannot be named from outside.  */
    if (target && decl_function_context (target))
      target = NULL_TREE;
    trees arguments = call_arguments (site.call);
    size_t count = arguments.size ();
    if (!target)
      arguments.push_back (CALL_EXPR_FN (site.call));
    arguments.push_back (m_landings.record ().address ());
    /* A pointer's type may mention the owner's variables.  */
    for (tree &argument : arguments)
      if (variably_modified_type_p (TREE_TYPE (argument), NULL_TREE))
        argument = fold_convert (ptr_type_node, argument);

    tree entry = add_segment ("goto" + std::to_string (helpers.size ()),
                              site.location, types_of (arguments));
    trees parameters = chain_elements (DECL_ARGUMENTS (entry));
    /* Without a prototype, the arguments keep the types that they have.  */
    if (!target)
      {
        target = fold_convert (build_pointer_type (build_function_type (
                                   TREE_TYPE (m_signature), NULL_TREE)),
                               parameters[count]);
        mark_as_helper (entry, helper_role::relay, m_owner);
      }
    parameters.resize (count);
    define_helper (
        entry, { assignment (m_landings.record ().seen_from (entry).chain (),
                             frame_address (site.location)),
                 make_goto (make_call (site.location, target, parameters)) });
    mark_as_helper (entry, helper_role::entry, m_owner);
    return make_call (site.location, entry, arguments);
  }

  void
  record_chain (goto_site &site)
  {
    const environment_record &record = m_landings.record ();
    TREE_OPERAND (site.statement, 1) = site.call = call_through_entry (site);
    site.result = record.value ();
    if (site.result)
      site.before = assignment (record.value (),
                                build_zero_cst (TREE_TYPE (site.result)));
    /* A cleanup may start another chain at the same depth.  */
    if (m_function.has_cleanups)
      site.after = assignment (record.chain (), null_pointer_node);
    /* Unwinding may yet be made to come here, so GCC must not work out the
       value from the paths that return.  */
    else if (site.result)
      site.after = forget_contents (record.value ());
  }

  parsed_function &m_function;
  tree m_owner;
  /* The type of the segment that `__return' points to.  */
  tree m_signature;
  landings m_landings;
};

} // namespace

trees
expand_environment (parsed_function &function)
{
  if (!contains (DECL_SAVED_TREE (function.decl), is_environment_name))
    return {};
  environment expansion (function);
  expansion.expand ();
  return expansion.helpers;
}

} // namespace cbc

/* Lower gotos and calls.  In a segment,

     { ... goto next (a, b); ... }
   becomes
     { ... t1 = a; t2 = b; goto leave; ... }  return;
     leave: next (t1, t2); return;

   The arguments are evaluated where they stand, GCC leaves the scopes as it
   does for any goto, running cleanups and freeing arrays, and the call is made
   with nothing left to do after it.

   In a C function the call stays where it is, and so do the locals.  */

#include "convention/splitting.h"
#include "debugging/debugging.h"
#include "lowering/lowering.h"
#include "segment.h"

namespace cbc
{

namespace
{

/* A call whose operands have been evaluated.  */
struct evaluated_call
{
  /* The statements that evaluate them, and the variables that these set.  */
  trees statements, variables;
  tree target;
  trees arguments;
};

/* Return CALL's arguments in the types of its prototype.  For some targets the
   parser widens them, and a chain would then do so again at every step.  */
trees
unwidened_arguments (tree call)
{
  trees arguments = call_arguments (call);
  trees types = parameter_types (TREE_TYPE (TREE_TYPE (CALL_EXPR_FN (call))));
  for (size_t i = 0; i < std::min (arguments.size (), types.size ()); i++)
    if (INTEGRAL_TYPE_P (types[i]))
      arguments[i] = fold_convert (TYPE_MAIN_VARIANT (types[i]), arguments[i]);
  return arguments;
}

/* Return a lowered call to the segment that CALL names.  */
tree
call_segment (location_t location, const evaluated_call &call)
{
  chain_abi abi = settings ().abi;
  splitter arguments (abi);
  trees values, types;
  bool has_members = false;
  for (tree argument : call.arguments)
    {
      has_members = has_members || AGGREGATE_TYPE_P (TREE_TYPE (argument));
      for (const piece &part : arguments.split (argument))
        {
          values.push_back (part.value ());
          types.push_back (part.declared_type ());
          /* C allows passing a struct that is only partly set.  */
          if (part.place != argument)
            compat::silence_warnings (values.back ());
        }
    }

  tree pointer = build_pointer_type (
      make_lowered_segment_type (make_list (types, void_list_node), abi));
  tree target
      = TREE_CODE (call.target) == ADDR_EXPR
            ? build1 (ADDR_EXPR, pointer, TREE_OPERAND (call.target, 0))
            : build1 (NOP_EXPR, pointer, call.target);
  tree lowered = make_call (location, target, values);
  if (has_members)
    compat::silence_warnings (lowered);
  note_segment_call (get_callee_fndecl (lowered));
  return lowered;
}

class call_lowerer
{
public:
  explicit call_lowerer (const parsed_function &function)
      : m_function (function), m_decl (function.decl)
  {
  }

  void
  lower ()
  {
    for (const goto_site &site : m_function.gotos)
      site.replace_with (is_segment (m_decl) ? leave_segment (site)
                                             : leave_c_function (site));
    tree &body = DECL_SAVED_TREE (m_decl);
    walk (body, [this] (tree &node) {
      if (is_segment_call (node))
        node = start_chain (EXPR_LOCATION (node), node);
      /* Inlined into its starter, a segment would see another frame.  */
      else if (is_segment (m_decl)
               && is_builtin_call (node, BUILT_IN_FRAME_ADDRESS)
               && !DECL_DISREGARD_INLINE_LIMITS (m_decl))
        DECL_UNINLINABLE (m_decl) = 1;
      return true;
    });
    if (m_exits.empty ())
      return;

    location_t end = DECL_STRUCT_FUNCTION (m_decl)->function_end_locus;
    body = scope (m_outer_variables,
                  sequence ({ body, return_statement (end, m_decl, NULL_TREE),
                              sequence (m_exits) }));
  }

private:
  /* Whether OPERAND can be used as it is, after all scopes have been left if
     LEAVES_SCOPES.  A struct is not copied if that can be helped.  */
  bool
  stays_valid (tree operand, bool leaves_scopes) const
  {
    if (!AGGREGATE_TYPE_P (TREE_TYPE (operand)))
      return TREE_CODE (operand) == INTEGER_CST
             && is_word (TREE_TYPE (operand));
    if (!DECL_P (operand) || TREE_THIS_VOLATILE (operand))
      return false;
    return !leaves_scopes
           || (!m_function.has_cleanups
               && (TREE_CODE (operand) == PARM_DECL || is_global_var (operand)
                   || m_outlasting.count (operand)));
  }

  /* If ARGUMENT is a large local struct, have it live in a variable of the
     outermost scope, which saves copying it to one.  */
  void
  prolong (tree argument)
  {
    constexpr int large = 64;
    if (TREE_CODE (argument) != VAR_DECL || is_global_var (argument)
        || DECL_CONTEXT (argument) != m_decl || TREE_THIS_VOLATILE (argument)
        || DECL_HAS_VALUE_EXPR_P (argument) || DECL_USER_ALIGN (argument)
        || !AGGREGATE_TYPE_P (TREE_TYPE (argument))
        || int_size_in_bytes (TREE_TYPE (argument)) <= large
        || m_function.has_cleanups || flag_openmp
        || compat::initializes_all_locals ()
        || !travels_whole (splitter (settings ().abi).split (argument),
                           argument))
      return;
    tree home = make_temporary (m_decl, TREE_TYPE (argument));
    TREE_ADDRESSABLE (home) = TREE_ADDRESSABLE (argument);
    SET_DECL_VALUE_EXPR (argument, home);
    DECL_HAS_VALUE_EXPR_P (argument) = 1;
    m_outer_variables.push_back (home);
    m_outlasting.insert (argument);
  }

  evaluated_call
  evaluate (location_t location, tree call, bool leaves_scopes)
  {
    evaluated_call result{};
    auto keep = [&] (tree operand) {
      if (stays_valid (operand, leaves_scopes))
        return operand;
      /* The variable outlives any that an array's length may mention.  */
      tree type = variably_modified_type_p (TREE_TYPE (operand), NULL_TREE)
                          && POINTER_TYPE_P (TREE_TYPE (operand))
                      ? ptr_type_node
                      : TREE_TYPE (operand);
      tree variable = make_temporary (m_decl, type);
      result.variables.push_back (variable);
      result.statements.push_back (assignment (variable, operand));
      SET_EXPR_LOCATION (result.statements.back (), location);
      return variable;
    };

    result.target = CALL_EXPR_FN (call);
    tree stripped = tree_strip_nop_conversions (result.target);
    if (TREE_CODE (stripped) != ADDR_EXPR
        || TREE_CODE (TREE_OPERAND (stripped, 0)) != FUNCTION_DECL)
      result.target = keep (result.target);
    else if (is_segment_call (call) && is_segment (TREE_OPERAND (stripped, 0)))
      result.target = stripped;
    for (tree argument : is_segment_call (call) ? unwidened_arguments (call)
                                                : call_arguments (call))
      result.arguments.push_back (keep (argument));
    return result;
  }

  /* Return statements that run the chain that CALL starts, after BEFORE.  The
     first marker is still there if GCC finds that the chain never ends.  */
  tree
  start_chain (location_t location, tree call, tree before = NULL_TREE)
  {
    mark_as_starter (m_decl);
    evaluated_call evaluated = evaluate (location, call, false);
    return scope (evaluated.variables,
                  sequence ({ sequence (evaluated.statements), before,
                              opaque_asm (start_marker, {}),
                              call_segment (location, evaluated),
                              opaque_asm (start_marker, {}) }));
  }

  /* Return EXPRESSION, which is C, as a statement that GCC does not warn of.
   */
  tree
  discard (tree expression) const
  {
    tree type = TREE_TYPE (expression);
    if (TREE_CODE (expression) != CALL_EXPR || !has_fixed_size (type)
        || VOID_TYPE_P (type))
      return expression;
    tree result = make_temporary (m_decl, type);
    return scope ({ result }, assignment (result, expression));
  }

  tree
  leave_c_function (const goto_site &site)
  {
    tree trace = trace_goto (m_decl, site);
    tree chain = site.targets_segment ()
                     ? start_chain (site.location, site.call,
                                    sequence ({ trace, site.before }))
                     : sequence ({ trace, discard (site.call) });

    tree type = TREE_TYPE (DECL_RESULT (m_decl));
    tree result = site.result;
    if (!result && !VOID_TYPE_P (type))
      result = build_zero_cst (type);
    tree leave
        = TREE_THIS_VOLATILE (m_decl)
              ? make_call (site.location, compat::builtin (BUILT_IN_TRAP), {})
              : return_statement (site.location, m_decl, result);
    return sequence ({ chain, site.after, leave });
  }

  tree
  leave_segment (const goto_site &site)
  {
    tree finish = return_statement (site.location, m_decl, NULL_TREE);
    tree trace = trace_goto (m_decl, site);
    /* Without cleanups, nothing can tell when a C function is called.  Left in
       place, it keeps the checks that GCC makes on built-in functions.  */
    if (TREE_CODE (site.call) != CALL_EXPR
        || (!site.targets_segment () && !m_function.has_cleanups))
      return sequence ({ trace, discard (site.call), finish });

    if (optimize)
      for (tree argument : call_arguments (site.call))
        prolong (argument);
    evaluated_call evaluated = evaluate (site.location, site.call, true);
    m_outer_variables.insert (m_outer_variables.end (),
                              evaluated.variables.begin (),
                              evaluated.variables.end ());
    tree call = site.targets_segment ()
                    ? call_segment (site.location, evaluated)
                    : discard (make_call (
                        site.location,
                        fold_convert (TREE_TYPE (CALL_EXPR_FN (site.call)),
                                      evaluated.target),
                        evaluated.arguments));
    /* The variables have left their scopes only because we moved the call.  */
    if (TREE_CODE (call) == CALL_EXPR)
      compat::silence_dangling_pointers (call);
    tree label = make_label (m_decl, site.location);
    m_exits.push_back (
        sequence ({ label_statement (label), trace, call, finish }));
    return sequence (
        { sequence (evaluated.statements), jump_to (site.location, label) });
  }

  const parsed_function &m_function;
  tree m_decl;
  /* What goes around and after a segment's own body.  */
  trees m_outer_variables, m_exits;
  std::set<tree> m_outlasting;
};

} // namespace

void
lower_calls (const parsed_function &function)
{
  call_lowerer (function).lower ();
}

} // namespace cbc

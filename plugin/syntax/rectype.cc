/* Give `__rectype' its meaning.  The parser sees a placeholder type, which is
   replaced here once the struct or segment that it stands for is known.

   A struct may point to itself, but GCC would loop on a function type that
   did.  So the segment type  F = __code (int, __rectype *)  becomes

     F = __code (int, R *)      R = __code (int, union { R *; })

   where the cycle passes through a union, at which GCC's walks stop.  C makes
   a parameter of transparent union type compatible with its member, so F and R
   are compatible.  R is only ever seen inside F: a variable or parameter that
   is declared with `__rectype' gets F.  */

#include "segment.h"
#include "syntax/syntax.h"
#include "trees.h"

namespace cbc
{

namespace
{

constexpr char placeholder_attribute[] = "cbc rectype";

/* Whether a placeholder has been met.  Until then there is nothing to do.  */
bool placeholder_seen;

bool
is_placeholder (const_tree type)
{
  return TYPE_P (type)
         && lookup_attribute (placeholder_attribute, TYPE_ATTRIBUTES (type));
}

bool
is_derived (const_tree type)
{
  return !is_placeholder (type)
         && (TREE_CODE (type) == POINTER_TYPE || TREE_CODE (type) == ARRAY_TYPE
             || TREE_CODE (type) == FUNCTION_TYPE);
}

/* Return what TYPE's pointers, arrays and function results lead to.  */
tree
base_of (tree type)
{
  while (is_derived (type))
    type = TREE_TYPE (type);
  return type;
}

/* Return the outermost function type in TYPE, or null.  */
tree
function_in (tree type)
{
  for (; is_derived (type); type = TREE_TYPE (type))
    if (TREE_CODE (type) == FUNCTION_TYPE)
      return type;
  return NULL_TREE;
}

/* Whether TEST holds for TYPE or a type that it is derived from.  */
template <class Test>
bool
any_part (tree type, Test test)
{
  if (test (type))
    return true;
  if (!is_derived (type))
    return false;
  if (TREE_CODE (type) == FUNCTION_TYPE)
    for (tree parameter : parameter_types (type))
      if (any_part (parameter, test))
        return true;
  return any_part (TREE_TYPE (type), test);
}

bool
has_placeholder (tree type)
{
  return any_part (type, is_placeholder);
}

tree substitute (tree type, tree meaning);

tree
substitute_in_parameter (tree type, tree meaning)
{
  type = substitute (type, meaning);
  return TREE_CODE (type) == FUNCTION_TYPE ? build_pointer_type (type) : type;
}

/* Return FUNCTION's list of parameter types, with CHANGE applied to each that
   has a placeholder.  */
template <class Change>
tree
change_parameters (tree function, Change change)
{
  if (!prototype_p (function))
    return NULL_TREE;
  trees types = parameter_types (function);
  for (tree &type : types)
    if (has_placeholder (type))
      type = change (type);
  return make_list (types, stdarg_p (function) ? NULL_TREE : void_list_node);
}

/* Return TYPE with MEANING for each placeholder.  */
tree
substitute (tree type, tree meaning)
{
  if (!has_placeholder (type))
    return type;
  if (is_placeholder (type))
    return TREE_CODE (meaning) == FUNCTION_TYPE
               ? meaning
               : build_qualified_type (meaning, TYPE_QUALS (type));

  tree inner = substitute (TREE_TYPE (type), meaning);
  if (TREE_CODE (type) == POINTER_TYPE)
    return build_qualified_type (build_pointer_type (inner),
                                 TYPE_QUALS (type));
  if (TREE_CODE (inner) == FUNCTION_TYPE)
    {
      error ("%<__rectype%> must be behind a pointer here");
      inner = build_pointer_type (inner);
    }
  if (TREE_CODE (type) == ARRAY_TYPE)
    return build_array_type (inner, TYPE_DOMAIN (type));
  tree parameters = change_parameters (type, [=] (tree parameter) {
    return substitute_in_parameter (parameter, meaning);
  });
  return build_type_attribute_variant (build_function_type (inner, parameters),
                                       TYPE_ATTRIBUTES (type));
}

/* Change FUNCTION itself, so that casts see it too: GCC shows us a type name
   but does not let us replace it.  */
void
set_parameters (tree function, tree parameters)
{
  for (tree variant = TYPE_MAIN_VARIANT (function); variant;
       variant = TYPE_NEXT_VARIANT (variant))
    {
      TYPE_ARG_TYPES (variant) = parameters;
      SET_TYPE_STRUCTURAL_EQUALITY (variant);
    }
}

tree
transparent_union (tree member_type)
{
  tree type = make_node (UNION_TYPE);
  tree field = build_decl (BUILTINS_LOCATION, FIELD_DECL,
                           get_identifier ("__rectype"), member_type);
  DECL_CONTEXT (field) = type;
  TYPE_FIELDS (type) = field;
  TYPE_STUB_DECL (type)
      = build_decl (BUILTINS_LOCATION, TYPE_DECL, NULL_TREE, type);
  layout_type (type);
  TYPE_TRANSPARENT_AGGR (type) = 1;
  return type;
}

/* The recursive types so far, as a list of F under the type as written.  */
tree &
known_types ()
{
  return unit_state ("cbc recursive types");
}

/* If FUNCTION, which was written as WRITTEN, is a recursive type that we know,
   spell it the same way.  So two types that are written alike are
   compatible.  */
bool
adopt_known_type (tree function, tree written)
{
  if (any_part (written, [] (tree part) {
        return TREE_CODE (part) == FUNCTION_TYPE && !prototype_p (part);
      }))
    return false;
  for (tree known : chain_elements (known_types ()))
    if (lang_hooks.types_compatible_p (written, TREE_PURPOSE (known))
        || lang_hooks.types_compatible_p (written, TREE_VALUE (known)))
      {
        set_parameters (function, TYPE_ARG_TYPES (TREE_VALUE (known)));
        return true;
      }
  return false;
}

/* Make the placeholders in FUNCTION's parameters mean FUNCTION.  */
void
tie (tree function)
{
  tree written = build_distinct_type_copy (
      substitute (function, rectype_placeholder (NULL_TREE)));
  if (adopt_known_type (function, written))
    return;
  tree inner = build_distinct_type_copy (function);
  auto refer_to_inner
      = [=] (tree type) { return substitute_in_parameter (type, inner); };
  set_parameters (inner, change_parameters (written, [=] (tree type) {
                    return transparent_union (refer_to_inner (type));
                  }));
  set_parameters (function, change_parameters (written, refer_to_inner));
  known_types () = tree_cons (written, function, known_types ());
}

/* Tie the segment types in TYPE that no other segment type encloses.  */
void
tie_segments_in (tree type)
{
  for (; is_derived (type); type = TREE_TYPE (type))
    if (is_segment_type (type) && has_placeholder (type))
      tie (type);
    else if (TREE_CODE (type) == FUNCTION_TYPE)
      for (tree parameter : parameter_types (type))
        tie_segments_in (parameter);
}

bool
in_segment_body ()
{
  return current_function_decl && is_segment (current_function_decl);
}

void
resolve_in_declaration (tree decl)
{
  tree type = TREE_TYPE (decl);
  tree function = function_in (type);
  if (!has_placeholder (type))
    {
      if (function)
        adopt_known_type (function, function);
      return;
    }

  /* `typedefrec' works for C's functions too.  */
  if (function && TREE_CODE (decl) == TYPE_DECL
      && !has_placeholder (TREE_TYPE (function)))
    tie (function);
  tie_segments_in (type);

  if (in_segment_body ())
    TREE_TYPE (decl) = substitute (type, TREE_TYPE (current_function_decl));
  else if (has_placeholder (type))
    error_at (DECL_SOURCE_LOCATION (decl),
              "%<__rectype%> is used outside a segment or a struct");
}

} // namespace

tree
rectype_placeholder (tree segment_type)
{
  auto marked = [] (tree type) {
    add_attribute (TYPE_ATTRIBUTES (type), placeholder_attribute);
    return type;
  };
  if (segment_type)
    return marked (build_variant_type_copy (segment_type));

  /* It is complete so that it can be written wherever a pointer can.  */
  tree &unknown = unit_state (placeholder_attribute);
  if (!unknown)
    unknown
        = marked (make_struct ("__rectype", { { "unknown", ptr_type_node } }));
  return unknown;
}

void
resolve_rectype (tree node)
{
  tree type = DECL_P (node) ? TREE_TYPE (node) : node;
  placeholder_seen = placeholder_seen || is_placeholder (base_of (type));
  if (!placeholder_seen)
    return;
  switch (TREE_CODE (node))
    {
    case FUNCTION_DECL:
    case TYPE_DECL:
    case VAR_DECL:
      resolve_in_declaration (node);
      break;
    default:
      /* Parameters and members wait for the whole that they are part of.  */
      if (TYPE_P (node))
        tie_segments_in (node);
    }
}

void
resolve_rectype_in_members (tree aggregate)
{
  if (!placeholder_seen || !RECORD_OR_UNION_TYPE_P (aggregate))
    return;
  for (tree field : chain_elements (TYPE_FIELDS (aggregate)))
    {
      tree element = strip_array_types (TREE_TYPE (field));
      if (is_placeholder (element))
        {
          error_at (DECL_SOURCE_LOCATION (field),
                    "member %qD would contain its own struct; "
                    "use %<__rectype *%>",
                    field);
          TREE_TYPE (field) = ptr_type_node;
        }
      TREE_TYPE (field) = substitute (TREE_TYPE (field), aggregate);
    }
}

void
resolve_rectype_in_parameters (tree function)
{
  if (!placeholder_seen || !is_segment (function))
    return;
  for (tree parameter : chain_elements (DECL_ARGUMENTS (function)))
    if (has_placeholder (TREE_TYPE (parameter)))
      {
        TREE_TYPE (parameter) = DECL_ARG_TYPE (parameter)
            = substitute_in_parameter (TREE_TYPE (parameter),
                                       TREE_TYPE (function));
        relayout_decl (parameter);
      }
}

} // namespace cbc

/* The first stage: making GCC's own parser accept CbC.

   A plugin cannot add to the grammar.  So `goto' and `typedefrec' are
   rewritten as they leave the preprocessor, and the other new words are
   declared as if they were built in.  */

#ifndef CBC_SYNTAX_SYNTAX_H
#define CBC_SYNTAX_SYNTAX_H

#include "syntax/tokens.h"

namespace cbc
{

/* keywords.cc */

void set_up_keywords ();

/* goto.cc and typedefrec.cc.  Each is called just after its keyword, and
   returns true if it has put tokens in the input that replace the keyword.

   If the keyword is in a macro's argument that ends too soon to tell, it is
   kept: the preprocessor comes back to it once the argument is in place.  */

bool rewrite_goto ();
bool rewrite_typedefrec ();

/* names.cc */

/* The function that stands before a goto's call in the rewritten statement. */
constexpr char goto_marker[] = "__cbc_goto";

enum class special_name
{
  none,
  goto_marker,
  environment,
  return_segment
};

void declare_names ();

/* Say which of the names declared here DECL is.  */
special_name classify_name (const_tree decl);

/* Whether NODE is `__return' or `__environment'.  */
bool is_environment_name (const_tree node);

/* Give `__return' and `__rectype' the types that they have in FUNCTION, which
   is null at file scope.  */
void retype_names_for (tree function);

/* Return the type of `__return' in FUNCTION.  */
tree return_segment_type (tree function);

/* Return a slot, null at first, for a tree that lasts as long as the unit,
   through garbage collection and precompiled headers.  */
tree &unit_state (const char *key);

/* Record that the unit mentions a segment's type.  */
void note_segment_type ();

/* Whether the unit has used any CbC so far.  */
bool unit_uses_cbc ();

/* rectype.cc */

/* Return the type for `__rectype' to name, given the type of the segment
   whose body is being parsed, if any.  */
tree rectype_placeholder (tree segment_type);

/* Settle what `__rectype' means in NODE, a new declaration or type name.  */
void resolve_rectype (tree node);

/* The same for a struct or union that may just have been defined.  */
void resolve_rectype_in_members (tree aggregate);

/* The same for the parameters of FUNCTION, whose body is about to begin.  */
void resolve_rectype_in_parameters (tree function);

} // namespace cbc

#endif

/* The fourth stage: turning CbC into C that the optimizers understand.

   Afterwards a segment is a void function whose parameters are the pieces that
   its arguments travel as, a goto is a call just before a return, and any
   other call to a segment stands between two start markers.  */

#ifndef CBC_LOWERING_LOWERING_H
#define CBC_LOWERING_LOWERING_H

#include "gotos.h"

namespace cbc
{

/* calls.cc */

/* Lower FUNCTION's gotos and its other calls to segments.  */
void lower_calls (const parsed_function &function);

/* parameters.cc */

void lower_parameters (tree segment);

/* If PIECE is one of SEGMENT's parameters that lowering made, return the local
   variable or the parameter that it is put in; otherwise null.  */
tree whole_of (tree segment, const_tree piece);

/* Whether that is WHOLE for any of them.  */
bool has_pieces (tree segment, const_tree whole);

/* Return at which bit of its whole PIECE starts.  */
HOST_WIDE_INT offset_of_piece (const_tree piece);

/* symbols.cc */

void set_up_symbol_names ();

/* If ATTRIBUTES make SEGMENT an alias, have them name the right symbol.  */
void rename_alias_target (tree segment, tree attributes);

/* Record a call to SEGMENT, which is null if it goes through a pointer.  */
void note_segment_call (tree segment);

/* Give the segments that are defined or called their lowered types.  The
   parser, which needs the types as written, must have finished.  */
void lower_segment_types ();

/* Guard the object against a link that would not work.  */
void lower_symbols ();

/* Tell the guard in the objects being linked that the plugin is present.  */
void announce_plugin ();

} // namespace cbc

#endif

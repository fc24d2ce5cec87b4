/* The second stage: diagnosing wrong CbC that GCC's parser has accepted.  */

#ifndef CBC_CHECKS_CHECKS_H
#define CBC_CHECKS_CHECKS_H

#include "gotos.h"

namespace cbc
{

/* declarations.cc */

/* Check NODE, a new declaration or type name, and its ATTRIBUTES.  */
void check_declaration (tree node, tree &attributes);

/* conversions.cc */

void set_up_conversion_check ();

/* Say that NODE, a declaration or type name, has just been parsed.  */
void note_parsed (tree node);

/* bodies.cc */

/* Check FUNCTION's gotos, calls to segments and uses of its environment.  */
void check_body (const parsed_function &function);

/* escapes.cc */

/* Check that no goto of SEGMENT passes the address of one of its locals.  */
void check_escapes (const parsed_function &segment);

} // namespace cbc

#endif

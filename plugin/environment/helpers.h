/* Functions that the plugin writes on behalf of a user's function.  */

#ifndef CBC_ENVIRONMENT_HELPERS_H
#define CBC_ENVIRONMENT_HELPERS_H

#include "trees.h"

namespace cbc
{

/* Return a static function, without a body yet, that is named after OWNER and
   ROLE and is never inlined.  */
tree declare_helper (tree owner, const std::string &role, location_t location,
                     tree result_type, const trees &parameter_types);

void define_helper (tree helper, const trees &statements);

} // namespace cbc

#endif

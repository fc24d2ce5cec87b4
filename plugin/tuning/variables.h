/* Finding and changing the uses of a variable that lives in memory.  */

#ifndef CBC_TUNING_VARIABLES_H
#define CBC_TUNING_VARIABLES_H

#include "trees.h"

namespace cbc
{

#if CBC_TUNES_GIMPLE

/* What a statement does with a variable, or with a part of it.  */
struct variable_use
{
  enum class action
  {
    read,
    write,
    take_address
  };

  gimple *stmt;
  tree variable, reference;
  action what;
};

std::vector<gimple *> phis_and_statements (basic_block block);

/* Return the uses of the current function's own variables and parameters,
   without those that are for the debugger or mark the end of a scope.  */
std::vector<variable_use> variable_uses ();

/* Whether the current function's variables can be merged and divided.  */
bool can_rearrange_variables ();

/* Make BLOCK use the variable TO wherever it uses FROM.  */
void rename_variable (basic_block block, tree from, tree to);

/* Return the bytes of VARIABLE that correspond to those of REFERENCE, as
   memory that an access of any type may reach.  */
ao_ref same_part_of (tree variable, tree reference);

/* Whether a TYPE has bits that GCC may drop when it takes a copy apart.
   Programs compare and hash them.  */
bool has_padding (tree type);

/* Append to SEQUENCE the statements that copy the memory FROM to TO.  */
void append_copy (gimple_seq &sequence, tree to, tree from);

void delete_statement (gimple *stmt);

#endif

} // namespace cbc

#endif

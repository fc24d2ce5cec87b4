/* Clear a struct of moderate size by plain moves.

   GCC would call the library or use a string instruction, which takes longer
   to start than the rest of a segment takes to run, and needs registers that
   hold arguments.  */

#include "hooks.h"
#include "tuning/tuning.h"

namespace cbc
{

#if CBC_TUNES_GIMPLE

namespace
{

bool
uses_plain_moves (unsigned HOST_WIDE_INT size, unsigned alignment,
                  by_pieces_operation operation, bool for_speed)
{
  constexpr unsigned most_words = 48;
  if (for_speed && current_function_decl && is_tuned_segment ()
      && operation == CLEAR_BY_PIECES
      && alignment >= TYPE_ALIGN (integer_type_node)
      && size <= most_words * UNITS_PER_WORD)
    return true;
  return previous<uses_plain_moves> (size, alignment, operation, for_speed);
}

} // namespace

void
set_up_block_moves ()
{
  wrap<uses_plain_moves> (targetm.use_by_pieces_infrastructure_p);
}

#endif

} // namespace cbc

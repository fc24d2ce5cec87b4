/* Have `__return' resume its function's start, rather than go to a landing. */

#ifndef CBC_TUNING_RESUMING_H
#define CBC_TUNING_RESUMING_H

#include "environment/record.h"

namespace cbc
{

#if CBC_TUNES_GIMPLE

/* Whether that can be done for ENVIRONMENT, an SSA name in the current
   function, which it stands for.  */
bool can_resume (tree environment);

/* These do it, in this order.  Their current functions are each of the entry
   helpers, RECORD's owner, and its unwinding helper.  */
void prepare_entry ();
void make_starts_resumable (const environment_record &record);
void unwind_by_resuming (const environment_record &record);

#endif

} // namespace cbc

#endif

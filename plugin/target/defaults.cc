/* The answers for a target that needs nothing special: all but x86.  */

#include "target/target.h"

namespace cbc::target
{

bool
can_use_plt ()
{
  return true;
}

void
preallocate_arguments ()
{
}

bool
branches_reach_anywhere ()
{
  return false;
}

bool
can_return_by_jump ()
{
  return false;
}

compat::insn
emit_return_by_jump (compat::insn)
{
  gcc_unreachable ();
}

std::optional<int>
return_address_offset ()
{
  return {};
}

bool
merges_conditions ()
{
  return false;
}

void
set_up ()
{
}

} // namespace cbc::target

/* AArch64.  Lazy binding keeps x0 to x8 and what C preserves, and may change
   x9 to x17; x18 is the platform's, and x29 and x30 make the frame chain.  */

#include "target/target.h"

namespace cbc::target
{

const bool has_register_convention = compat::can_change_call_clobbers;

std::vector<unsigned>
argument_registers ()
{
  std::vector<unsigned> registers;
  for (unsigned number = 19; number <= 28; number++)
    registers.push_back (R0_REGNUM + number);
  for (unsigned number = 0; number <= 7; number++)
    registers.push_back (R0_REGNUM + number);
  return registers;
}

} // namespace cbc::target

/* Any other target, which has only the platform's convention.  */

#include "target/target.h"

namespace cbc::target
{

const bool has_register_convention = false;

std::vector<unsigned>
argument_registers ()
{
  return {};
}

} // namespace cbc::target

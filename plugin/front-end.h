#ifndef CBC_FRONT_END_H
#define CBC_FRONT_END_H

namespace cbc
{

/* Attach the stages that run while C is being parsed.  */
void set_up_front_end ();

} // namespace cbc

#endif

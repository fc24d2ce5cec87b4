/* A goto may travel through macros' arguments, and have directives inside.  */
/* { dg-do run } */

#include "check.h"

#define BLOCK(statement)                                                      \
  do                                                                          \
    {                                                                         \
      statement                                                               \
    }                                                                         \
  while (0)
#define WHEN(condition, statement)                                            \
  if (condition)                                                              \
  BLOCK (statement)

static OPAQUE __code
show (int event)
{
  note (event);
}

/* clang-format off */
static void
choose (int which)
{
  WHEN (which == 0, goto show ('a'););
  if (which == 1)
#ifdef UNDEFINED
    goto missing
#else
    goto show
#endif
      ('b');
#ifndef UNDEFINED
  goto label
#endif
    ;
  UNREACHED ();
label:
  note ('c');
}
/* clang-format on */

int
main (void)
{
  for (int which = 0; which < 3; which++)
    choose (which);
  CHECK_EVENTS ("abc");
  return passed ();
}

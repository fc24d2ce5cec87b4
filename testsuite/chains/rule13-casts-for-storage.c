/* The types differ, yet casts and `void *' keep a pointer's value.  */
/* { dg-do run } */
/* { dg-options "-Wno-cast-function-type" { target gcc8 } } */

#include "check.h"

typedef void (*function_pointer) (int);
typedef __code (*segment_pointer) (int);

static OPAQUE __code
segment (int event)
{
  note (event);
}
static OPAQUE void
function (int event)
{
  note (event);
}

static OPAQUE __code
restores (void *erased, function_pointer disguised, segment_pointer really_c)
{
  segment_pointer implicit = erased;
  implicit ('a');
  ((function_pointer)really_c) ('b');
  goto((segment_pointer)disguised) ('c');
}

int
main (void)
{
  restores (segment, (function_pointer)segment, (segment_pointer)function);
  CHECK_EVENTS ("abc");
  CHECK (!__builtin_types_compatible_p (function_pointer, segment_pointer));
  CHECK_TYPE (&segment, segment_pointer);
#if __GNUC__ >= 5
  CHECK_EQ (_Generic(&segment, function_pointer : 1, segment_pointer : 2), 2);
  CHECK_EQ (_Generic(&function, function_pointer : 1, segment_pointer : 2), 1);
#endif
  return passed ();
}

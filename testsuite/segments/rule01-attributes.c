/* Attributes that change how a function is compiled or linked leave a segment
   a segment.  */
/* { dg-do run } */
/* { dg-options "-std=gnu99" } */

#include "check.h"

static __code lap (long, WIDE_PARAMETERS);

__code absent (void) __attribute__ ((weak));
static __code referenced (long, WIDE_PARAMETERS)
    __attribute__ ((weakref ("gnu_inline")));

extern inline __attribute__ ((gnu_inline)) __code gnu_inline (long left,
                                                              WIDE_PARAMETERS);

__code
gnu_inline (long left, WIDE_PARAMETERS)
{
  CHECK_WIDE ();
  goto lap (left - 1, WIDE_NAMES);
}

inline __code
c99_inline (long left, WIDE_PARAMETERS)
{
  goto gnu_inline (left, WIDE_NAMES);
}

extern __code c99_inline (long, WIDE_PARAMETERS);

static __attribute__ ((optimize ("O0"))) __code
unoptimized (long left, WIDE_PARAMETERS)
{
  goto(left % 2 ? c99_inline : referenced) (left, WIDE_NAMES);
}

static __attribute__ ((optimize ("O3", "no-optimize-sibling-calls"), hot))
__code
optimized (long left, WIDE_PARAMETERS)
{
  goto unoptimized (left, WIDE_NAMES);
}

static __attribute__ ((cold, used, flatten)) __code
cold (long left, WIDE_PARAMETERS)
{
  goto optimized (left, WIDE_NAMES);
}

static OPAQUE __code
lap (long left, WIDE_PARAMETERS)
{
  CHECK_STACK_FLAT ();
  if (absent)
    goto absent ();
  if (left > 0)
    goto cold (left, WIDE_NAMES);
  note ('l');
}

int
main (void)
{
  lap (STEPS, WIDE_VALUES);
  CHECK_EVENTS ("l");
  return passed ();
}

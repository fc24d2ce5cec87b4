/* With `alloca' and an over-aligned local, GCC realigns the stack through a
   register that may hold an argument.  */
/* { dg-do run } */

#include "check.h"

static OPAQUE __code
realigns (long left, WIDE_PARAMETERS)
{
  char aligned[64] __attribute__ ((aligned (64)));
  lend (__builtin_alloca (hide (left % 100 + 1)));
  CHECK_EQ (hide ((long)aligned) % 64, 0);
  CHECK_STACK_FLAT ();
  CHECK_WIDE ();
  if (left > 0)
    goto realigns (left - 1, WIDE_NAMES);
  note ('r');
}

static __code (*volatile pointer) (long, WIDE_PARAMETERS) = realigns;

static OPAQUE __code
realigns_and_goes_through_pointer (WIDE_PARAMETERS)
{
  char aligned[64] __attribute__ ((aligned (128)));
  char sized[hide (10)];
  lend (aligned);
  lend (sized);
  goto pointer (STEPS, WIDE_NAMES);
}

static void
starter_realigns (void)
{
  char aligned[64] __attribute__ ((aligned (64))) = "kept";
  lend (__builtin_alloca (hide (10)));
  lend (aligned);
  realigns_and_goes_through_pointer (WIDE_VALUES);
  CHECK (strcmp (aligned, "kept") == 0);
}

int
main (void)
{
  check_registers_survive (starter_realigns);
  CHECK_EVENTS ("r");
  return passed ();
}

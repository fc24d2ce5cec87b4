/* GCC PR124534: refused after inlining into a C caller.  And the reverse: a
   chain that C starts must stay a call when that C is inlined into a segment.
 */
/* { dg-do run } */

#include "check.h"

#define ALWAYS_INLINE inline __attribute__ ((always_inline))

static NEVER_INLINE __code
far (long left, WIDE_PARAMETERS)
{
  CHECK_STACK_FLAT ();
  CHECK_WIDE ();
  if (left > 0)
    goto far (left - 1, WIDE_NAMES);
  note ('f');
}

static ALWAYS_INLINE __code
near (long left)
{
  goto far (left, WIDE_VALUES);
}
static __code
small (long left)
{
  goto near (left);
}

static NEVER_INLINE __code
reads (const char *event)
{
  scribble ();
  note (*event);
}

static ALWAYS_INLINE int
starter (char event)
{
  goto reads (&event);
}
static void
small_starter (void)
{
  char event = 's';
  goto reads (&event);
}

static NEVER_INLINE __code
holds_starters (void)
{
  note ('0' + starter ('a'));
  near (0);
  small (0);
  small_starter ();
}

static __attribute__ ((flatten)) NEVER_INLINE int
flattened (void)
{
  goto small (0);
}

static __code pong (long);

static __code
ping (long left)
{
  CHECK_STACK_FLAT ();
  if (left > 0)
    goto pong (left - 1);
  note ('p');
}
static inline __code
pong (long left)
{
  char scratch[32];
  lend (scratch);
  goto ping (left);
}

int
main (void)
{
  small (STEPS);
  note ('.');
  holds_starters ();
  CHECK_EQ (flattened (), 0);
  pong (STEPS);
  CHECK_EVENTS ("f.a0ffsfp");
  return passed ();
}

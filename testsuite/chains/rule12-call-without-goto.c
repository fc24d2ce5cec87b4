/* Calling a segment runs a nested chain, and disturbs nothing of the caller.
 */
/* { dg-do run } */

#include "check.h"

struct filler
{
  long word[80];
};

/* Use most of the area and every argument register.  */
static OPAQUE __code
spreads (WIDE_PARAMETERS, struct filler filler, int event)
{
  lend (&filler);
  CHECK_WIDE ();
  note (event);
}

static OPAQUE __code
enters (int event)
{
  goto spreads (WIDE_VALUES, (struct filler){ { -1 } }, event);
}

static __code (*volatile pointer) (int) = enters;

static OPAQUE __code
calls_from_segment (int left, WIDE_PARAMETERS)
{
  enters ('a');
  CHECK_WIDE ();
  pointer ('b');
  if (left > 0)
    goto calls_from_segment (left - 1, WIDE_NAMES);
  enters ('c');
}

static OPAQUE __code
recurses (int depth)
{
  if (depth == 0)
    goto enters ('0');
  recurses (depth - 1);
  goto enters ('0' + depth);
}

/* As sibling calls, these would run on an area that nobody reserved.  */
static void
last_statement (void)
{
  enters ('l');
}
static void
last_through_pointer (void)
{
  pointer ('p');
}
static void
by_goto (void)
{
  goto enters ('g');
}
static void
with_stack_arguments (void)
{
  calls_from_segment (1, WIDE_VALUES);
}

static void
in_expressions (void)
{
  int count = (enters ('a'), 2);
  hide (1) ? enters ('b') : enters ('?');
  for (enters ('c'); count-- > 0; enters ('d'))
    (void)pointer ('e');
}

static OPAQUE void
in_a_loop (void)
{
  char *block = __builtin_alloca (hide (64));
  strcpy (block, "intact");
  for (int round = 0; round < STEPS / 10; round++)
    {
      CHECK_STACK_FLAT ();
      enters ('\0');
    }
  CHECK (strcmp (block, "intact") == 0);
}

int
main (void)
{
  check_registers_survive (last_statement);
  check_registers_survive (last_through_pointer);
  check_registers_survive (by_goto);
  CHECK_EVENTS ("lpg");
  check_registers_survive (with_stack_arguments);
  CHECK_EVENTS ("ababc");
  check_registers_survive (in_expressions);
  CHECK_EVENTS ("abceded");
  check_registers_survive (in_a_loop);
  recurses (3);
  CHECK_EVENTS ("0123");
  return passed ();
}

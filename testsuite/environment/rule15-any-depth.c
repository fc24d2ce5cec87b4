/* The right activation returns, across chains and C frames, again and again.
 */
/* { dg-do run } */

#include "check.h"

struct exit
{
  __code (*ret) (int, void *);
  void *env;
};

static struct exit exits[8];

static OPAQUE __code
leave (struct exit exit, int value, WIDE_PARAMETERS)
{
  CHECK_WIDE ();
  goto exit.ret (value, exit.env);
}

static int level (int depth, int target);

static OPAQUE __code
deeper (int depth, int target)
{
  if (depth == 7)
    goto leave (exits[target], 100, WIDE_VALUES);
  goto leave (exits[depth], level (depth + 1, target) + 1, WIDE_VALUES);
}

/* Eight activations of one function are alive; TARGET's is the one to return.
 */
static OPAQUE int
level (int depth, int target)
{
  exits[depth] = (struct exit){ __return, __environment };
  goto deeper (depth, target);
}

static int
leaves_by_goto (const void *a, const void *b)
{
  goto exits[0].ret (1, exits[0].env);
}
static int
leaves_by_call (const void *a, const void *b)
{
  exits[0].ret (2, exits[0].env);
  return 0;
}
static int
leaves_by_chain (const void *a, const void *b)
{
  goto leave (exits[0], 3, WIDE_VALUES);
}

/* This activation starts no chain: it is in the middle of a plain call.  */
static OPAQUE int
sorts (int (*compare) (const void *, const void *))
{
  int pair[2] = { 0, 0 };
  exits[0] = (struct exit){ __return, __environment };
  qsort (pair, 2, sizeof *pair, compare);
  return -1;
}

static OPAQUE int
calls_segment (int size)
{
  char sized[size];
  lend (sized);
  leave ((struct exit){ __return, __environment }, 4, WIDE_VALUES);
  return -1;
}

static OPAQUE int
leaves_while_evaluating (void)
{
  exits[0] = (struct exit){ __return, __environment };
  goto leave (exits[0], leaves_by_goto (NULL, NULL) + 50, WIDE_VALUES);
}

static void
run_all (void)
{
  for (int target = 0; target < 8; target++)
    CHECK_EQ (level (0, target), 100 + target);
  CHECK_EQ (sorts (leaves_by_goto), 1);
  CHECK_EQ (sorts (leaves_by_call), 2);
  CHECK_EQ (sorts (leaves_by_chain), 3);
  CHECK_EQ (calls_segment (100), 4);
  CHECK_EQ (leaves_while_evaluating (), 1);
}

int
main (void)
{
  check_registers_survive (run_all);
  for (int round = 0; round < STEPS / 5; round++)
    {
      CHECK_STACK_FLAT ();
      CHECK_EQ (level (6, 6 + round % 2), 100 + round % 2);
    }
  return passed ();
}

/* The activation's own cleanups run, once each; those in between do not.  */
/* { dg-do run } */

#include "check.h"

static __code (*ret) (int, void *);
static void *env;

static OPAQUE __code
leaves (void)
{
  note ('L');
  goto ret (7, env);
}

static OPAQUE void
in_between (void)
{
  char dropped CLEANUP (note_char) = '?';
  goto leaves ();
}

static OPAQUE __code
calls (void)
{
  char dropped CLEANUP (note_char) = '?';
  in_between ();
}

static OPAQUE int
activation (int way)
{
  char before CLEANUP (note_char) = '?';
  ret = __return;
  env = __environment;
  before = 'b';
  {
    char closed CLEANUP (note_char) = 'c';
  }
  if (way == 0)
    in_between ();
  {
    char after CLEANUP (note_char) = 'a';
    if (way == 1)
      goto leaves ();
    if (way == 2)
      goto calls ();
    if (way == 3)
      in_between ();
    if (way == 4)
      goto ret (7, env);
  }
  char last CLEANUP (note_char) = 'z';
  leaves ();
  return -1;
}

/* A cleanup that uses an environment of its own must not spoil the result.  */
static void
reenters (int *way)
{
  CHECK_EQ (activation (*way), 7);
}

static OPAQUE int
cleanup_reenters (void)
{
  int way CLEANUP (reenters) = 1;
  goto __return (9, __environment);
}

int
main (void)
{
  static const char *const expected[]
      = { "cLb", "cLab", "cLab", "cLab", "cab", "caLzb" };
  for (int way = 0; way < 6; way++)
    {
      CHECK_EQ (activation (way), 7);
      CHECK_EVENTS (expected[way]);
    }
  CHECK_EQ (cleanup_reenters (), 9);
  CHECK_EVENTS ("cLab");
  return passed ();
}

/* A variable that only some paths lend to C is copied on those paths.  The
   copy must have every bit, whatever the shape of the control flow.  */
/* { dg-do run } */
/* { dg-options "-fchecking" { target gcc7 } } */

#include "check.h"

static long result;

static NOT_INLINED void
increment (long *n)
{
  ++*n;
}

static OPAQUE __code
finish (long n)
{
  result = n;
}

static OPAQUE __code
then_computed_goto (long n, int lends, int which)
{
  static void *const labels[] = { &&single, &&twice };
  if (lends)
    increment (&n);
  goto *labels[which];
single:
  goto finish (n);
twice:
  goto finish (2 * n);
}

static OPAQUE __code
in_loop_with_two_entrances (long n, int starts_inside)
{
  if (starts_inside)
    goto inside;
  while (hide (n) < 5)
    {
    inside:
      increment (&n);
      if (hide (n) > 100)
        break;
    }
  goto finish (n);
}

struct key
{
  char tag;
  long number;
  char kind;
};

static NEVER_INLINE void
look_up (const struct key *key)
{
  static const struct key wanted = { 1, 2, 3 };
  note (memcmp (key, &wanted, sizeof wanted) == 0 ? 'y' : 'n');
}

static OPAQUE __code
with_padding (char tag, long number, int lends)
{
  struct key key = {};
  key.tag = tag, key.number = number, key.kind = 3;
  if (lends)
    look_up (&key);
  goto finish (key.tag + key.number);
}

int
main (void)
{
  then_computed_goto (10, 1, 1);
  CHECK_EQ (result, 22);
  then_computed_goto (10, 0, 0);
  CHECK_EQ (result, 10);
  in_loop_with_two_entrances (7, 1);
  CHECK_EQ (result, 8);
  in_loop_with_two_entrances (7, 0);
  CHECK_EQ (result, 7);
  scribble ();
  with_padding (1, 2, 1);
  CHECK_EVENTS ("y");
  return passed ();
}

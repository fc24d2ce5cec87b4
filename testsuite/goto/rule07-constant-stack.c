/* Millions of gotos between unlike signatures leave the stack pointer exactly
   where it was, in a thread whose stack is 256 KiB.  */
/* { dg-do run } */
/* { dg-options "-pthread" } */

#include "check.h"
#include <pthread.h>

#define LAPS 400000

struct record
{
  long word[9];
};
struct large
{
  long word[40];
};

static long laps;
static char *depth;

static __code none (void);

static NEVER_INLINE __code
reals (long double x, double y, float z)
{
  CHECK (x == 1 && y == 2 && z == 3);
  goto none ();
}

static __code (*volatile to_reals) (long double, double, float) = reals;

static NEVER_INLINE __code
large (char tag, struct large big, struct record record)
{
  CHECK (tag == 't' && big.word[39] == laps && record.word[8] == laps);
  goto to_reals (1, 2, 3);
}

static NEVER_INLINE __code
wide (WIDE_PARAMETERS, struct record record)
{
  static struct large big;
  CHECK_WIDE ();
  big.word[39] = record.word[8];
  goto large ('t', big, record);
}

static NEVER_INLINE __code
one (long lap)
{
  goto wide (WIDE_VALUES, (struct record){ { [8] = lap } });
}

static NEVER_INLINE __code
none (void)
{
  char *now = stack_pointer ();
  if (laps == 0)
    depth = now;
  CHECK (now == depth);
  if (++laps < LAPS)
    goto one (laps);
}

static void *
thread (void *unused)
{
  goto none ();
}

int
main (void)
{
  pthread_attr_t attributes;
  pthread_t id;

  pthread_attr_init (&attributes);
  CHECK_EQ (pthread_attr_setstacksize (&attributes, 256 * 1024), 0);
  CHECK_EQ (pthread_create (&id, &attributes, thread, NULL), 0);
  pthread_join (id, NULL);
  CHECK_EQ (laps, LAPS);
  return passed ();
}

/* `pthread_cancel' and `pthread_exit' unwind through a chain: cleanups run,
   and find the values that their functions kept in registers.  */
/* { dg-do run } */
/* { dg-options "-pthread -fexceptions" } */

#include "check.h"
#include <pthread.h>
#include <unistd.h>

struct kept
{
  long a, b, c, d, e;
};

static OPAQUE __code
waits (void *leaves, WIDE_PARAMETERS)
{
  char event CLEANUP (note_char) = 's';
  CHECK_WIDE ();
  if (leaves)
    pthread_exit (leaves);
  pause ();
  goto waits (leaves, WIDE_NAMES);
}

static OPAQUE __code
spreads (void *leaves)
{
  goto waits (leaves, WIDE_VALUES);
}

static OPAQUE void
starter (void *leaves)
{
  char event CLEANUP (note_char) = 'c';
  goto spreads (leaves);
}

static inline void
check_kept (struct kept *kept)
{
  CHECK (kept->a == 1 && kept->b == 2 && kept->c == 3 && kept->d == 4
         && kept->e == 5);
  note ('t');
}

static void *
thread (void *leaves)
{
  struct kept kept CLEANUP (check_kept)
      = { hide (1), hide (2), hide (3), hide (4), hide (5) };
  starter (leaves);
  return NULL;
}

static void *
result_of_thread (void *leaves)
{
  pthread_t id;
  void *result;
  CHECK_EQ (pthread_create (&id, NULL, thread, leaves), 0);
  if (!leaves)
    pthread_cancel (id);
  pthread_join (id, &result);
  return result;
}

int
main (void)
{
  CHECK (result_of_thread (NULL) == PTHREAD_CANCELED);
  CHECK_EVENTS ("sct");
  CHECK (result_of_thread (events) == events);
  CHECK_EVENTS ("sct");
  return passed ();
}

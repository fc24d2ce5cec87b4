/* Threads return through the same code at once, each with its own result.  */
/* { dg-do run } */
/* { dg-options "-pthread" } */

#include "check.h"
#include <pthread.h>

enum
{
  THREADS = 4
};

struct result
{
  long thread, round, padding[4];
};

static pthread_barrier_t barrier;

static OPAQUE __code
gives (int depth, struct result result, __code (*ret) (struct result, void *),
       void *env)
{
  /* Make sure that all threads hold an environment at the same time.  */
  if (result.round < 20)
    pthread_barrier_wait (&barrier);
  if (depth > 0)
    gives (depth - 1, result, ret, env);
  goto ret (result, env);
}

static OPAQUE struct result
round_trip (long thread, long round)
{
  goto gives (round % 3, (struct result){ thread, round, { 0 } }, __return,
              __environment);
}

static void *
work (void *thread)
{
  for (long round = 0; round < STEPS / 5; round++)
    {
      struct result result = round_trip ((long)thread, round);
      CHECK (result.thread == (long)thread && result.round == round);
    }
  goto __return (thread, __environment);
}

int
main (void)
{
  pthread_t ids[THREADS];

  pthread_barrier_init (&barrier, NULL, THREADS);
  for (long thread = 0; thread < THREADS; thread++)
    CHECK_EQ (pthread_create (&ids[thread], NULL, work, (void *)thread), 0);
  for (long thread = 0; thread < THREADS; thread++)
    {
      void *result;
      pthread_join (ids[thread], &result);
      CHECK_EQ ((long)result, thread);
    }
  return passed ();
}

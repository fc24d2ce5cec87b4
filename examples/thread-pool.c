/* Chains in parallel.  Each thread of a pool runs one chain, which takes a
   job, counts the primes in its range, and goes back for more.  The last job
   to finish goes on to the batch's continuation.  Compile with -pthread.  */

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum
{
  THREADS = 4,
  JOBS = 50,
  JOB_SIZE = 4000
};

struct batch
{
  pthread_mutex_t lock;
  int taken, finished, primes;
  __code (*then) (int primes);
};

/* A job in progress.  It travels by value from segment to segment.  */
struct job
{
  struct batch *batch;
  int candidate, end, primes;
};

static __code take_job (struct batch *);
static __code next_candidate (struct job);

static __code
finish_job (struct batch *batch, int primes)
{
  pthread_mutex_lock (&batch->lock);
  int total = batch->primes += primes;
  int last = ++batch->finished == JOBS;
  pthread_mutex_unlock (&batch->lock);
  if (last)
    goto batch->then (total);
  goto take_job (batch);
}

static __code
try_divisor (struct job job, int divisor)
{
  if (divisor * divisor > job.candidate)
    job.primes += job.candidate > 1;
  else if (job.candidate % divisor != 0)
    goto try_divisor (job, divisor + 1);
  job.candidate++;
  goto next_candidate (job);
}

static __code
next_candidate (struct job job)
{
  if (job.candidate == job.end)
    goto finish_job (job.batch, job.primes);
  goto try_divisor (job, 2);
}

static __code
take_job (struct batch *batch)
{
  pthread_mutex_lock (&batch->lock);
  int index = batch->taken++;
  pthread_mutex_unlock (&batch->lock);
  if (index < JOBS)
    goto next_candidate (
        (struct job){ batch, index * JOB_SIZE, (index + 1) * JOB_SIZE, 0 });
}

static __code
print_total (int primes)
{
  printf ("%d primes below %d\n", primes, JOBS * JOB_SIZE);
}

/* pthread_create wants a C function.  It returns NULL when the chain ends.  */
static void *
worker (void *batch)
{
  goto take_job (batch);
}

int
main (void)
{
  struct batch batch
      = { .lock = PTHREAD_MUTEX_INITIALIZER, .then = print_total };
  pthread_t pool[THREADS];

  for (int i = 0; i < THREADS; i++)
    {
      int error = pthread_create (&pool[i], NULL, worker, &batch);
      if (error)
        {
          fprintf (stderr, "thread-pool: %s\n", strerror (error));
          exit (EXIT_FAILURE);
        }
    }
  for (int i = 0; i < THREADS; i++)
    pthread_join (pool[i], NULL);
  return 0;
}

/* Two threads make gotos between this file and relay-library.c.  One then
   waits, and the other crashes.  */

#include <dlfcn.h>
#include <pthread.h>
#include <unistd.h>

typedef __code leg (int);
typedef __code relay (int, leg *);

relay pass;
static pthread_barrier_t ready;

/* Setting it gives main helper segments, which the trace must not show.  */
void *environment;

static __code
wait_for_ever (int n)
{
  pthread_barrier_wait (&ready);
  goto pause ();
}

static __code
crash (int n)
{
  *(volatile int *)(long)n = 0;
}

static __code
count_down (int n, relay *through, leg *then)
{
  if (n > 0)
    goto count_down (n - 1, through, then);
  goto through (n, then);
}

/* With LIBRARY defined, `pass' is in that file.  */
static relay *
find_pass (void)
{
#ifdef LIBRARY
  return *(relay **)dlsym (dlopen (LIBRARY, RTLD_NOW), "pass_pointer");
#else
  return pass;
#endif
}

static void *
other_thread (void *unused)
{
  goto count_down (2, find_pass (), wait_for_ever);
}

int
main (void)
{
  pthread_t thread;
  pthread_barrier_init (&ready, 0, 2);
  pthread_create (&thread, 0, other_thread, 0);
  pthread_barrier_wait (&ready);
  environment = __environment;
  goto count_down (1000, find_pass (), crash);
}

/* A signal may arrive at any instruction of a goto.  Its handler may run a
   chain of its own, or leave through an environment.  */
/* { dg-do run } */

#include "check.h"
#include <signal.h>
#include <sys/time.h>

struct record
{
  long word[20];
};

static volatile sig_atomic_t signals;
static __code (*ret) (int, void *);
static void *env;

static OPAQUE __code
counts (struct record record, WIDE_PARAMETERS)
{
  scribble ();
  signals++;
}

static void
on_timer (int number)
{
  goto counts ((struct record){ { 0 } }, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
               0);
}

static void
on_request (int number)
{
  goto ret (number, env);
}

static __code second (struct record, struct record, WIDE_PARAMETERS);

static OPAQUE __code
first (WIDE_PARAMETERS, struct record x, struct record y)
{
  goto second (y, x, WIDE_NAMES);
}

static OPAQUE __code
second (struct record x, struct record y, WIDE_PARAMETERS)
{
  CHECK_WIDE ();
  CHECK (x.word[0] == x.word[19] && x.word[0] + y.word[19] == 3);
  if (signals < 100)
    goto first (WIDE_NAMES, x, y);
  raise (SIGUSR1);
}

static OPAQUE int
runs_until_signaled (void)
{
  ret = __return;
  env = __environment;
  goto first (WIDE_VALUES, (struct record){ { 1, [19] = 1 } },
              (struct record){ { 2, [19] = 2 } });
}

int
main (void)
{
  struct itimerval often = { { 0, 200 }, { 0, 200 } },
                   never = { { 0, 0 }, { 0, 0 } };

  signal (SIGALRM, on_timer);
  signal (SIGUSR1, on_request);
  setitimer (ITIMER_REAL, &often, NULL);
  CHECK_EQ (runs_until_signaled (), SIGUSR1);
  setitimer (ITIMER_REAL, &never, NULL);
  return passed ();
}

/* A chain that could end but never does goes on, though it has no effect.  */
/* { dg-do run } */

#include "check.h"

#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

static void
stop (int signal)
{
  int status = passed ();
  (void)signal;
  fflush (stdout);
  _exit (status);
}

static OPAQUE __code
spins (unsigned value)
{
  if (value != 0)
    goto spins (value * 3);
}

int
main (void)
{
  struct itimerval soon = { { 0, 0 }, { 0, 20000 } };
  unsigned odd = hide (1);
  signal (SIGALRM, stop);
  setitimer (ITIMER_REAL, &soon, NULL);
  spins (odd);
  return 1;
}

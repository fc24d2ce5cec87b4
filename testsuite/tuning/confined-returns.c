/* `__return' loses its unwinding only if the environment stays in the
   function's own chain.  Each way out of that chain must keep it.  */
/* { dg-do run } */

#include "check.h"

#include <setjmp.h>

typedef __code (*exit_segment) (long, void *);
typedef __code (*step) (long, exit_segment, void *);
#define STATE long n, exit_segment done, void *env
#define OWNER(first)                                                          \
  static long through_##first (long n)                                        \
  {                                                                           \
    goto first (n, __return, __environment);                                  \
  }

/* These stay in the chain.  */

static __code odd (STATE);

static __code
even (STATE)
{
  if (n == 0)
    goto done (2, env);
  goto odd (n - 1, done, env);
}

static __code
odd (STATE)
{
  if (n == 0)
    goto done (1, env);
  if (n == 100)
    return;
  goto even (n - 1, done, env);
}
OWNER (even)

static long through_recurses (long);

static __code
recurses (STATE)
{
  if (n == 0)
    goto done (1, env);
  goto done (n * through_recurses (n - 1), env);
}
OWNER (recurses)

struct pair
{
  double real;
  long whole[5];
};

struct way_out
{
  __code (*done) (struct pair, void *);
  void *env;
};

static __code
makes_pair (long n, struct way_out out)
{
  goto out.done ((struct pair){ 0.5, { [4] = n } }, out.env);
}

static struct pair
gives_pair (long n)
{
  if (n < 0)
    goto __return ((struct pair){ .real = -1 }, __environment);
  goto makes_pair (n, (struct way_out){ __return, __environment });
}

static void
gives_nothing (void)
{
  note ('v');
  goto __return (__environment);
}

static long
computes_goto (long n)
{
  static void *const labels[] = { &&noted, &&silent };
  goto *labels[n & 1];
noted:
  note ('c');
silent:
  goto even (n, __return, __environment);
}

/* These leave it, and come back across a frame.  */

static __code
leaves (STATE)
{
  goto done (n, env);
}

static NEVER_INLINE void
starts_chain (STATE)
{
  leaves (n, done, env);
  UNREACHED ();
}

static __code
nests (STATE)
{
  leaves (n, done, env);
  UNREACHED ();
}
OWNER (nests)

static __code
calls_return (STATE)
{
  done (n, env);
  UNREACHED ();
}
OWNER (calls_return)

static __code
goes_to_c (STATE)
{
  goto starts_chain (n, done, env);
}
OWNER (goes_to_c)

static void *kept;

static __code
stores (STATE)
{
  kept = env;
  starts_chain (n, done, *(void *volatile *)&kept);
}
OWNER (stores)

static __code
disguises (STATE)
{
  starts_chain (n, done, (void *)~hide (~(long)env));
}
OWNER (disguises)

static NOT_INLINED __code
lends (STATE)
{
  lend (&env);
  starts_chain (n, done, env);
}
OWNER (lends)

static volatile step unknown = nests;

static __code
goes_anywhere (STATE)
{
  goto unknown (n, done, env);
}
OWNER (goes_anywhere)

static volatile exit_segment real_exit;

static __code
false_exit (long n, void *env)
{
  starts_chain (n, real_exit, env);
}

static __code
chooses (STATE)
{
  real_exit = done;
  goto(n > 3 ? false_exit : done) (n, env);
}
OWNER (chooses)

static NOT_INLINED __code
exits (STATE)
{
  goto done (n, env);
}

static __code
chooses_earlier (STATE)
{
  real_exit = done;
  if (n < 3)
    goto exits (n, done, env);
  goto exits (n, false_exit, env);
}
OWNER (chooses_earlier)

static __code
picks_environment (STATE)
{
  starts_chain (n, done, n > 3 ? env : NULL);
}
OWNER (picks_environment)

static long
calls_first (long n)
{
  if (n > 3)
    leaves (n, __return, __environment);
  goto leaves (0, __return, __environment);
}

static long
jumps_back (long n)
{
  static jmp_buf again;
  if (!setjmp (again))
    longjmp (again, 1);
  goto leaves (n, __return, __environment);
}

/* The inner environment stays, and the outer one does not.  */

static __code
leaves_either (STATE, exit_segment outer, void *outer_env)
{
  if (n > 3)
    goto outer (n, outer_env);
  goto done (n, env);
}

static long
inner (long n, exit_segment outer, void *outer_env)
{
  goto leaves_either (n, __return, __environment, outer, outer_env);
}

static __code
calls_inner (STATE)
{
  goto done (-inner (n, done, env), env);
}
OWNER (calls_inner)

int
main (void)
{
  CHECK_EQ (through_even (hide (8)), 2);
  CHECK_EQ (through_even (hide (7)), 1);
  CHECK_EQ (through_even (hide (STEPS + 1)), 0);
  CHECK_EQ (through_recurses (hide (5)), 120);
  CHECK (gives_pair (hide (-1)).real == -1);
  CHECK_EQ (gives_pair (hide (6)).whole[4], 6);
  gives_nothing ();
  CHECK_EQ (computes_goto (hide (4)), 2);
  CHECK_EVENTS ("vc");

  CHECK_EQ (through_nests (hide (7)), 7);
  CHECK_EQ (through_calls_return (hide (7)), 7);
  CHECK_EQ (through_goes_to_c (hide (7)), 7);
  CHECK_EQ (through_stores (hide (7)), 7);
  CHECK_EQ (through_disguises (hide (7)), 7);
  CHECK_EQ (through_lends (hide (7)), 7);
  CHECK_EQ (through_goes_anywhere (hide (7)), 7);
  CHECK_EQ (through_chooses (hide (7)), 7);
  CHECK_EQ (through_chooses_earlier (hide (7)), 7);
  CHECK_EQ (through_picks_environment (hide (7)), 7);
  CHECK_EQ (calls_first (hide (7)), 7);
  CHECK_EQ (jumps_back (hide (7)), 7);
  CHECK_EQ (through_calls_inner (hide (7)), 7);
  CHECK_EQ (through_calls_inner (hide (2)), -2);
  return passed ();
}

/* A function that hands out its environment only to its chain has no landing,
   and is inlined.  Whatever it is inlined into must survive the unwinding.  */
/* { dg-do run } */

#include "check.h"

#include <setjmp.h>
#include <signal.h>

typedef __code (*exit_segment) (long, void *);
typedef __code (*step) (long, exit_segment, void *);
#define STATE long n, exit_segment done, void *env

/* Use every register that a frame in between would have restored.  */
static NEVER_INLINE void
throws (STATE)
{
  long a = hide (-1), b = hide (-2), c = hide (-3), d = hide (-4);
  long e = hide (-5), f = hide (-6);
  volatile step unknown = NULL;
  if (hide (1))
    done (n, env);
  unknown (a + b + c + d + e + f, done, env);
}

/* Odd numbers come back across a frame, and zero ends the chain.  */
static __code
doubles (STATE)
{
  if (n & 1)
    throws (2 * n, done, env);
  if (n != 0)
    goto done (2 * n, env);
}

static volatile step first_step = doubles;

long
by_name (long n)
{
  goto doubles (n, __return, __environment);
}

long
by_pointer (long n)
{
  step first = first_step;
  goto first (n, __return, __environment);
}

static long
by_either (long n)
{
  step first = first_step;
  if (n < 0)
    return -1;
  if (n & 2)
    goto first (n, __return, __environment);
  goto doubles (n, __return, __environment);
}

static void
keeps_values (void)
{
  long sum = 0, squares = 0;
  double half = 0;
  for (long i = 0, count = hide (100); i < count; i++)
    {
      sum += by_name (i) + by_pointer (i) + by_either (i);
      squares += i * i;
      half += 0.5;
    }
  CHECK_EQ (sum, 6 * 4950);
  CHECK_EQ (squares, 328350);
  CHECK (half == 50);
}

static void
unwinds_once (void)
{
  CHECK_EQ (by_pointer (hide (3)), 6);
}

static NEVER_INLINE long
has_array (long length)
{
  long items[length];
  for (long i = 0; i < length; i++)
    items[i] = by_pointer (i);
  lend (items);
  return items[length - 1] + by_name (length);
}

static NEVER_INLINE long
is_realigned (long length)
{
  long aligned __attribute__ ((aligned (128))) = 5;
  long *items = __builtin_alloca (length * sizeof *items);
  lend (&aligned);
  lend (items);
  return by_pointer (length) + aligned;
}

static NEVER_INLINE long
has_cleanup_and_setjmp (void)
{
  static jmp_buf again;
  char event CLEANUP (note_char) = 'c';
  if (!setjmp (again))
    longjmp (again, by_name (hide (1)));
  return by_pointer (hide (5));
}

static OPAQUE __code
sums_in_segment (long n, long sum, long *result)
{
  CHECK_STACK_FLAT ();
  if (n == 0)
    *result = sum;
  else
    goto sums_in_segment (n - 1, sum + (n % 5 ? 0 : by_pointer (n)), result);
}

/* To GCC, this chain changes nothing on its way to a call that ends it.  */

static long failures;

static NOT_INLINED __attribute__ ((noreturn)) void
fails (exit_segment done, void *env)
{
  failures++;
  goto done (7, env);
}

static NOT_INLINED __code
only_fails (STATE)
{
  if (n > 0)
    fails (done, env);
}

static long
counts_failure (long n)
{
  goto only_fails (n, __return, __environment);
}

static NEVER_INLINE void
sees_effects (void)
{
  for (long n = hide (2); n >= 0; n--)
    {
      failures = 10;
      long result = counts_failure (n);
      CHECK_EQ (result + failures, n ? 18 : 10);
    }
}

/* The environment is in a context, and the arguments fill the area.  */

struct block
{
  long tag, cells[6];
};

static struct
{
  __code (*done) (struct block, void *);
  void *env;
} context;

static NEVER_INLINE void
throws_block (struct block value)
{
  goto context.done (value, context.env);
}

static __code
takes_many (WIDE_PARAMETERS, struct block value)
{
  CHECK_WIDE ();
  value.cells[value.tag]++;
  throws_block (value);
}

static __code (*volatile wide_step) (WIDE_PARAMETERS, struct block)
    = takes_many;

static struct block
changes_block (struct block value)
{
  __code (*first) (WIDE_PARAMETERS, struct block) = wide_step;
  context.done = __return;
  context.env = __environment;
  goto first (WIDE_VALUES, value);
}

/* Each level has an environment, and the last goes to the first.  */

static long descends (long, exit_segment, void *);

static __code
goes_deeper (STATE, exit_segment outer, void *outer_env)
{
  if (n == 0)
    goto outer (42, outer_env);
  goto done (1 + descends (n - 1, outer, outer_env), env);
}

static __code (*volatile deeper) (STATE, exit_segment, void *) = goes_deeper;

static long
descends (long n, exit_segment outer, void *outer_env)
{
  __code (*first) (STATE, exit_segment, void *) = deeper;
  goto first (n, __return, __environment, outer ? outer : __return,
              outer ? outer_env : __environment);
}

/* A signal handler leaves a chain that uses few registers.  */

static volatile exit_segment signal_exit;
static void *volatile signal_env;

static void
interrupts (int number)
{
  throws (number, signal_exit, signal_env);
}

static __code
waits (int number, exit_segment done, void *env)
{
  signal_exit = done;
  signal_env = env;
  raise (number);
}

static long
is_interrupted (int number)
{
  goto waits (number, __return, __environment);
}

/* These may use the environment before their goto, so they need a landing. */

static long
calls_first (long n)
{
  if (n > 3)
    throws (n, __return, __environment);
  goto doubles (n, __return, __environment);
}

static long
calls_in_argument (long n)
{
  goto doubles (n > 3 ? (throws (n, __return, __environment), 0) : n, __return,
                __environment);
}

static long
calls_at_next_turn (long n)
{
  exit_segment done = NULL;
  void *env = NULL;
  for (long i = 0; i < n; i++)
    {
      if (env)
        throws (i, done, env);
      done = __return;
      env = __environment;
    }
  goto doubles (n, done, env);
}

static __code
compares_label (void *label, void *const *known, exit_segment done, void *env)
{
  throws (label == *known, done, env);
}

static long
passes_label (void)
{
  void *known = &&here;
here:
  goto compares_label (&&here, &known, __return, __environment);
}

int
main (void)
{
  check_registers_survive (keeps_values);
  check_registers_survive (unwinds_once);
  long (*volatile out_of_line) (long) = by_pointer;
  for (long i = 0; i < 4; i++)
    CHECK_EQ (out_of_line (i), 2 * i);
  CHECK_EQ (by_either (hide (-3)), -1);

  CHECK_EQ (has_array (hide (9)), 34);
  CHECK_EQ (is_realigned (hide (9)), 23);
  CHECK_EQ (has_cleanup_and_setjmp (), 10);
  CHECK_EVENTS ("c");
  long sum;
  sums_in_segment (hide (1000), 0, &sum);
  CHECK_EQ (sum, 201000);

  sees_effects ();
  struct block value = { hide (4), { [4] = 8 } };
  CHECK_EQ (changes_block (changes_block (value)).cells[4], 10);
  CHECK_EQ (descends (hide (5), NULL, NULL), 42);
  signal (SIGUSR1, interrupts);
  CHECK_EQ (is_interrupted (SIGUSR1), SIGUSR1);

  CHECK_EQ (calls_first (hide (7)), 7);
  CHECK_EQ (calls_in_argument (hide (7)), 7);
  CHECK_EQ (calls_at_next_turn (hide (3)), 1);
  CHECK_EQ (passes_label (), 1);
  return passed ();
}

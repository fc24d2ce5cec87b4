#include "workout.h"

static long cleanups;

static void
count_cleanup (long *unused)
{
  cleanups++;
}

static OPAQUE __code
lap_end (struct record record, long double third, struct exit *exit,
         __code (*next) (long, struct exit *))
{
  long guard CLEANUP (count_cleanup) = record.word[8];
  long *block = __builtin_alloca (hide (sizeof *block));
  CHECK_STACK_FLAT ();
  CHECK (third > 0.3 && third < 0.4 && record.real == 2.5);
  *block = guard - 1;
  lend (block);
  goto next (*block, exit);
}

__code
lap_wide (long left, WIDE_PARAMETERS, struct record record, struct exit *exit)
{
  CHECK_WIDE ();
  record.word[8] = left;
  lend (&record);
  goto lap_end (record, 1.0L / 3, exit, lap_start);
}

__code
give (long value, struct exit *exit)
{
  goto exit->ret (value, exit->env);
}

static OPAQUE __code
give_from_nested_chain (long value, struct exit *exit)
{
  char text[64];
  lend (text);
  give (value, exit);
  UNREACHED ();
}

static OPAQUE __code
ends_in_c (long value, struct exit *unused)
{
  goto note ('c');
}

static OPAQUE long
laps (long count)
{
  struct exit exit;
  exit.ret = __return;
  exit.env = __environment;
  goto lap_start (count, &exit);
}

static void
run_all (void)
{
  CHECK_EQ (laps (STEPS), 42);
  CHECK_EQ (cleanups, STEPS);
  CHECK_EQ (call_back (give), 7);
  CHECK_EQ (call_back (give_from_nested_chain), 7);
  scribble ();
  CHECK_EQ (call_back (ends_in_c), 0);
  CHECK_EVENTS ("c");
}

int
main (void)
{
  check_registers_survive (run_all);
  return passed ();
}

/* Cleanups run after the goto's operands are evaluated and before the jump. */
/* { dg-do run } */

#include "check.h"

struct record
{
  long word[12];
};
typedef __code step (int);

static int
argument (int event)
{
  note (event);
  return event;
}
static OPAQUE __code
target (int event)
{
  note ('>');
  note (event);
}

static OPAQUE __code
in_order (int way)
{
  char outer CLEANUP (note_char) = 'o';
  for (;;)
    {
      char first CLEANUP (note_char) = '1';
      char second CLEANUP (note_char) = '2';
      if (way == 0)
        goto target (argument ('a'));
      if (way == 1)
        goto note (argument ('c'));
      if (way == 2)
        return;
      if (way == 3)
        goto target (({
          char inner CLEANUP (note_char) = 'i';
          inner + 1;
        }));
      break;
    }
  char late CLEANUP (note_char) = 'l';
  goto target (late);
}

static OPAQUE __code
zeroes_the_area (struct record record, WIDE_PARAMETERS)
{
  lend (&record);
}

/* Spoil the variable, the argument registers and the dead stack.  */
static void
spoil_record (struct record *record)
{
  memset (record, 0, sizeof *record);
  zeroes_the_area (*record, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
  scribble ();
}

static void
spoil_pointer (step **pointer)
{
  *pointer = NULL;
}

static OPAQUE __code
spoils_operands (struct record given, WIDE_PARAMETERS)
{
  struct record record CLEANUP (spoil_record) = given;
  step *next CLEANUP (spoil_pointer) = target;
  CHECK_WIDE ();
  CHECK_EQ (record.word[11], 11);
  if (record.word[0]-- > 0)
    goto spoils_operands (record, WIDE_NAMES);
  goto next ('s');
}

static long cleanups;

static void
count_cleanup (long *left)
{
  cleanups++;
}

static OPAQUE __code
loops (long left)
{
  long guard CLEANUP (count_cleanup) = left;
  CHECK_STACK_FLAT ();
  CHECK_EQ (cleanups, STEPS - left);
  if (left > 0)
    goto loops (guard - 1);
}

int
main (void)
{
  static const char *const expected[]
      = { "a21o>a", "c21oc", "21o", "i21o>j", "21lo>l" };
  struct record record = { { 3, [11] = 11 } };

  for (int way = 0; way < 5; way++)
    {
      in_order (way);
      CHECK_EVENTS (expected[way]);
    }
  spoils_operands (record, WIDE_VALUES);
  CHECK_EVENTS (">s");
  loops (STEPS);
  CHECK_EQ (cleanups, STEPS + 1);
  return passed ();
}

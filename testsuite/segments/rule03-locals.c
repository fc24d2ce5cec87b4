/* A segment may lend its locals and grow its frame; all of it dies at the
   goto.  */
/* { dg-do run } */
/* { dg-options "-Wno-clobbered" } */

#include "check.h"
#include <setjmp.h>

struct record
{
  long word[8];
};

static OPAQUE void
add_one (long *number)
{
  ++*number;
}

static OPAQUE __code
lends (long left, long total, struct record record)
{
  long local = total;
  CHECK_STACK_FLAT ();
  if (left == 0)
    {
      CHECK (total == 2 * STEPS && record.word[7] == STEPS);
      note ('l');
      return;
    }
  add_one (&local);
  total = local;
  add_one (&total);
  add_one (&record.word[7]);
  goto lends (left - 1, total, record);
}

static __code uses_alloca (int, WIDE_PARAMETERS);

static OPAQUE __code
uses_array (int left, WIDE_PARAMETERS)
{
  CHECK_STACK_FLAT ();
  CHECK_WIDE ();
  if (left > 0)
    {
      int array[left % 50 + 1];
      array[left % 50] = left - 1;
      lend (array);
      goto uses_alloca (array[left % 50], WIDE_NAMES);
    }
  note ('v');
}

static OPAQUE __code
uses_alloca (int left, WIDE_PARAMETERS)
{
  int *block = __builtin_alloca (hide (100));
  *block = left;
  lend (block);
  goto uses_array (*block, WIDE_NAMES);
}

static NEVER_INLINE void throw (jmp_buf * handler) { longjmp (*handler, 1); }

static OPAQUE __code
throws (jmp_buf *handler, WIDE_PARAMETERS)
{
  CHECK_WIDE ();
  throw (handler);
}

static OPAQUE __code
uses_setjmp (int left, WIDE_PARAMETERS)
{
  jmp_buf handler;
  CHECK_STACK_FLAT ();
  CHECK_WIDE ();
  if (left == 0)
    goto note ('j');
  if (setjmp (handler) != 0)
    goto uses_setjmp (left - 1, WIDE_NAMES);
  if (left % 2)
    throw (&handler);
  throws (&handler, WIDE_VALUES);
  UNREACHED ();
}

static OPAQUE __code
has_nested_function (long left, long total)
{
  OPAQUE void count (void) { total += 2; }
  CHECK_STACK_FLAT ();
  if (left == 0)
    goto note (total == 2 * STEPS ? 'n' : '?');
  count ();
  goto has_nested_function (left - 1, total);
}

static void
run_all (void)
{
  struct record record = { { 0 } };
  lends (STEPS, 0, record);
  uses_array (STEPS, WIDE_VALUES);
  uses_setjmp (STEPS, WIDE_VALUES);
  has_nested_function (STEPS, 0);
}

int
main (void)
{
  check_registers_survive (run_all);
  CHECK_EVENTS ("lvjn");
  return passed ();
}

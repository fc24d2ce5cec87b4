/* Any kind of C function may start a chain.  */
/* { dg-do run } */

#include "check.h"
#include <setjmp.h>
#include <stdarg.h>

static jmp_buf handler;

static OPAQUE __code
shows (int event)
{
  note (event);
}
static OPAQUE __code
throws (void)
{
  longjmp (handler, 1);
}
static OPAQUE __code
gives (int value, __code (*ret) (int, void *), void *env)
{
  goto ret (value, env);
}

static OPAQUE __code
shows_list (int count, va_list *list)
{
  if (count == 0)
    return;
  note (va_arg (*list, int));
  goto shows_list (count - 1, list);
}

static __attribute__ ((constructor)) void
constructor (void)
{
  goto shows ('c');
}

static void
variadic (int count, ...)
{
  va_list list;
  va_start (list, count);
  goto shows_list (count, &list);
}

static int
variadic_with_environment (int count, ...)
{
  va_list list;
  va_start (list, count);
  goto gives (va_arg (list, int), __return, __environment);
}

static void
cleanup (int *event)
{
  goto shows (*event);
}

static OPAQUE int
catches (void)
{
  if (setjmp (handler))
    goto gives (5, __return, __environment);
  goto throws ();
}

/* The nested function is a C function, with an activation of its own.  */
static OPAQUE __code
holds_nested_function (int event)
{
  int nested (void) { goto gives (event + 1, __return, __environment); }
  void ends (void) { goto shows (event); }
  ends ();
  goto shows (nested ());
}

static OPAQUE int
holds_nested_segment (int event)
{
  __code nested (long left)
  {
    CHECK_STACK_FLAT ();
    if (left > 0)
      goto nested (left - 1);
    goto shows (event);
  }
  goto nested (STEPS);
}

int
main (void)
{
  variadic (3, 'x', 'y', 'z');
  {
    int event CLEANUP (cleanup) = 'u';
  }
  CHECK_EVENTS ("cxyzu");
  CHECK_EQ (variadic_with_environment (1, 9), 9);
  CHECK_EQ (catches (), 5);
  holds_nested_function ('a');
  CHECK_EQ (holds_nested_segment ('n'), 0);
  CHECK_EVENTS ("abn");
  return passed ();
}

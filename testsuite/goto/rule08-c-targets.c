/* A goto may call any C function.  Its result is dropped and the chain ends.
 */
/* { dg-do run } */

#include "check.h"
#include <stdarg.h>

struct huge
{
  char byte[3000];
};

static char text[32];

static OPAQUE int
gives_int (int event)
{
  note (event);
  return 99;
}
static OPAQUE long double
gives_extended (void)
{
  note ('x');
  return 1;
}
static OPAQUE struct huge
gives_struct (int event)
{
  struct huge huge = { { 1 } };
  note (event);
  return huge;
}
static OPAQUE void
takes_wide (WIDE_PARAMETERS)
{
  CHECK_WIDE ();
  note ('w');
}
static OPAQUE void
takes_huge (struct huge huge)
{
  note (huge.byte[2999]);
}

static OPAQUE void
variadic (int count, ...)
{
  va_list list;
  va_start (list, count);
  while (count-- > 0)
    note (va_arg (list, double));
  va_end (list);
}

static OPAQUE __code
leaves (int which, int (*pointer) (int), WIDE_PARAMETERS)
{
  static struct huge huge = { { [2999] = 'h' } };
  switch (which)
    {
    case 0:
      goto gives_int ('i');
    case 1:
      goto pointer ('p');
    case 2:
      goto gives_struct ('s');
    case 3:
      goto takes_wide (WIDE_NAMES);
    case 4:
      goto takes_huge (huge);
    case 5:
      goto variadic (2, (double)'u', (float)'v');
    case 6:
      goto abs (gives_int ('a'));
    case 7:
      goto abs (-1);
    case 8:
      goto strlen ("folded");
    case 9:
      goto __builtin_expect (gives_int ('e'), 0);
    case 10:
      goto sprintf (text, "%d %.1f", which, 0.5);
    case 11:
      goto memcpy (text + 6, "!", 2);
    case 12:
      goto free (NULL);
    default:
      goto gives_extended ();
    }
  UNREACHED ();
}

static int
starts (int which)
{
  goto leaves (which, gives_int, WIDE_VALUES);
}

static int
c_to_c (void)
{
  goto gives_int ('c');
  UNREACHED ();
}

static void
run_all (void)
{
  for (int which = 0; which < 23; which++)
    CHECK_EQ (starts (which), 0);
}

static OPAQUE __code
finish (void)
{
  goto exit (passed ());
}

int
main (void)
{
  volatile long double half = 0.5;

  check_registers_survive (run_all);
  CHECK_EVENTS ("ipswhuvaexxxxxxxxxx");
  CHECK (strcmp (text, "10 0.5!") == 0);
  /* Ten leaked results would have filled the x87 stack.  */
  CHECK (half + half == 1);
  CHECK_EQ (c_to_c (), 0);
  CHECK_EVENTS ("c");
  finish ();
  return 1;
}

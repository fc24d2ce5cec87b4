/* A narrow argument travels without being widened, so the bits above it are
   anything.  However the segment is declared, it must not look at them.  */
/* { dg-do run } */
/* { dg-options "-std=gnu99" } */

#include "check.h"

static long total;

static OPAQUE __code
prototyped (unsigned char a, signed char b, _Bool c)
{
  total = 1000000L * a + 1000 * b + c;
}

static OPAQUE __code old_with_narrow_prototype (unsigned char);
static OPAQUE __code old_with_wide_prototype (int);

/* clang-format off */
static __code old_with_narrow_prototype (a) unsigned char a; { total = a; }
static __code old_with_wide_prototype (a) unsigned char a; { total = a; }
static OPAQUE __code old (a) signed char a; { total = a; }
/* clang-format on */

static OPAQUE __code
passes (int which, long n)
{
  if (which == 0)
    goto prototyped (n, n, n);
  if (which == 1)
    goto old_with_narrow_prototype (n);
  if (which == 2)
    goto old_with_wide_prototype (n);
  goto old ((int)n);
}

static OPAQUE __code
takes_int (int n, __code (*done) (char, void *), void *env)
{
  total = n;
  goto done (7, env);
}

static __code (*volatile pointer) (int, __code (*) (char, void *), void *)
    = takes_int;

/* Its goto's first argument is wider than its result.  */
static char
starts (void)
{
  goto pointer (0x12345, __return, __environment);
}

int
main (void)
{
  passes (0, hide (0x7fe));
  CHECK_EQ (total, 254000000 - 2000 + 1);
  passes (1, hide (0x7fe));
  CHECK_EQ (total, 254);
  passes (2, hide (0x7fe));
  CHECK_EQ (total, 254);
  passes (3, hide (0x7fe));
  CHECK_EQ (total, -2);
  CHECK_EQ (starts (), 7);
  CHECK_EQ (total, 0x12345);
  return passed ();
}

/* The starter of a chain that is all in this file gives up only the registers
   and stack that the chain uses.  That must count every segment of it.  */
/* { dg-do run } */

#include "check.h"

#include <setjmp.h>

struct large
{
  long word[64];
};

static __code (*volatile pointer) (long);
static jmp_buf again;

static NOT_INLINED __code
uses_everything (WIDE_PARAMETERS, struct large large)
{
  lend (&large);
  CHECK_WIDE ();
  CHECK_EQ (large.word[63], 0);
  note ('u');
}

static NOT_INLINED __code
widens (long n)
{
  struct large large = { { n } };
  goto uses_everything (WIDE_VALUES, large);
}

static NOT_INLINED __code pong (long);

static NOT_INLINED __code
ping (long n)
{
  if (n > 0)
    goto pong (n - 1);
}

static NOT_INLINED __code
pong (long n)
{
  if (n == 0)
    goto widens (n);
  goto ping (n);
}

static NOT_INLINED __code
nests (long n)
{
  widens (n);
}

static NOT_INLINED __code
goes_anywhere (long n)
{
  goto pointer (n);
}

static NEVER_INLINE void
abandons (long n)
{
  long a = hide (n), b = hide (n), c = hide (n), d = hide (n), e = hide (n);
  if (hide (n) + a + b + c + d + e == 6 * n)
    longjmp (again, 1);
}

static NOT_INLINED __code
is_jumped_into (long n)
{
  if (!setjmp (again))
    abandons (n);
  note ('u');
}

#define TEST(segment)                                                         \
  static NEVER_INLINE void starts_##segment (void)                            \
  {                                                                           \
    volatile long local[4] = { 1, 2, 3, 4 };                                  \
    long a = hide (1), b = hide (2), c = hide (3), d = hide (4),              \
         e = hide (5);                                                        \
    segment (hide (3));                                                       \
    CHECK_EQ (a + 10 * b + 100 * c + 1000 * d + 10000 * e, 54321);            \
    CHECK_EQ (local[0] + local[1] + local[2] + local[3], 10);                 \
    CHECK_EVENTS ("u");                                                       \
  }

TEST (widens)
TEST (ping)
TEST (nests)
TEST (goes_anywhere)
TEST (is_jumped_into)

int
main (void)
{
  pointer = widens;
  starts_widens ();
  starts_ping ();
  starts_nests ();
  starts_goes_anywhere ();
  starts_is_jumped_into ();
  return passed ();
}

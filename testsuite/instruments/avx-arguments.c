/* 256-bit vectors arrive whole, in registers and in the area.  */
/* { dg-do run } */
/* { dg-require avx } */
/* { dg-options "-mavx -Wno-psabi" } */

#include "check.h"

typedef double vector __attribute__ ((vector_size (32)));

static OPAQUE __code
rotate (int left, vector a, vector b, vector c, vector d, vector e, vector f,
        vector g, vector h, vector i, char gap, vector j)
{
  CHECK_STACK_FLAT ();
  CHECK (a[3] == (STEPS - left) % 10 && j[2] == (STEPS - left + 9) % 10);
  if (left > 0)
    goto rotate (left - 1, b, c, d, e, f, g, h, i, j, gap, a);
  note (gap);
}

#define V(n)                                                                  \
  (vector) { n, n, n, n }

/* This one has no vector of its own that would make GCC align the area.  */
static OPAQUE __code
start (void)
{
  goto rotate (STEPS, V (0), V (1), V (2), V (3), V (4), V (5), V (6), V (7),
               V (8), 'v', V (9));
}

static NEVER_INLINE void
start_at_offset (int offset)
{
  lend (__builtin_alloca (offset));
  start ();
}

int
main (void)
{
  start_at_offset (16);
  start_at_offset (32);
  CHECK_EVENTS ("vv");
  return passed ();
}

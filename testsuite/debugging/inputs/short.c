/* Segments on one line each, and one that is inlined.  */

#include "check.h"

struct six
{
  long a, b, c, d, e, f;
};

volatile long sink;

OPAQUE void
pause_here (void)
{
  sink = 0;
}

/* clang-format off */
OPAQUE __code last (struct six six) { sink = six.a + six.b + six.c + six.d + six.e + six.f; }
OPAQUE __code middle (int n, struct six six) { sink = n; goto last (six); }
/* clang-format on */

static inline __attribute__ ((always_inline)) __code
inlined (struct six six)
{
  pause_here ();
  goto middle (7, six);
}

OPAQUE __code
first (struct six six)
{
  six.f *= 2;
  goto inlined (six);
}

int
main (void)
{
  goto first (((struct six){ 1, 2, 3, 4, 5, 6 }));
}

/* All arguments are evaluated before any parameter changes.  */
/* { dg-do run } */

#include "check.h"

struct pair
{
  long first, second;
};
struct words
{
  long a, b, c, d, e, f;
};
struct record
{
  long head;
  struct words inner;
  long tail[5];
};

static OPAQUE __code
rotate (int left, WIDE_PARAMETERS)
{
  CHECK_EQ (a, 101 + (14 - left) % 14);
  if (left > 0)
    goto rotate (left - 1, b, c, d, e, f, g, h, i, j, k, l, m, n, a);
  CHECK_WIDE ();
  note ('r');
}

static OPAQUE __code
reverse (WIDE_PARAMETERS)
{
  if (a > n)
    goto rotate (14, n, m, l, k, j, i, h, g, f, e, d, c, b, a);
  goto reverse (n, m, l, k, j, i, h, g, f, e, d, c, b, a);
}

static OPAQUE __code
rotate_reals (int left, double a, float b, double c, float d, double e,
              float f, double g, float h, double i, long double j)
{
  if (left > 0)
    goto rotate_reals (left - 1, b, c, d, e, f, g, h, i, j, a);
  CHECK (a == 3 && b == 4 && c == 5 && d == 6 && e == 7);
  CHECK (f == 8 && g == 9 && h == 0 && i == 1 && j == 2);
  note ('f');
}

static OPAQUE __code
three (struct record x, struct record y, struct record z, int left)
{
  note (x.head);
  note (y.inner.f);
  note (z.tail[4]);
  if (left == 2)
    goto three (y, z, x, 1);
  if (left == 1)
    goto three (z, z, x, 0);
}

static OPAQUE __code
rebuild (struct words w, struct pair p, int left)
{
  if (left > 0)
    goto rebuild ((struct words){ p.second, w.a, w.b, w.c, w.d, w.e },
                  (struct pair){ w.f, p.first }, left - 1);
  CHECK (w.a == 6 && w.b == 7 && w.c == 8 && w.d == 1 && w.e == 2 && w.f == 3);
  CHECK (p.first == 4 && p.second == 5);
  note ('b');
}

static OPAQUE __code
overlaps (long first, struct words inner, struct record whole)
{
  CHECK (first == 9 && inner.a == 1 && inner.f == 6);
  CHECK (whole.head == 7 && whole.inner.a == 1 && whole.tail[4] == 9);
  goto rebuild (inner, (struct pair){ whole.head, whole.tail[0] }, 3);
}

static OPAQUE struct record *
same (struct record *record)
{
  return record;
}

static OPAQUE __code
through_pointer (struct record whole)
{
  struct record *own = same (&whole);
  goto overlaps (own->tail[4], own->inner, *own);
}

static OPAQUE struct record
filled (long event)
{
  struct record record = { event, { .f = event }, { [4] = event } };
  return record;
}

static OPAQUE __code
from_calls (void)
{
  goto three (filled ('x'), filled ('y'), filled ('z'), 2);
}

int
main (void)
{
  struct record record = { 7, { 1, 2, 3, 4, 5, 6 }, { 8, 0, 0, 0, 9 } };

  reverse (WIDE_VALUES);
  rotate_reals (3, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9);
  through_pointer (record);
  CHECK_EVENTS ("rfb");
  from_calls ();
  CHECK_EVENTS ("xyzyzxxxy");
  return passed ();
}

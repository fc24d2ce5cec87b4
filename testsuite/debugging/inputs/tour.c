/* A chain whose segments take each kind of parameter.  */

#include "check.h"

struct point
{
  int x, y;
  double weight;
};

struct six
{
  long a, b, c, d, e, f;
};

struct packed_up
{
  char letter;
  int low : 3, high : 9;
  short pair[2];
};

struct large
{
  long values[40];
};

struct list
{
  int value;
  __rectype *next;
};

typedef __code (*continuation) (int, void *);

volatile long sink;

OPAQUE void
look_at (const void *object)
{
  sink = object != 0;
}

OPAQUE __code
nested (int depth)
{
  sink = depth;
}

OPAQUE __code
finish (int total, continuation done, void *env)
{
  nested (total + 1);
  goto done (total, env);
}

OPAQUE static __code
borrow (struct packed_up bits, struct large large, continuation done,
        void *env)
{
  look_at (&bits);
  bits.letter = 'z';
  look_at (&bits); /* changed in memory */
  goto finish (bits.high + large.values[1], done, env);
}

OPAQUE __code
wide (struct six six, continuation done, void *env)
{
  look_at (0);
  six.f = hide (six.f + 10);
  look_at (0);
  struct packed_up bits = { 'q', 2, hide (six.f) + six.e, { 3, 4 } };
  struct large large = { { six.a, six.b } };
  goto borrow (bits, large, done, env);
}

OPAQUE __code
place (int n, struct point point, struct list *list, continuation done,
       void *env)
{
  struct six six = { 1, 2, n, point.x, point.y, list->next->value };
  sink = point.weight;
  goto wide (six, done, env);
}

OPAQUE int
start (int n)
{
  struct list second = { 6, 0 }, first = { 1, &second };
  struct point point = { 4, 5, 0.5 };
  goto place (n, point, &first, __return, __environment);
}

int
main (int argc, char **argv)
{
  int kept = argc * 77;
  int result = start (3);
  look_at (0);
  return result + kept == 100 ? 0 : 1;
}

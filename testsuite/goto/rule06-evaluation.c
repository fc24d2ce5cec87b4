/* The target and each argument are evaluated once, with C's conversions.  */
/* { dg-do run } */

#include "check.h"

struct words
{
  long word[10];
};
struct flags
{
  int small : 4;
};

static OPAQUE __code
converted (unsigned char byte, _Bool truth, int whole, double real,
           float narrow, long long extended, const void *null,
           _Complex double both)
{
  CHECK (byte == 0x34 && truth == 1 && whole == -2 && real == 7.0);
  CHECK (narrow == 16777216.0f && extended == -3 && !null && both == 7.0);
  note ('c');
}

static OPAQUE __code
converts (int number, double real, short seven, struct flags flags)
{
  goto converted (number, real, real, seven, hide (16777216), flags.small, 0,
                  seven);
}

static OPAQUE __code
wide (WIDE_PARAMETERS)
{
  CHECK_WIDE ();
  note ('w');
}

static int evaluations;

/* An argument that runs a chain of its own, with stack arguments.  */
static OPAQUE long
counted (long value)
{
  evaluations++;
  wide (WIDE_VALUES);
  events[0] = '\0';
  return value;
}

static __code (*const table[]) (WIDE_PARAMETERS) = { wide, NULL };
static int cursor;

static OPAQUE __code
once_each (WIDE_PARAMETERS)
{
  goto table[cursor++](a++, counted (b), c, d, e, f, g, counted (h), i, j, k,
                       l, counted (m), n--);
}

/* The target is a stack parameter, in the place of one of the arguments.  */
static OPAQUE __code
target_overwritten (struct words padding, WIDE_PARAMETERS,
                    __code (*next) (struct words, WIDE_PARAMETERS, void *))
{
  goto next (padding, WIDE_NAMES, NULL);
}

static OPAQUE __code
overwriter (struct words padding, WIDE_PARAMETERS, void *null)
{
  CHECK (!null && padding.word[9] == 9);
  goto wide (WIDE_NAMES);
}

int
main (void)
{
  struct words padding = { { [9] = 9 } };

  converts (0x1234, -2.75, 7, (struct flags){ -3 });
  CHECK_EVENTS ("c");
  once_each (WIDE_VALUES);
  CHECK (evaluations == 3 && cursor == 1);
  target_overwritten (padding, WIDE_VALUES, overwriter);
  CHECK_EVENTS ("ww");
  return passed ();
}

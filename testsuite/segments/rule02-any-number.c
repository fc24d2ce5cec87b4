/* A segment takes any number of parameters, in any form that C has.  */
/* { dg-do run } */
/* { dg-options "-Wno-psabi" } */

#include "check.h"

#define TEN(f, p)                                                             \
  f (p##0), f (p##1), f (p##2), f (p##3), f (p##4), f (p##5), f (p##6),       \
      f (p##7), f (p##8), f (p##9)
#define THIRTY(f) TEN (f, 1), TEN (f, 2), TEN (f, 3)
#define PARAMETERS(n) int i##n, double d##n
#define VALUES(n) n, n + 0.5
#define INCREMENTED(n) i##n + 1, d##n + 1
#define CHECKED(n) CHECK (i##n == n + round && d##n == n + round + 0.5)

static OPAQUE __code
sixty (THIRTY (PARAMETERS), int round)
{
  THIRTY (CHECKED);
  if (round < 3)
    goto sixty (THIRTY (INCREMENTED), round + 1);
  note ('s');
}

static OPAQUE __code
none (void)
{
  goto sixty (THIRTY (VALUES), 0);
}

static OPAQUE __code
matrix (int rows, int columns, int cell[rows][columns],
        const int first[static 1])
{
  CHECK_EQ (sizeof cell[0], 3 * sizeof (int));
  note (cell[rows - 1][columns - 1] - *first + '0');
  if (rows > 1)
    goto matrix (rows - 1, columns, cell, first);
}

typedef union
{
  int *number;
  char *text;
} any_pointer __attribute__ ((transparent_union));

static OPAQUE __code
transparent (any_pointer pointer)
{
  note (*pointer.text);
}

enum color
{
  RED,
  GREEN
};
struct aligned
{
  char byte;
} __attribute__ ((aligned (64)));

static OPAQUE __code
qualified (volatile enum color color, char *restrict text,
           const struct aligned aligned)
{
  CHECK (color == GREEN && aligned.byte == 9);
  CHECK_EQ (hide ((long)&aligned) % 64, 0);
  goto transparent (text);
}

int
main (void)
{
  int cells[2][3] = { { 1, 2, 3 }, { 4, 5, 6 } };
  struct aligned aligned = { 9 };
  char text[] = "t";

  none ();
  matrix (2, 3, cells, cells[0]);
  qualified (GREEN, text, aligned);
  CHECK_EVENTS ("s52t");
  return passed ();
}

/* The lengths of an array parameter may come from a struct that is split.  */
/* { dg-do run } */

#include "check.h"

struct shape
{
  int rows, columns;
};

OPAQUE static __code
corner (struct shape shape, int (**indirect)[shape.rows],
        int grid[shape.rows][shape.columns])
{
  shape.columns = 99;
  CHECK_EQ (sizeof **indirect, 2 * sizeof (int));
  CHECK_EQ (sizeof *grid, 3 * sizeof (int));
  note ('0' + grid[1][2]);
}

int
main (void)
{
  int grid[2][3] = { { 1, 2, 3 }, { 4, 5, 6 } }, (*row)[2] = 0;
  struct shape shape = { 2, 3 };
  corner (shape, &row, grid);
  CHECK_EVENTS ("6");
  return passed ();
}

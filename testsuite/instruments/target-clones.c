/* A segment may have a version for each processor, whatever it takes.  */
/* { dg-do run } */
/* { dg-require avx gcc8 } */

#include "check.h"

#define CLONED __attribute__ ((target_clones ("avx2", "default"), noinline))

struct state
{
  long weight[3];
  long cells[6];
};

struct large
{
  long cells[100];
};

static long total;

static CLONED __code
weighs (struct state state, int index, struct large large)
{
  total = state.weight[index] * state.cells[index] + large.cells[index];
}

static CLONED __code
begins (struct state state, int index)
{
  struct large large = { { 0, 7 } };
  state.weight[0] = 10;
  state.weight[1] = 20;
  goto weighs (state, index, large);
}

int
main (void)
{
  struct state state = { { 1, 2, 3 }, { 4, 5, 6 } };
  begins (state, hide (1));
  CHECK (total == 107);
  return passed ();
}

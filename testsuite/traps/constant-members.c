/* GCC may copy a segment for the constants in a struct, and then drop the
   stores that put them there.  But members beside an array come in registers,
   and the struct arrives without them.  */
/* { dg-do run } */

#include "check.h"

struct state
{
  long weight[3];
  long cells[6];
};

static long total;

static __attribute__ ((noinline)) __code
weighs (struct state state, int index)
{
  total += state.weight[index] * state.cells[index];
}

static OPAQUE __code
begins (struct state state, int index)
{
  state.weight[0] = 10;
  state.weight[1] = 20;
  state.weight[2] = 30;
  goto weighs (state, index);
}

int
main (void)
{
  struct state state = { { 1, 2, 3 }, { 4, 5, 6 } };
  begins (state, 1);
  CHECK (total == 100);
  return passed ();
}

/* A struct that is partly in the area and partly in registers.  */

#include "check.h"

struct state
{
  long count;
  int cells[6];
  long last;
};

volatile long sink;

OPAQUE void
pause_here (void)
{
  sink = 0;
}

OPAQUE void
advance (struct state *state)
{
  state->count++;
}

OPAQUE __code
ends (struct state state)
{
  sink = state.count + state.cells[1] + state.last;
}

OPAQUE __code
lends (struct state state)
{
  advance (&state);
  pause_here ();
  goto ends (state);
}

OPAQUE __code
changes (struct state state, int index)
{
  state.cells[index]++;
  state.count += 10;
  pause_here ();
  goto lends (state);
}

int
main (void)
{
  struct state state = { 7, { 1, 2, 3, 4, 5, 6 }, 9 };
  goto changes (state, 1);
}

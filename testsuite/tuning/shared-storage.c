/* Structs share a place only if C can no longer reach the earlier one, and a
   member is left out of the area only if nothing reads it there.  */
/* { dg-do run } */

#include "check.h"

#define INLINED static inline __attribute__ ((always_inline))

struct state
{
  long count;
  long cells[6];
};

static struct state *borrowed;
static long seen;

static OPAQUE void
borrow (struct state *state)
{
  borrowed = state;
}

static OPAQUE void
look (void)
{
  seen = borrowed->count * 10 + borrowed->cells[0];
}

static OPAQUE __code
expects (struct state state, long count, long cell)
{
  CHECK (state.count == count && state.cells[0] == cell);
}

/* The parameter is set only after a local has been lent.  */
INLINED __code
overwrites (struct state state)
{
  struct state local = { 1, { 2 } };
  borrow (&local);
  state = local;
  state.cells[0] = 3;
  look ();
  goto expects (state, 1, 3);
}

static OPAQUE __code
goes_on (struct state state)
{
  goto overwrites (state);
}

INLINED __code
changes (struct state state)
{
  state.cells[0] = 7;
  goto expects (state, state.count, 7);
}

static OPAQUE __code
comes_back (struct state state)
{
  borrow (&state);
  changes (state);
  look ();
}

INLINED __code
never_ends (struct state state)
{
  state.cells[0] = 7;
  CHECK (borrowed->cells[0] == 5);
  borrow (&state);
  look ();
  exit (seen == 47 ? passed () : 1);
}

static OPAQUE __code
does_not_come_back (struct state state)
{
  borrow (&state);
  never_ends (state);
}

union alias
{
  struct state state;
  char bytes[sizeof (struct state)];
};

static OPAQUE __code
takes_alias (struct state state, union alias alias)
{
  seen = state.count * 10 + alias.state.count;
}

static OPAQUE __code
passes_alias (struct state state)
{
  borrow (&state);
  state.count = 9;
  goto takes_alias (state, *(union alias *)borrowed);
}

static OPAQUE __code
calls_then_reads (struct state state)
{
  state.count = 6;
  borrow (&state);
  state.count++;
  expects (state, 7, 5);
  look ();
}

/* No register is left for the second.  */
static OPAQUE __code
takes_twice (struct state first, WIDE_PARAMETERS, struct state second)
{
  seen = first.count * 10 + second.count;
}

static OPAQUE __code
passes_twice (struct state state, WIDE_PARAMETERS)
{
  state.count++;
  goto takes_twice (state, WIDE_NAMES, state);
}

static OPAQUE __code
widens (struct state state)
{
  goto passes_twice (state, WIDE_VALUES);
}

int
main (void)
{
  struct state state = { 4, { 5 } };
  goes_on (state);
  CHECK (seen == 12);
  comes_back (state);
  CHECK (seen == 45);
  calls_then_reads (state);
  CHECK (seen == 75);
  widens (state);
  CHECK (seen == 55);
  passes_alias (state);
  CHECK (seen == 99);
  does_not_come_back (state);
  return 1;
}

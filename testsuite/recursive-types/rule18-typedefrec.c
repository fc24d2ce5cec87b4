/* The name that `typedefrec' declares is visible in its own declarator.  */
/* { dg-do run } */

#include "check.h"

typedefrec __code state (int c, state *next);
typedefrec __code (*handler) (double real, handler next, handler *table);
typedefrec unsigned plain_number;

static state even, odd;

static OPAQUE __code
even (int left, state *next)
{
  CHECK_STACK_FLAT ();
  if (left == 0)
    goto note ('e');
  goto next (left - 1.0, even);
}

static OPAQUE __code
odd (int left, state *next)
{
  state *copy = next;
  if (left == 0)
    goto note ('o');
  goto (*copy) (left - 1, odd);
}

static OPAQUE __code
handles (double real, handler next, handler *table)
{
  note (real);
  if (next)
    goto next ('b', NULL, table);
  if (table)
    goto table[0]('c', NULL, NULL);
}

static int
in_block (void)
{
  typedefrec __code local (int, local *);
  local *start = (local *)even;
  goto start (0, start);
}

int
main (void)
{
  handler table[1] = { handles };

  even (STEPS, odd);
  even (STEPS + 1, odd);
  handles ('a', handles, table);
  in_block ();
  CHECK_EVENTS ("eoabce");
  CHECK_TYPE ((plain_number)0, unsigned);
  CHECK_TYPE (&even, state *);
  return passed ();
}

/* A word that is set one field at a time has every field's value, and gives no
   warning, though it starts with none.  */
/* { dg-do run } */
/* { dg-options "-Wall -Wextra" } */

#include "check.h"

struct flags
{
  unsigned low : 3;
  int middle : 7;
  _Bool high : 1;
  union
  {
    int whole;
    signed char byte[4];
  } cell;
};

static OPAQUE __code
expects (struct flags flags)
{
  CHECK (flags.low == 5 && flags.middle == -9 && flags.high);
  CHECK (flags.cell.byte[1] == -2 && flags.cell.byte[3] == 3);
}

static OPAQUE __code
sets (int value)
{
  struct flags flags;
  flags.middle = value;
  flags.low = value + 22;
  flags.high = value < 0;
  flags.cell.byte[1] = value + 7;
  flags.cell.byte[3] = flags.cell.byte[1] + flags.low;
  goto expects (flags);
}

int
main (void)
{
  sets (-9);
  return passed ();
}

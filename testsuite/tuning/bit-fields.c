/* A word that is set one field at a time has every field's value, and gives no
   warning, though it starts with none.  Nor does the way in which the word is
   used elsewhere matter.  */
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

struct halves
{
  short half[2];
};

union cell
{
  int whole, only[1];
  struct halves halves;
};

static long seen;

static OPAQUE __code
sees (long value)
{
  seen = value;
}

static inline void
put (int *place, int value)
{
  *place = value;
}

static inline void
fill (struct halves *halves, int index, short value)
{
  halves->half[0] = value;
  halves->half[1] = value + 1;
  halves->half[index] = 99;
}

static OPAQUE __code
mixes_types (int is_whole, int value, int index)
{
  union cell cell;
  if (is_whole)
    {
      put (&cell.whole, value);
      goto sees (cell.halves.half[index]);
    }
  fill (&cell.halves, index, value);
  goto sees (cell.halves.half[0]);
}

static OPAQUE __code
indexes_word (int rounds, int value, const int *indexes)
{
  union cell cell;
  int i;
  fill (&cell.halves, indexes[0] + 1, value);
  for (i = 0; i < rounds; i++)
    cell.only[indexes[i]] ^= hide (0);
  goto sees (cell.halves.half[0]);
}

int
main (void)
{
  static const int zeros[2];
  sets (-9);
  mixes_types (0, 10, 0);
  CHECK (seen == 99);
  indexes_word (2, 10, zeros);
  CHECK (seen == 10);
  return passed ();
}

/* Narrow members and short arrays survive a copy of the whole struct.  */
/* { dg-do run } */

#include "check.h"

struct mixed
{
  short first, array[1];
  char text[3];
  unsigned flag : 1;
  int last;
} kept;

static OPAQUE __code
keeps (struct mixed value)
{
  kept = value;
}

struct halves
{
  short first, array[1];
  unsigned second;
  int third;
} kept_halves;

static OPAQUE __code
keeps_halves (struct halves value)
{
  kept_halves = value;
}

int
main (void)
{
  struct mixed value = { 1, { hide (2) }, "ab", 1, 3 };
  struct halves halves = { 4, { hide (5) }, 6, 7 };
  keeps (value);
  keeps_halves (halves);
  CHECK (kept.first == 1 && kept.array[0] == 2 && kept.flag && kept.last == 3);
  CHECK (strcmp (kept.text, "ab") == 0);
  CHECK (kept_halves.array[0] == 5 && kept_halves.third == 7);
  return passed ();
}

/* The function that starts a chain keeps the locals of all its open blocks. */
/* { dg-do run } */

#include "check.h"

struct record
{
  long word[30];
};

static OPAQUE __code
reads (const char *a, const char *b, const char *c, const char *d,
       struct record filler)
{
  scribble ();
  note (*a);
  note (*b);
  note (*c);
  note (*d);
}

static OPAQUE __code
relays (const char *a, const char *b, const char *c, const char *d)
{
  goto reads (a, b, c, d, (struct record){ { 0 } });
}

static OPAQUE void
blocks (char parameter, int size)
{
  char outer[100] = "o";
  if (size > 0)
    {
      char inner[100] = "i";
      {
        char sized[size];
        sized[0] = 'v';
        goto relays (&parameter, outer, inner, sized);
      }
    }
  char *block = __builtin_alloca (hide (10));
  *block = 'a';
  goto relays (&parameter, outer, block, &(char){ 'l' });
}

static OPAQUE __code
changes (char *first, char *second)
{
  note ('c');
  *first = '1';
  *second = '2';
}

static OPAQUE int
cleans_up_afterwards (void)
{
  char outer CLEANUP (note_char) = '?';
  {
    char inner CLEANUP (note_char) = '?';
    goto changes (&inner, &outer);
  }
}

static int nests (int depth, long *total);

static OPAQUE __code
descends (int depth, long *mine, long *total)
{
  if (depth > 0)
    CHECK_EQ (nests (depth - 1, total), 0);
  *total += *mine;
}

static int
nests (int depth, long *total)
{
  long mine = depth;
  goto descends (depth, &mine, total);
}

int
main (void)
{
  long total = 0;

  blocks ('p', 50);
  blocks ('q', 0);
  CHECK_EVENTS ("poivqoal");
  CHECK_EQ (cleans_up_afterwards (), 0);
  CHECK_EVENTS ("c12");
  nests (1000, &total);
  CHECK_EQ (total, 500500);
  return passed ();
}

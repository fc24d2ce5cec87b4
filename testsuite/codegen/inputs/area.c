#include "check.h"

struct large
{
  long word[100];
};

__code takes_large (struct large);
__code takes_wide (WIDE_PARAMETERS);
void fill (struct large *);

__code
forwards (struct large large)
{
  goto takes_large (large);
}

__code
changes_member (struct large large)
{
  large.word[7] = 1;
  goto takes_large (large);
}

__code
overflows (WIDE_PARAMETERS)
{
  a++;
  goto takes_wide (WIDE_NAMES);
}

__code
builds (void)
{
  struct large large;
  fill (&large);
  goto takes_large (large);
}

__code
copies_and_changes (struct large large, int index)
{
  struct large next = large;
  next.word[index] += large.word[0];
  goto takes_large (next);
}

struct named
{
  long first, second;
  char name[24];
};

__code takes_named (struct named);

__code
rebuilds_named (struct named old)
{
  struct named next = { old.second, old.first };
  next.name[old.first & 15] = 'x';
  goto takes_named (next);
}

__code
repeats_named (struct named old)
{
  struct named next = old;
  next.name[next.first++ & 15] = 'x';
  if (next.first < next.second)
    goto repeats_named (next);
  goto takes_named (next);
}

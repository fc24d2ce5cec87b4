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

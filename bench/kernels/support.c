#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "support.h"

long
opaque (long value)
{
  return value;
}

word
hash (word state, word value)
{
  return (state << 5) + (state ^ value);
}

long
saturate (long sign)
{
  return sign < 0 ? LONG_MIN : LONG_MAX;
}

long
poll_events (void)
{
  return 100000;
}

unsigned char *
read_input (void)
{
  char *text = NULL;
  size_t size = 0;
  if (getdelim (&text, &size, '\0', stdin) < 0)
    fail ("nothing to read", "stdin");
  return (unsigned char *)text;
}

void
print_word (word value)
{
  printf ("%u\n", (unsigned)value);
}

void
fail (const char *message, const char *detail)
{
  fprintf (stderr, "%s: %s\n", detail, message);
  exit (EXIT_FAILURE);
}

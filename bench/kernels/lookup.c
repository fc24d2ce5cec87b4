/* A C function searches a list, by direct gotos, and the chain answers through
   `__return'.  */

#include "kernel.h"

struct link
{
  word key, value;
  const struct link *next;
};

#define STATE                                                                 \
  const struct link *link, word key, __code (*done) (word, void *), void *env

static __code compare (STATE);

static __code
advance (STATE)
{
  if (!link->next)
    LEAVE (done, 0, env);
  goto compare (link->next, key, done, env);
}

static __code
compare (STATE)
{
  if (link->key == key)
    LEAVE (done, link->value, env);
  goto advance (link, key, done, env);
}

__attribute__ ((noinline)) static word
find (const struct link *list, word key)
{
  WITH_ENVIRONMENT (compare (list, key, __return, __environment));
}

int
main (void)
{
  struct link links[3];
  for (size_t i = 0; i < LENGTH (links); i++)
    links[i] = (struct link){ opaque (i), hash (i, 1), i ? &links[i - 1] : 0 };
  word total = 0;
  for (long count = opaque (10000000); count > 0; count--)
    total += find (&links[LENGTH (links) - 1], count & 3);
  print_word (total);
  return 0;
}

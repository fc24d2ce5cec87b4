/* The state is a struct of six words, built anew at each goto, with the next
   segment among its members.  Most published CbC is written this way.  */

#include "kernel.h"

struct interface
{
  long count;
  word a, b, c;
  __code (*next) (struct interface);
  __code (*after) (struct interface);
};

static __code add (struct interface);
static __code scramble (struct interface);

static __code
count_down (struct interface in)
{
  if (in.count == 0)
    {
      print_word (in.a + in.b + in.c);
      return;
    }
  struct interface out
      = { in.count - 1, in.a, in.b, in.c, in.after, count_down };
  goto in.next (out);
}

static __code
add (struct interface in)
{
  struct interface out = { in.count, in.b, in.c, in.a + in.b, in.after, add };
  goto in.next (out);
}

static __code
scramble (struct interface in)
{
  struct interface out
      = { in.count, in.c ^ in.count, in.a, in.b, in.after, scramble };
  goto in.next (out);
}

int
main (void)
{
  struct interface start = { opaque (15000000), 1, 2, 3, add, scramble };
  count_down (start);
  return 0;
}

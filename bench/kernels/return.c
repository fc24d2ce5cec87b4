/* Round trips: a C function starts a short chain, which makes it return
   through `__return'.  */

#include "kernel.h"

typedef __code (*exit_segment) (word, void *);
typedef __code (*operation) (word, exit_segment, void *);

static __code
twice (word x, exit_segment done, void *env)
{
  LEAVE (done, 2 * x, env);
}

static __code
successor (word x, exit_segment done, void *env)
{
  LEAVE (done, x + 1, env);
}

operation operations[] = { twice, successor };

__attribute__ ((noinline)) static word
apply (int which, word x)
{
  WITH_ENVIRONMENT (operations[which](x, __return, __environment));
}

int
main (void)
{
  word total = 0;
  for (long count = opaque (10000000); count > 0; count--)
    total += apply (count & 1, count);
  print_word (total);
  return 0;
}

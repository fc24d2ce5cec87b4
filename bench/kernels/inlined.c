/* Round trips as in return.c, but the compilers may inline the function that
   makes them, and the way out is kept in a context.  */

#include "kernel.h"

struct context
{
  __code (*done) (word, void *);
  void *env;
  word limit;
};

typedef __code (*operation) (word, struct context *);

static __code
twice (word x, struct context *context)
{
  LEAVE (context->done, 2 * x, context->env);
}

static __code
clamp (word x, struct context *context)
{
  LEAVE (context->done, x & context->limit, context->env);
}

operation operations[] = { twice, clamp };

static struct context *
with_exit (struct context *context, __code (*done) (word, void *), void *env)
{
  context->done = done;
  context->env = env;
  return context;
}

static word
apply (struct context *context, int which, word x)
{
  WITH_ENVIRONMENT (
      operations[which](x, with_exit (context, __return, __environment)));
}

int
main (void)
{
  struct context context = { .limit = opaque (255) };
  word total = 0;
  for (long count = opaque (20000000); count > 0; count--)
    total += apply (&context, count & 1, count);
  print_word (total);
  return 0;
}

/* `__return' as an exception: it leaves an inner chain, the C function that
   started that one, and the outer chain, all at once.  */

#include "kernel.h"

typedef __code (*exit_segment) (word, void *);

static __code
reject (word x, exit_segment error, void *env)
{
  LEAVE (error, x + 1, env);
}

__code (*validator) (word, exit_segment, void *) = reject;

__attribute__ ((noinline)) static word
parse_field (word x, exit_segment error, void *env)
{
  validator (x * 3, error, env);
  return x;
}

static __code
parse_record (word x, exit_segment done, void *env)
{
  word field = parse_field (x, done, env);
  LEAVE (done, field, env);
}

__attribute__ ((noinline)) static word
parse (word x)
{
  WITH_ENVIRONMENT (parse_record (x, __return, __environment));
}

int
main (void)
{
  word total = 0;
  for (long count = opaque (8000000); count > 0; count--)
    total += parse (count);
  print_word (total);
  return 0;
}

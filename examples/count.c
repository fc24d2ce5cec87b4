/* A billion gotos, and the stack does not grow.  */

#include <stdio.h>

static __code
count (long n, long long sum)
{
  if (n == 0)
    goto printf ("1 + 2 + ... + 1000000000 = %lld\n", sum);
  goto count (n - 1, sum + n);
}

int
main (void)
{
  goto count (1000000000, 0);
}

/* Fibonacci in continuation-passing style, over an explicit stack.  With
   C_CALLS, the recursion from which it was converted.  */

#include "kernel.h"

#ifdef C_CALLS

static long
fibonacci (long n)
{
  return n < 2 ? n : fibonacci (n - 1) + fibonacci (n - 2);
}

int
main (void)
{
  print_word (fibonacci (opaque (37)));
  return 0;
}

#else

struct frame
{
  __code (*resume) (long value, struct frame *top);
  long saved;
};

static __code after_first (long value, struct frame *top);

static __code
fibonacci (long n, struct frame *top)
{
  if (n < 2)
    goto top->resume (n, top);
  top[1] = (struct frame){ after_first, n };
  goto fibonacci (n - 1, top + 1);
}

static __code
after_second (long value, struct frame *top)
{
  goto top[-1].resume (top->saved + value, top - 1);
}

static __code
after_first (long value, struct frame *top)
{
  long n = top->saved;
  *top = (struct frame){ after_second, value };
  goto fibonacci (n - 2, top);
}

static __code
finish (long value, struct frame *top)
{
  print_word (value);
}

int
main (void)
{
  static struct frame stack[64] = { { finish, 0 } };
  fibonacci (opaque (37), stack);
  return 0;
}

#endif

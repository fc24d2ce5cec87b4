/* A label that is made late, and then stands for a segment, is the same to
   -fcompare-debug.  */
/* { dg-require gcc8 } */
/* { dg-options "-fcompare-debug" } */

typedef __code (*exit_segment) (int, void *);
#define STATE int n, unsigned x, exit_segment done, void *env

static __attribute__ ((noinline)) __code counts (STATE);
static unsigned total;

static __attribute__ ((noinline)) unsigned
throws (unsigned x, exit_segment done, void *env)
{
  total += x;
  goto done (x, env);
}

static __code
adds (STATE)
{
  for (unsigned i = 0; i < (x & 3); i++)
    total += i;
  if (n <= 0)
    goto done (x, env);
  if (x & 4)
    goto adds (n - 1, x + 1, done, env);
  goto counts (n - 1, x + 1, done, env);
}

static __code
counts (STATE)
{
  if (x % 97 == 0)
    x = throws (x, done, env);
  if (n <= 0)
    goto done (x, env);
  goto adds (n - 1, x, done, env);
}

int
run (int n)
{
  goto counts (n, n, __return, __environment);
}

unsigned
read_total (void)
{
  return total;
}

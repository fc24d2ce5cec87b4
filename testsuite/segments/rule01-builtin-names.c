/* A segment may have the name of a function that GCC knows.  */
/* { dg-do run } */

int puts (const char *);

static int freed;
static long left = 10000000;

__code step (void);

__code
free (void *pointer)
{
  freed++;
}

__attribute__ ((noinline)) __code
_exit (int status)
{
  if (left-- == 0)
    goto free (0);
  goto step ();
}

__attribute__ ((noinline)) __code
step (void)
{
  goto _exit (0);
}

int
main (void)
{
  step ();
  puts (freed == 1 && left == -1 ? "passed" : "wrong");
  return 0;
}

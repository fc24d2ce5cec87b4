/* A continuation with environment, after the first example in the paper on CbC
   for GCC 4.6: a segment makes main return 1.  */

static __code
finish (__code ret (int, void *), void *env)
{
  goto ret (1, env);
}

int
main (void)
{
  goto finish (__return, __environment);
}

__code first (long), second (long);

__code (*after_first) (long) = second;
__code (*after_second) (long) = first;

__code
first (long count)
{
  goto after_first (count);
}

__code
second (long count)
{
  if (count > 0)
    goto after_second (count - 1);
}

__attribute__ ((noinline)) static void
throws (__code (*leave) (int, void *), void *env)
{
  goto leave (0, env);
}

int
catches (void)
{
  throws (__return, __environment);
  return 1;
}

int
main (void)
{
  if (catches ())
    return 1;
  goto after_second (100000);
}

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

#define SKIPS_NAME(segment)                                                   \
  __attribute__ ((noinline)) __code segment (const unsigned char *p, long *n) \
  {                                                                           \
    if ((*p >= 'a' && *p <= 'z') || (*p >= '0' && *p <= '9') || *p == '_')    \
      goto segment (p + 1, n);                                                \
    *n += *p;                                                                 \
  }
SKIPS_NAME (sees_names)
SKIPS_NAME (sees_signs)

__code
adds_if_odd (long n, long *sum)
{
  if (n & 1)
    *sum += n;
}

int
main (void)
{
  long sum = 0;
  for (int i = 0; i < 10000; i++)
    {
      static const unsigned char text[] = "a_1b2_c3+-*/<>";
      adds_if_odd (i, &sum);
      sees_names (text + i % 2, &sum);
      sees_signs (text + 7 + i % 7, &sum);
    }
  if (catches ())
    return 1;
  goto after_second (100000);
}

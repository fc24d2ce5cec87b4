/* A small segment is still inlined into the segment that goes to it.  */
/* { dg-options "-O2" } */

__code last (int);

static __code
middle (int n)
{
  goto last (n + 1);
}

__code
first (int n)
{
  goto middle (n * 2);
}

/* { dg-final { scan-assembler-not "middle" } } */

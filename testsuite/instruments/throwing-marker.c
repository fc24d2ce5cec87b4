/* A start may be inlined to where any statement can throw.  */
/* { dg-require gcc7 } */
/* { dg-options "-fexceptions -fnon-call-exceptions -fchecking" } */

__code gives (__code (*) (int, void *), void *), runs (void);
void release (int *);

static int
asks (void)
{
  goto gives (__return, __environment);
}

static void
starts (void)
{
  goto runs ();
}

int
has_cleanup (void)
{
  int held __attribute__ ((cleanup (release))) = 0;
  starts ();
  return asks ();
}

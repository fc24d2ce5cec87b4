/* A landing's own epilogue passes GCC's checks of itself.  */
/* { dg-require gcc7 } */
/* { dg-options "-fchecking" } */

struct result
{
  long word[5];
};

__code gives (__code (*) (struct result, void *), void *);

struct result
returns (void)
{
  goto gives (__return, __environment);
}

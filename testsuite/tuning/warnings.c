/* Lending a copy of a variable neither hides a warning nor adds one.  */
/* { dg-require gcc11 } */
/* { dg-options "-O2" } */

struct pair
{
  long first, second;
};

void fill (int *), use (int), inspect (struct pair *), free (void *);
__code next (long);

__code
may_be_unset (int fills, int uses)
{
  int x;
  if (fills)
    fill (&x);
  else if (uses)
    use (x); /* { dg-warning "'x' may be used uninitialized" } */
  goto next (0);
}

__code
frees (int does)
{
  long number = 1;
  if (does)
    free (&number); /* { dg-warning "unallocated object 'number'" } */
  goto next (number);
}

__code
is_partly_set (long n, int lends)
{
  struct pair pair;
  pair.first = n;
  if (lends)
    inspect (&pair);
  goto next (pair.first);
}

/* A goto through `__rectype' is checked like any prototyped call.  */

struct pair
{
  int first, second;
};

__code
step (int n, __rectype *next)
{
  struct pair pair = { 1, 2 };
  if (n == 0)
    goto next (n); /* { dg-error "too few arguments" } */
  if (n == 1)
    goto next (n, step, n); /* { dg-error "too many arguments" } */
  /* { dg-error "incompatible type" } */
  goto next (pair, step);
}

/* Arguments are checked as a call's are.  */

struct pair
{
  int first, second;
};

__code next (int, struct pair);

__code
wrong (int which, struct pair pair)
{
  if (which == 0)
    goto next (1); /* { dg-error "too few arguments" } */
  if (which == 1)
    goto next (1, pair, 2); /* { dg-error "too many arguments" } */
  if (which == 2)
    goto next (1, 2);        /* { dg-error "incompatible type" } */
  goto next (missing, pair); /* { dg-error "'missing' undeclared" } */
}

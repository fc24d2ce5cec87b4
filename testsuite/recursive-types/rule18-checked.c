/* A goto through a `typedefrec' type is checked, at every depth.  */

typedefrec __code state (int c, state *next);

void function (int, state *);

__code
step (int c, state *next)
{
  if (c == 0)
    goto next (c); /* { dg-error "too few arguments" } */
  if (c == 1)
    goto next (c, step, c); /* { dg-error "too many arguments" } */
  goto next (c, function);  /* { dg-error "as a segment" } */
}

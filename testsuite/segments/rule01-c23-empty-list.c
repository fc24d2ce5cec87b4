/* In C23, `()' is `(void)' for segments too.  */
/* { dg-require c23 } */
/* { dg-options "-std=gnu2x" } */

__code
none (__code (*next) ())
{
  goto next ();
}

__code
one (__code (*next) ())
{
  /* { dg-error "too many arguments" } */
  goto next (1);
}

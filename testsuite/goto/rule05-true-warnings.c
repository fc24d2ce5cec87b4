/* A goto hides none of the warnings that a call would get.  */

__code next (int);
__code old (void) __attribute__ ((deprecated));
int printf (const char *, ...);

__code
warns (int which)
{
  int unused; /* { dg-warning "unused variable" } */
  if (which == 0)
    goto old (); /* { dg-warning "deprecated" } */
  if (which == 1)
    goto printf ("%s", which); /* { dg-warning "format" } */
  goto next (1LL << 40);       /* { dg-warning "overflow" } */
}

/* Anything but one call after `goto' is an error at that goto.  */

struct object
{
  __code (*method) (void);
};

__code next (int);
int plain (int);

/* clang-format off */
__code a (struct object o) { goto o.method; }	/* { dg-error "call" } */
__code b (void) { goto (next); }		/* { dg-error "call" } */
__code c (void) { goto plain (1) + 1; }		/* { dg-error "" } */
__code d (void) { goto next (1), next (2); }	/* { dg-error "" } */
__code e (void) { goto 1; }			/* { dg-error "" } */
__code f (void) { goto; }			/* { dg-error "" } */
__code g (int n) { goto n (1); }		/* { dg-error "not a function" } */
__code h (int n) { goto n ? next (1) : next (2); } /* { dg-error "" } */
__code i (int n) { goto n = plain (1); }	/* { dg-error "" } */
__code j (void) { goto next (1) }		/* { dg-error "expected" } */
/* clang-format on */

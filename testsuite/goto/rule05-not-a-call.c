/* Anything but one call after `goto' is an error at that goto.  */

struct object
{
  __code (*method) (void);
};

__code next (int);
int plain (int);

/* clang-format off */
__code a (struct object o) { goto o.method; }	/* { dg-error "a label or a call" } */
__code b (void) { goto (next); }		/* { dg-error "a label or a call" } */
__code c (void) { goto plain (1) + 1; }		/* { dg-error "expected ';' after the call" } */
__code d (void) { goto next (1), next (2); }	/* { dg-error "expected ';' after the call" } */
__code e (void) { goto 1; }			/* { dg-error "expected identifier" } */
__code f (void) { goto; }			/* { dg-error "expected identifier" } */
__code g (int n) { goto n (1); }		/* { dg-error "not a function" } */
__code h (int n) { goto n ? next (1) : next (2); } /* { dg-error "expected ';'|label 'n'" } */
__code i (int n) { goto n = plain (1); }	/* { dg-error "expected ';'|label 'n'" } */
__code j (void) { goto next (1) }		/* { dg-error "expected ';'" } */
/* clang-format on */

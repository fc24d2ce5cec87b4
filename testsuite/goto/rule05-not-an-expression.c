/* A goto is a statement: it cannot stand where an expression must.  */

__code next (int);

/* clang-format off */
__code a (int n) { n++, goto next (n); }	/* { dg-error "expected" } */
__code b (int n) { (goto next (n)); }		/* { dg-error "expected" } */
__code c (int n) { for (goto next (n);;); }	/* { dg-error "expected" } */
__code d (int n) { return goto next (n); }	/* { dg-error "expected" } */
__code e (int n) { goto goto next (n); }	/* { dg-error "expected" } */
/* clang-format on */

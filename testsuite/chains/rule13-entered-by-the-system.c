/* What the C library calls by itself cannot be a segment.  */

/* clang-format off */
/* { dg-error "constructor" } */
__attribute__ ((constructor)) __code early (void) {}

/* { dg-error "'main' cannot be a segment" } */
__code main (void) {}
/* clang-format on */

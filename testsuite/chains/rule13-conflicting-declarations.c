/* One name cannot be both a segment and a C function.  */

void first (int);
__code first (int); /* { dg-error "conflicting" } */

__code second (int);
void second (int); /* { dg-error "conflicting" } */

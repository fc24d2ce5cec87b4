/* The conversion is an error even where GCC's warnings are switched off.  */
/* { dg-options "-w" } */

__code segment (void);

/* { dg-error "segment cannot be used as a C function" } */
void (*pointer) (void) = segment;

/* The conversion is an error even where GCC's warnings are switched off.  */
/* { dg-options "-w" } */

__code segment (void);

void (*pointer) (void)
    = segment; /* { dg-error "segment|__code|incompatible" } */

/* A variadic segment is an error, wherever its type is written.  */

/* { dg-error "variadic|variable" } */
__code declared (int, ...);

/* { dg-error "variadic|variable" } */
__code (*pointer) (int, ...);

/* { dg-error "variadic|variable" } */
typedef __code named (const char *, ...);

/* clang-format off */
/* { dg-error "variadic|variable" } */
__code defined (int count, ...) {}
/* clang-format on */

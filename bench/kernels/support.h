/* The C that kernels call.  It has a file of its own so that no compiler
   sees through the calls.  */

#ifndef SUPPORT_H
#define SUPPORT_H

#include <stddef.h>

/* Kernels keep to operations whose low 32 bits do not depend on the size of
   a word, so that 32-bit and 64-bit builds print the same.  */
typedef unsigned long word;

#define LENGTH(array) (sizeof (array) / sizeof (array)[0])

/* Return VALUE, which the optimiser then no longer knows.  */
long opaque (long value);

word hash (word state, word value);
long saturate (long sign);

/* Let other work run, and return the length of the next time slice.  */
long poll_events (void);

/* Return all of the standard input, followed by a null character.  */
unsigned char *read_input (void);

void print_word (word value);
void fail (const char *message, const char *detail) __attribute__ ((noreturn));

#endif

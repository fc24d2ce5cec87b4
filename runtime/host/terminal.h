/* Line editing for the REPL.  */

#ifndef SCHEME_TERMINAL_H
#define SCHEME_TERMINAL_H

#include "core/context.h"

/* Have libedit supply VM's standard input, until `terminal_close'.  */
void terminal_open (struct vm *);
void terminal_close (struct vm *);

#endif

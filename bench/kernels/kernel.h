/* Lets other compilers read a kernel.  The kernels are CbC; without the
   plugin, a segment becomes a function and a goto a `musttail' return.  Clang
   wants the same signature at both ends of such a return, so the segments of
   a kernel share theirs.  */

#ifndef KERNEL_H
#define KERNEL_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"

#if defined __CBC__

/* Inside a function that returns `word', run CHAIN, which may use `__return'
   and `__environment' to make the function return.  */
#define WITH_ENVIRONMENT(chain) goto chain

/* Go to RETURN_TO, a `__return'.  */
#define LEAVE(return_to, value, env) goto return_to (value, env)

#elif !defined COMPUTED_GOTO && !defined SWITCH

#ifdef PRESERVE_NONE
#define __code __attribute__ ((preserve_none)) void
#else
#define __code void
#endif
#define goto __attribute__ ((musttail)) return

/* `__builtin_setjmp' is the quickest stand-in for an environment.  */
struct environment
{
  void *buffer[5];
  volatile word value;
};

__attribute__ ((noinline, unused)) static __code
leave_environment (word value, void *env)
{
  struct environment *environment = env;
  environment->value = value;
  __builtin_longjmp (environment->buffer, 1);
}

#define __return leave_environment
#define __environment (&environment)
#define WITH_ENVIRONMENT(chain)                                               \
  struct environment environment;                                             \
  if (!__builtin_setjmp (environment.buffer))                                 \
    chain;                                                                    \
  return environment.value
#define LEAVE(return_to, value, env) return return_to (value, env)

#endif
#endif

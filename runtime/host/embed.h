/* What the command and the machine need of the library, beyond its public
 * header.  */

#ifndef SCHEME_EMBED_H
#define SCHEME_EMBED_H

#include "core/objects.h"
#include "host/cbc-scheme.h"

/* The public type is never completed: it is the context.  */
static inline struct vm *
context_of (cbc_scheme *scheme)
{
  return (struct vm *)scheme;
}

cbc_scheme *start_interpreter (const value *image,
                               const struct cbc_scheme_options *);

/* Make the request NAME of lib/host.scm.  Its arguments are the strings FIRST
   and SECOND and then the object of HANDLE, each unless it is null.  */
cbc_scheme_value *make_request (cbc_scheme *, const char *name,
                                const char *first, const char *second,
                                const cbc_scheme_value *handle);

/* Call the host's function for PROCEDURE, and return its value and STATUS.  */
value call_host_function (struct vm *, value procedure, const value *args,
                          size_t argc, int *status);

#endif

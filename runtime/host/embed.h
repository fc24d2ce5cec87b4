/* The C interface from the inside: what its files share, and what the command
   and the machine need beyond the public header.  */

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

/* Work that allocates, and so may fail.  */
typedef cbc_scheme_value *task (struct vm *, const void *data);

/* values.c */
extern cbc_scheme_value *const no_memory; /* A failure that needs none.  */
cbc_scheme_value *hold (struct vm *, value, int status, const char *text);
cbc_scheme_value *hold_value (struct vm *, value);

/* embed.c */
cbc_scheme_value *protect (struct vm *, task *, const void *data);
cbc_scheme_value *serve (struct vm *, const char *name, value arguments);
cbc_scheme *start_interpreter (const value *image,
                               const struct cbc_scheme_options *);

/* Make the request NAME of lib/host.scm.  Its arguments are the strings FIRST
   and SECOND and then the object of HANDLE, each unless it is null.  */
cbc_scheme_value *make_request (cbc_scheme *, const char *name,
                                const char *first, const char *second,
                                const cbc_scheme_value *handle);

/* functions.c.  Call the host's function for PROCEDURE, and return its value
   and STATUS; or NO_VALUE if it ran out of memory.  */
value call_host_function (struct vm *, value procedure, const value *args,
                          size_t argc, int *status);

#endif

/* Procedures that the host writes in C.  */

#include "host/embed.h"

#include <stdlib.h>

/* Calls between C and Scheme use the C stack, and so may nest only so far.  */
enum
{
  MAX_HOST_DEPTH = 200
};

struct host_function
{
  cbc_scheme_function *function;
  void *data;
  int count;
};

static cbc_scheme_value *
register_function (struct vm *vm, const void *function)
{
  size_t index = vm->host_functions.used / sizeof (struct host_function);
  memcpy (
      buffer_extend (vm, &vm->host_functions, sizeof (struct host_function)),
      function, sizeof (struct host_function));
  return hold_value (vm, make_fixnum (index));
}

cbc_scheme_value *
cbc_scheme_define_function (cbc_scheme *scheme, const char *name, int count,
                            cbc_scheme_function *function, void *data)
{
  cbc_scheme_value *index
      = protect (context_of (scheme), register_function,
                 &(struct host_function){ function, data, count });
  cbc_scheme_value *result
      = make_request (scheme, "define-function", name, NULL, index);
  cbc_scheme_release (index);
  return result;
}

value
call_host_function (struct vm *vm, value procedure, const value *args,
                    size_t argc, int *status)
{
  struct host_function host
      = ((struct host_function *)vm->host_functions
             .data)[fixnum_of (procedure_of (procedure)->free[0])];
  if (host.count != CBC_SCHEME_ANY_COUNT && argc != (size_t)host.count)
    fail_arity (vm, procedure, argc, host.count, host.count);
  if (vm->host_depth == MAX_HOST_DEPTH)
    fail_in (vm, NULL, "calls between C and Scheme nest deeper than",
             make_fixnum (MAX_HOST_DEPTH));
  cbc_scheme_value **handles = calloc (argc + 1, sizeof *handles);
  if (!handles)
    fail_memory (vm);
  for (size_t i = 0; i < argc; i++)
    handles[i] = hold_value (vm, args[i]);

  vm->pc = NULL;
  vm->host_depth++;
  cbc_scheme_value *result
      = host.function ((cbc_scheme *)vm, argc, handles, host.data);
  vm->host_depth--;

  value object = result ? result->object : UNSPECIFIED;
  if (result == no_memory)
    object = NO_VALUE;
  *status = result ? result->status : CBC_SCHEME_OK;
  for (size_t i = 0; i < argc; i++)
    if (handles[i] != result)
      cbc_scheme_release (handles[i]);
  cbc_scheme_release (result);
  free (handles);
  return object;
}

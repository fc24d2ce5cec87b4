/* The C interface.  lib/host.scm is its other half.  */

#include "host/embed.h"
#include "io/ports.h"
#include "numbers/numbers.h"
#include "vm/stack.h"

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

/* The handle that stands in when there is no memory for one.  */
static const struct cbc_scheme_value no_memory
    = { FALSE_VALUE, CBC_SCHEME_ERROR, NULL, NULL,
        (char *)"error: out of memory\n" };

static cbc_scheme_value *
hold (struct vm *vm, value object, int status, const char *text)
{
  cbc_scheme_value *handle = malloc (sizeof *handle);
  char *copy = text ? strdup (text) : NULL;
  if (!handle || (text && !copy))
    {
      free (handle);
      free (copy);
      return (cbc_scheme_value *)&no_memory;
    }
  *handle = (struct cbc_scheme_value){ object, status, &vm->handles,
                                       vm->handles.next, copy };
  vm->handles.next->previous = handle;
  return vm->handles.next = handle;
}

static cbc_scheme_value *
hold_value (struct vm *vm, value object)
{
  return hold (vm, object, CBC_SCHEME_OK, NULL);
}

static cbc_scheme_value *
repeat_failure (struct vm *vm, const cbc_scheme_value *failure)
{
  return hold (vm, failure->object, failure->status, failure->text);
}

void
cbc_scheme_release (cbc_scheme_value *handle)
{
  if (!handle || handle == &no_memory)
    return;
  handle->previous->next = handle->next;
  handle->next->previous = handle->previous;
  free (handle->text);
  free (handle);
}

/* Work that allocates, and so may fail.  */
typedef cbc_scheme_value *task (struct vm *, const void *data);

static bool
attempt (struct vm *vm, task *work, const void *data,
         cbc_scheme_value **result)
{
  vm->escape = (struct escape){ __return, __environment };
  *result = work (vm, data);
  return true;
}

/* Do WORK so that no failure leaves through the host's frames.  The machine is
   not running or has emptied its stack, so this is a time to collect.  */
static cbc_scheme_value *
protect (struct vm *vm, task *work, const void *data)
{
  struct escape outer = vm->escape;
  cbc_scheme_value *result;
  if ((vm->hp > vm->allocation_limit && collect_garbage (vm) == HEAP_EXHAUSTED)
      || !attempt (vm, work, data, &result))
    result = (cbc_scheme_value *)&no_memory;
  vm->escape = outer;
  return result;
}

/* Run the machine on a request.  What an outer run has under the stack is put
   aside meanwhile.  */
static cbc_scheme_value *
serve (struct vm *vm, const char *name, value arguments)
{
  value request = cons (vm, intern_c (vm, name), arguments);
  cbc_scheme_value *outer = hold_value (
      vm, LIST (vm, vm->roots[ROOT_BELOW], vm->roots[ROOT_EXTENT]));
  if (outer == &no_memory)
    return outer;
  size_t below_top = vm->below_top;
  value reply = vm_apply (vm, vm->roots[ROOT_ENTRY], request);
  vm->below_top = below_top;
  vm->roots[ROOT_BELOW] = car (outer->object);
  vm->roots[ROOT_EXTENT] = car (cdr (outer->object));
  cbc_scheme_release (outer);
  if (reply == NO_VALUE)
    return (cbc_scheme_value *)&no_memory;
  value report = car (cdr (reply));
  return hold (vm, cdr (cdr (reply)), fixnum_of (car (reply)),
               report == FALSE_VALUE ? NULL : string_to_c (vm, report));
}

struct request
{
  const char *name, *strings[2];
  const cbc_scheme_value *handle;
  cbc_scheme_value *const *list;
  size_t list_length;
};

static cbc_scheme_value *
serve_request (struct vm *vm, const void *data)
{
  const struct request *request = data;
  value list = NIL;
  for (size_t i = request->list_length; i-- > 0;)
    {
      if (request->list[i]->status != CBC_SCHEME_OK)
        return repeat_failure (vm, request->list[i]);
      list = cons (vm, request->list[i]->object, list);
    }
  value arguments = request->list ? LIST (vm, list) : NIL;
  if (request->handle && request->handle->status != CBC_SCHEME_OK)
    return repeat_failure (vm, request->handle);
  if (request->handle)
    arguments = cons (vm, request->handle->object, arguments);
  for (size_t i = COUNT_OF (request->strings); i-- > 0;)
    if (request->strings[i])
      arguments
          = cons (vm, string_from_c (vm, request->strings[i]), arguments);
  return serve (vm, request->name, arguments);
}

cbc_scheme_value *
make_request (cbc_scheme *scheme, const char *name, const char *first,
              const char *second, const cbc_scheme_value *handle)
{
  return protect (
      context_of (scheme), serve_request,
      &(struct request){ name, { first, second }, handle, NULL, 0 });
}

static value
string_list (struct vm *vm, const char *const *strings)
{
  if (!strings)
    return FALSE_VALUE;
  value list = NIL;
  while (*strings)
    list = cons (vm, string_from_c (vm, *strings++), list);
  return list_reverse (vm, list);
}

static cbc_scheme_value *
configure (struct vm *vm, const void *data)
{
  const struct cbc_scheme_options *options = data;
  return serve (vm, "configure",
                LIST (vm, make_boolean (options->plain),
                      string_list (vm, options->arguments),
                      string_list (vm, options->library_path)));
}

cbc_scheme *
start_interpreter (const value *image,
                   const struct cbc_scheme_options *options)
{
  static const struct cbc_scheme_options defaults;
  if (!options)
    options = &defaults;
  struct vm *vm = vm_create (options->heap_limit, options->gc_stress);
  if (!vm)
    return NULL;
  cbc_scheme_value *extent
      = image_load (vm, image) ? protect (vm, configure, options) : NULL;
  if (!extent || extent->status != CBC_SCHEME_OK)
    {
      cbc_scheme_destroy ((cbc_scheme *)vm);
      return NULL;
    }
  vm->roots[ROOT_EXTENT] = extent->object;
  cbc_scheme_release (extent);
  return (cbc_scheme *)vm;
}

void
cbc_scheme_destroy (cbc_scheme *scheme)
{
  struct vm *vm = context_of (scheme);
  if (!vm)
    return;
  while (vm->handles.next != &vm->handles)
    cbc_scheme_release (vm->handles.next);
  close_all_ports (vm);
  vm_destroy (vm);
}

void
cbc_scheme_interrupt (cbc_scheme *scheme)
{
  vm_interrupt (context_of (scheme));
}

cbc_scheme_value *
cbc_scheme_eval (cbc_scheme *scheme, const char *text)
{
  return make_request (scheme, "run-string", text, "<string>", NULL);
}

cbc_scheme_value *
cbc_scheme_load (cbc_scheme *scheme, const char *path)
{
  return make_request (scheme, "load", path, NULL, NULL);
}

cbc_scheme_value *
cbc_scheme_lookup (cbc_scheme *scheme, const char *name)
{
  return make_request (scheme, "lookup", name, NULL, NULL);
}

cbc_scheme_value *
cbc_scheme_define (cbc_scheme *scheme, const char *name,
                   const cbc_scheme_value *handle)
{
  return make_request (scheme, "define", name, NULL, handle);
}

cbc_scheme_value *
cbc_scheme_error (cbc_scheme *scheme, const char *message)
{
  return make_request (scheme, "error", message, NULL, NULL);
}

cbc_scheme_value *
cbc_scheme_call (cbc_scheme *scheme, const cbc_scheme_value *procedure,
                 size_t count, cbc_scheme_value *const *arguments)
{
  static cbc_scheme_value *const none[1];
  return protect (context_of (scheme), serve_request,
                  &(struct request){ "apply",
                                     { NULL, NULL },
                                     procedure,
                                     count ? arguments : none,
                                     count });
}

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
  *status = result ? result->status : CBC_SCHEME_OK;
  for (size_t i = 0; i < argc; i++)
    if (handles[i] != result)
      cbc_scheme_release (handles[i]);
  cbc_scheme_release (result);
  free (handles);
  return object;
}

static cbc_scheme_value *
hold_integer (struct vm *vm, const void *n)
{
  return hold_value (vm, make_integer (vm, *(const int64_t *)n));
}

static cbc_scheme_value *
hold_double (struct vm *vm, const void *d)
{
  return hold_value (vm, make_flonum (vm, *(const double *)d));
}

static cbc_scheme_value *
hold_string (struct vm *vm, const void *text)
{
  return hold_value (vm, string_from_c (vm, text));
}

cbc_scheme_value *
cbc_scheme_from_bool (cbc_scheme *scheme, bool b)
{
  return hold_value (context_of (scheme), make_boolean (b));
}

cbc_scheme_value *
cbc_scheme_from_integer (cbc_scheme *scheme, int64_t n)
{
  return protect (context_of (scheme), hold_integer, &n);
}

cbc_scheme_value *
cbc_scheme_from_double (cbc_scheme *scheme, double d)
{
  return protect (context_of (scheme), hold_double, &d);
}

cbc_scheme_value *
cbc_scheme_from_string (cbc_scheme *scheme, const char *text)
{
  return protect (context_of (scheme), hold_string, text);
}

cbc_scheme_value *
cbc_scheme_retain (cbc_scheme *scheme, const cbc_scheme_value *handle)
{
  return hold_value (context_of (scheme), handle->object);
}

enum cbc_scheme_status
cbc_scheme_status_of (const cbc_scheme_value *handle)
{
  return handle->status;
}

bool
cbc_scheme_is_true (const cbc_scheme_value *handle)
{
  return handle->status == CBC_SCHEME_OK && handle->object != FALSE_VALUE;
}

/* The value of an exit is its status, so that can be read too.  */
static bool
has_rank (const cbc_scheme_value *handle, enum rank highest)
{
  return handle->status != CBC_SCHEME_ERROR
         && rank_of (handle->object) <= highest;
}

bool
cbc_scheme_to_integer (const cbc_scheme_value *handle, int64_t *result)
{
  struct view view;
  if (!has_rank (handle, RANK_BIGNUM)
      || !mpz_fits_slong_p (view_integer (&view, handle->object)))
    return false;
  *result = mpz_get_si (mpq_numref (view.number));
  return true;
}

bool
cbc_scheme_to_double (const cbc_scheme_value *handle, double *result)
{
  if (!has_rank (handle, RANK_FLONUM))
    return false;
  *result = real_to_double (handle->object);
  return true;
}

static cbc_scheme_value *
hold_text (struct vm *vm, const void *data)
{
  const cbc_scheme_value *handle = data;
  if (!is_string (handle->object))
    return serve (vm, "display", LIST (vm, handle->object));
  return hold (vm, FALSE_VALUE, CBC_SCHEME_OK,
               string_to_c (vm, handle->object));
}

const char *
cbc_scheme_to_string (cbc_scheme *scheme, cbc_scheme_value *handle)
{
  if (handle->status != CBC_SCHEME_OK)
    return handle->text;
  cbc_scheme_value *printed = protect (context_of (scheme), hold_text, handle);
  if (printed == &no_memory)
    return printed->text;
  free (handle->text);
  handle->text = printed->text;
  printed->text = NULL;
  cbc_scheme_release (printed);
  return handle->text;
}

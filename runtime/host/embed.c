/* An interpreter's life, and the host's requests to it.  lib/host.scm serves
   them.  */

#include "host/embed.h"
#include "io/ports.h"
#include "vm/stack.h"

static cbc_scheme_value *
repeat_failure (struct vm *vm, const cbc_scheme_value *failure)
{
  return hold (vm, failure->object, failure->status, failure->text);
}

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
cbc_scheme_value *
protect (struct vm *vm, task *work, const void *data)
{
  struct escape outer = vm->escape;
  cbc_scheme_value *result;
  if ((vm->hp > vm->allocation_limit && collect_garbage (vm) == HEAP_EXHAUSTED)
      || !attempt (vm, work, data, &result))
    result = no_memory;
  vm->escape = outer;
  return result;
}

/* Run the machine on a request.  What an outer run has under the stack is put
   aside meanwhile.  */
cbc_scheme_value *
serve (struct vm *vm, const char *name, value arguments)
{
  value request = cons (vm, intern_c (vm, name), arguments);
  cbc_scheme_value *outer = hold_value (
      vm, LIST (vm, vm->roots[ROOT_BELOW], vm->roots[ROOT_EXTENT]));
  if (outer == no_memory)
    return outer;
  size_t below_top = vm->below_top;
  value reply = vm_apply (vm, vm->roots[ROOT_ENTRY], request);
  vm->below_top = below_top;
  vm->roots[ROOT_BELOW] = car (outer->object);
  vm->roots[ROOT_EXTENT] = car (cdr (outer->object));
  cbc_scheme_release (outer);
  if (reply == NO_VALUE)
    return no_memory;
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

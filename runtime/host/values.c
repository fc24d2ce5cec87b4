/* Handles, and conversion between them and C's values.  */

#include "host/embed.h"
#include "numbers/numbers.h"

#include <stdlib.h>

static const struct cbc_scheme_value no_memory_handle
    = { FALSE_VALUE, CBC_SCHEME_ERROR, NULL, NULL,
        (char *)"error: out of memory\n" };

cbc_scheme_value *const no_memory = (cbc_scheme_value *)&no_memory_handle;

/* TEXT, which is copied, may be null.  */
cbc_scheme_value *
hold (struct vm *vm, value object, int status, const char *text)
{
  cbc_scheme_value *handle = malloc (sizeof *handle);
  char *copy = text ? strdup (text) : NULL;
  if (!handle || (text && !copy))
    {
      free (handle);
      free (copy);
      return no_memory;
    }
  *handle = (struct cbc_scheme_value){ object, status, &vm->handles,
                                       vm->handles.next, copy };
  vm->handles.next->previous = handle;
  return vm->handles.next = handle;
}

cbc_scheme_value *
hold_value (struct vm *vm, value object)
{
  return hold (vm, object, CBC_SCHEME_OK, NULL);
}

void
cbc_scheme_release (cbc_scheme_value *handle)
{
  if (!handle || handle == no_memory)
    return;
  handle->previous->next = handle->next;
  handle->next->previous = handle->previous;
  free (handle->text);
  free (handle);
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
  if (printed == no_memory)
    return printed->text;
  free (handle->text);
  handle->text = printed->text;
  printed->text = NULL;
  cbc_scheme_release (printed);
  return handle->text;
}

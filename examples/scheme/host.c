/* A C program that embeds the Scheme.  It needs no plugin:

     cc host.c $(pkg-config --cflags --libs cbc-scheme) -lm  */

#include <cbc-scheme.h>
#include <math.h>
#include <stdio.h>

/* (hypotenuse a b), for Scheme to call.  */
static cbc_scheme_value *
hypotenuse (cbc_scheme *scheme, size_t count,
            cbc_scheme_value *const *arguments, void *data)
{
  double a, b;
  (void)count;
  (void)data;
  if (!cbc_scheme_to_double (arguments[0], &a)
      || !cbc_scheme_to_double (arguments[1], &b))
    return cbc_scheme_error (scheme, "hypotenuse: not a real number");
  return cbc_scheme_from_double (scheme, hypot (a, b));
}

/* Call PROCEDURE on ARGUMENT, and show the value or the error.  */
static void
show_call (cbc_scheme *scheme, cbc_scheme_value *procedure,
           cbc_scheme_value *argument)
{
  cbc_scheme_value *result = cbc_scheme_call (scheme, procedure, 1, &argument);
  bool failed = cbc_scheme_status_of (result) != CBC_SCHEME_OK;
  printf (failed ? "failed: %s" : "value: %s\n",
          cbc_scheme_to_string (scheme, result));
  cbc_scheme_release (result);
  cbc_scheme_release (argument);
}

int
main (void)
{
  cbc_scheme *scheme = cbc_scheme_create (NULL);
  if (!scheme)
    return 1;
  cbc_scheme_release (
      cbc_scheme_define_function (scheme, "hypotenuse", 2, hypotenuse, NULL));
  cbc_scheme_value *perimeter = cbc_scheme_eval (
      scheme,
      "(define (perimeter side) (+ side 4 (hypotenuse side 4)))\nperimeter");

  show_call (scheme, perimeter, cbc_scheme_from_integer (scheme, 3));
  show_call (scheme, perimeter, cbc_scheme_from_string (scheme, "three"));

  cbc_scheme_destroy (scheme);
  return 0;
}

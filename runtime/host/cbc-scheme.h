/* The Scheme interpreter, for a host program in C or C++.

   Interpreters share nothing, so each may run on a thread of its own; one
   interpreter and its values are for one thread at a time.  Strings are UTF-8.

   Every function that returns a value returns a new handle, never null, which
   stays right when the collector moves the object.  Release it when you are
   done; destroying the interpreter releases all that remain.  A failure is a
   handle too, whose status is not CBC_SCHEME_OK.  Given such a handle as an
   argument, a function returns the same failure, so one test at the end of a
   series of calls is enough.  */

#ifndef CBC_SCHEME_H
#define CBC_SCHEME_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C"
{
#endif

#pragma GCC visibility push(default)

  typedef struct cbc_scheme cbc_scheme;
  typedef struct cbc_scheme_value cbc_scheme_value;

  /* Zero is the default for every member.  */
  struct cbc_scheme_options
  {
    /* The most bytes of live data, the stack included.  Passing it raises an
       error.  The default is 2 GiB, or less where memory is short.  */
    size_t heap_limit;
    /* Run plain code, without optimisation.  */
    bool plain;
    /* Collect garbage at every allocation, to test the runtime.  */
    bool gc_stress;
    /* Null-terminated lists: the result of `command-line', and the directories
       in which to look for libraries.  */
    const char *const *arguments;
    const char *const *library_path;
  };

  enum cbc_scheme_status
  {
    CBC_SCHEME_OK,
    CBC_SCHEME_ERROR, /* The value is the object that was raised.  */
    CBC_SCHEME_EXIT, /* The program called `exit'.  The value is its status. */
    CBC_SCHEME_INTERRUPTED
  };

  /* OPTIONS may be null.  Return null for want of memory.  */
  cbc_scheme *cbc_scheme_create (const struct cbc_scheme_options *options);

  /* Close the interpreter's files, and free all its memory.  */
  void cbc_scheme_destroy (cbc_scheme *);

  /* Stop the current evaluation, or the next.  This alone may be called from a
     signal handler or another thread.  */
  void cbc_scheme_interrupt (cbc_scheme *);

  /* Evaluation.  Each call is a continuation barrier, and flushes the output
     ports before it returns.  */

  /* Evaluate the forms of TEXT or of a file in the interaction environment,
     and return the last value.  */
  cbc_scheme_value *cbc_scheme_eval (cbc_scheme *, const char *text);
  cbc_scheme_value *cbc_scheme_load (cbc_scheme *, const char *path);

  cbc_scheme_value *cbc_scheme_call (cbc_scheme *,
                                     const cbc_scheme_value *procedure,
                                     size_t count,
                                     cbc_scheme_value *const *arguments);

  /* Global variables of the interaction environment.  */
  cbc_scheme_value *cbc_scheme_lookup (cbc_scheme *, const char *name);
  cbc_scheme_value *cbc_scheme_define (cbc_scheme *, const char *name,
                                       const cbc_scheme_value *);

  /* A procedure written in C.  The interpreter releases its arguments and its
     result, which may be one of them, or null for no useful value.  If the
     result is an error, Scheme raises it.  The function may call back into
     Scheme.  */
  typedef cbc_scheme_value *
  cbc_scheme_function (cbc_scheme *, size_t count,
                       cbc_scheme_value *const *arguments, void *data);

#define CBC_SCHEME_ANY_COUNT (-1)

  /* Define NAME as FUNCTION, of COUNT arguments or of CBC_SCHEME_ANY_COUNT. */
  cbc_scheme_value *cbc_scheme_define_function (cbc_scheme *, const char *name,
                                                int count,
                                                cbc_scheme_function *function,
                                                void *data);

  /* From C to Scheme.  */
  cbc_scheme_value *cbc_scheme_from_bool (cbc_scheme *, bool);
  cbc_scheme_value *cbc_scheme_from_integer (cbc_scheme *, int64_t);
  cbc_scheme_value *cbc_scheme_from_double (cbc_scheme *, double);
  cbc_scheme_value *cbc_scheme_from_string (cbc_scheme *, const char *);
  cbc_scheme_value *cbc_scheme_error (cbc_scheme *, const char *message);

  /* From Scheme to C.  The two that fill RESULT return whether they could.  */
  enum cbc_scheme_status cbc_scheme_status_of (const cbc_scheme_value *);
  bool cbc_scheme_is_true (const cbc_scheme_value *);
  bool cbc_scheme_to_integer (const cbc_scheme_value *, int64_t *result);
  bool cbc_scheme_to_double (const cbc_scheme_value *, double *result);

  /* The value as `display' prints it; for a failure, its place, its message
     and a backtrace.  The text lasts until the handle is released or asked
     again.  */
  const char *cbc_scheme_to_string (cbc_scheme *, cbc_scheme_value *);

  /* A second handle on the same object.  That of a failure is an ordinary
     value: the object that was raised.  */
  cbc_scheme_value *cbc_scheme_retain (cbc_scheme *, const cbc_scheme_value *);

  /* The handle may be null.  */
  void cbc_scheme_release (cbc_scheme_value *);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif

/* Errors found in C.  Each leaves the C frames behind by a goto with
   environment, and `vm_apply' then has Scheme raise it.  */

#include "core/objects.h"
#include "vm/code.h"

#include <errno.h>
#include <stdio.h>

static FAILS void
escape (struct vm *vm, value failure)
{
  vm->roots[ROOT_FAILURE] = failure;
  goto vm->escape.segment (false, vm->escape.environment);
}

/* The list of IRRITANT, or an empty one for NO_VALUE.  */
value
irritant_list (struct vm *vm, value irritant)
{
  return irritant == NO_VALUE ? NIL : LIST (vm, irritant);
}

/* KIND names the predicate that the error satisfies.  WHO is the procedure's
   name, a place in the source, or false.  */
void
fail_as (struct vm *vm, const char *kind, value who, const char *message,
         value irritants)
{
  escape (vm, LIST (vm, string_from_c (vm, kind), who,
                    string_from_c (vm, message), irritants));
}

/* Blame the running primitive.  IRRITANT may be NO_VALUE.  */
void
fail (struct vm *vm, const char *message, value irritant)
{
  fail_as (vm, "error", procedure_name (vm->roots[ROOT_CALLEE]), message,
           irritant_list (vm, irritant));
}

void
fail_in (struct vm *vm, const char *who, const char *message, value irritant)
{
  fail_as (vm, "error", who ? string_from_c (vm, who) : FALSE_VALUE, message,
           irritant_list (vm, irritant));
}

/* Report errno for the file named FILE.  */
void
fail_system (struct vm *vm, value file)
{
  const char *cause = strerror (errno);
  fail_as (vm, "file", procedure_name (vm->roots[ROOT_CALLEE]), cause,
           LIST (vm, file));
}

/* This one allocates nothing.  */
void
fail_memory (struct vm *vm)
{
  request_major_collection (vm);
  escape (vm, NIL);
}

/* The running instruction lacks something that garbage may hold.  Have it run
   again after a major collection, so it must have had no effect so far.
   Return if it may have had one, or if this is its second run.  */
void
collect_and_repeat (struct vm *vm)
{
  struct heap *heap = &vm->heap;
  if (vm->pc == vm->unrepeatable || heap->repeated_after == heap->collections)
    return;
  heap->repeated_after = heap->collections + 1;
  request_major_collection (vm);
  escape (vm, FALSE_VALUE);
}

void
fail_arity (struct vm *vm, value callee, size_t argc, size_t min, size_t max)
{
  char expected[64] = "", message[128];
  if (argc >= min && argc <= max)
    snprintf (expected, sizeof expected, "no clause takes that many");
  else if (min == max)
    snprintf (expected, sizeof expected, "expected %zu", min);
  else if (max == ANY)
    snprintf (expected, sizeof expected, "expected at least %zu", min);
  else
    snprintf (expected, sizeof expected, "expected %zu to %zu", min, max);
  snprintf (message, sizeof message,
            "wrong number of arguments (given %zu, %s)", argc, expected);
  fail_as (vm, "error", procedure_name (callee), message, NIL);
}

/* Say why CALLEE cannot be called with ARGC arguments.  */
void
fail_call (struct vm *vm, value callee, size_t argc)
{
  if (!is_procedure (callee))
    fail_in (vm, NULL, "not a procedure", callee);
  const struct code *code = procedure_of (callee)->code;
  fail_arity (vm, callee, argc, code->required,
              (size_t)code->required + code->optional);
}

/* The program that makes the heap image, at build time.

     bootstrap OUTPUT MACROS CORE... BUILD -- LIBRARY...

   The real compiler is written in Scheme, so something must compile it first.
   This is a naive compiler for quote, if, lambda, set! and calls: it
   boxes every variable, and emits plain code.  MACROS gives it the other
   forms.  It loads the CORE files, the real compiler among them, and BUILD
   then has that compile CORE again and the LIBRARY files.  */

#include "io/ports.h"
#include "vm/stack.h"

#include <stdio.h>
#include <stdlib.h>

/* A procedure that is being compiled.  */
struct unit
{
  struct vm *vm;
  value cells;            /* The global variables, by name.  */
  value parameters, free; /* Lists of names.  */
  value listing;          /* Reversed.  */
  size_t labels;
};

#define EMIT(unit, name, ...)                                                 \
  ((unit)->listing                                                            \
   = cons ((unit)->vm,                                                        \
           LIST ((unit)->vm, intern_c ((unit)->vm, name), __VA_ARGS__),       \
           (unit)->listing))

static void compile (struct unit *, value form, size_t top, bool tail);

static value
nth (value list, size_t index)
{
  while (index-- > 0)
    list = cdr (list);
  return car (list);
}

static int64_t
position (value item, value list)
{
  for (int64_t i = 0; list != NIL; list = cdr (list), i++)
    if (car (list) == item)
      return i;
  return -1;
}

static bool
mentions (value form, value name)
{
  for (; is_pair (form); form = cdr (form))
    if (mentions (car (form), name))
      return true;
  return form == name;
}

static value
global_cell (struct unit *u, value name)
{
  if (table_ref (u->vm, u->cells, name, FALSE_VALUE) == FALSE_VALUE)
    table_set (u->vm, u->cells, name,
               make_cell (u->vm, name, UNBOUND, FALSE_VALUE));
  return table_ref (u->vm, u->cells, name, FALSE_VALUE);
}

/* Return the slot that holds the box of the variable NAME, loading it into
   SPARE if need be; or false if it is global.  */
static value
find_box (struct unit *u, value name, size_t spare)
{
  if (position (name, u->parameters) >= 0)
    return make_fixnum (1 + position (name, u->parameters));
  if (position (name, u->free) < 0)
    return FALSE_VALUE;
  EMIT (u, "free", make_fixnum (position (name, u->free)),
        make_fixnum (spare));
  return make_fixnum (spare);
}

static void
compile_reference (struct unit *u, value name, size_t top)
{
  value box = find_box (u, name, top);
  if (box == FALSE_VALUE)
    {
      EMIT (u, "GREF", global_cell (u, name));
      return;
    }
  EMIT (u, "unbox", box, make_fixnum (top));
  EMIT (u, "LREF", make_fixnum (top));
}

static void
compile_into (struct unit *u, value form, size_t slot)
{
  compile (u, form, slot, false);
  EMIT (u, "PUSH", make_fixnum (slot));
}

static void
compile_assignment (struct unit *u, value form, size_t top)
{
  compile_into (u, nth (form, 2), top);
  value box = find_box (u, nth (form, 1), top + 1);
  if (box == FALSE_VALUE)
    EMIT (u, "define-global", make_fixnum (top),
          global_cell (u, nth (form, 1)));
  else
    EMIT (u, "set-box", box, make_fixnum (top));
}

static void
compile_if (struct unit *u, value form, size_t top, bool tail)
{
  value otherwise = make_fixnum (u->labels++), end = make_fixnum (u->labels++);
  compile (u, nth (form, 1), top, false);
  EMIT (u, "BF", otherwise);
  compile (u, nth (form, 2), top, tail);
  EMIT (u, "jump", end);
  u->listing = cons (u->vm, otherwise, u->listing);
  compile (u, list_length (form) > 3 ? nth (form, 3) : FALSE_VALUE, top, tail);
  u->listing = cons (u->vm, end, u->listing);
}

/* Compile BODY, and return it as a procedure without free variables.  */
static value
finish (struct unit *u, value body, bool has_rest)
{
  size_t count = list_length (u->parameters), required = count - has_rest;
  if (has_rest)
    EMIT (u, "rest", make_fixnum (required));
  for (size_t slot = 1; slot <= count; slot++)
    EMIT (u, "box", make_fixnum (slot), make_fixnum (slot));
  for (; body != NIL; body = cdr (body))
    compile (u, car (body), count + 1, cdr (body) == NIL);
  EMIT (u, "RET", NIL);
  return assemble (u->vm, FALSE_VALUE, required, has_rest ? ANY - required : 0,
                   list_reverse (u->vm, u->listing));
}

/* The closure takes every visible variable whose name occurs in it.  */
static void
compile_lambda (struct unit *u, value form, size_t top)
{
  struct vm *vm = u->vm;
  struct unit inner = { vm, u->cells, NIL, NIL, NIL, 0 };
  value formals = nth (form, 1), boxes = NIL,
        visible[] = { u->free, u->parameters };
  for (; is_pair (formals); formals = cdr (formals))
    inner.parameters = cons (vm, car (formals), inner.parameters);
  inner.parameters = list_reverse (
      vm, formals == NIL ? inner.parameters
                         : cons (vm, formals, inner.parameters));

  for (size_t i = 0, spare = top; i < COUNT_OF (visible); i++)
    for (value names = visible[i]; names != NIL; names = cdr (names))
      if (mentions (form, car (names)))
        {
          inner.free = cons (vm, car (names), inner.free);
          boxes = cons (vm, find_box (u, car (names), spare++), boxes);
        }
  value procedure = finish (&inner, cdr (cdr (form)), formals != NIL);
  EMIT (u, "closure", procedure, boxes, make_fixnum (top));
  EMIT (u, "LREF", make_fixnum (top));
}

static void
compile_call (struct unit *u, value form, size_t top, bool tail)
{
  size_t base = top + 1, count = 0;
  for (value rest = cdr (form); rest != NIL; rest = cdr (rest))
    compile_into (u, car (rest), base + ++count);
  compile (u, car (form), base + count + 1, false);
  if (tail)
    {
      EMIT (u, "TAIL-CALL", make_fixnum (base), make_fixnum (count));
      return;
    }
  EMIT (u, "PUSH", make_fixnum (base));
  EMIT (u, "call", make_fixnum (base), make_fixnum (count), make_fixnum (base),
        make_fixnum (top));
}

/* Leave FORM's value in val0, using the slots from TOP up.  */
static void
compile (struct unit *u, value form, size_t top, bool tail)
{
  struct vm *vm = u->vm;
  if (is_symbol (form))
    compile_reference (u, form, top);
  else if (!is_pair (form))
    EMIT (u, "CONST", form);
  else if (car (form) == intern_c (vm, "quote"))
    EMIT (u, "CONST", nth (form, 1));
  else if (car (form) == intern_c (vm, "if"))
    compile_if (u, form, top, tail);
  else if (car (form) == intern_c (vm, "lambda"))
    compile_lambda (u, form, top);
  else if (car (form) == intern_c (vm, "set!"))
    compile_assignment (u, form, top);
  else
    compile_call (u, form, top, tail);
}

/* The table of global variables, and the forms yet to be loaded, which must
   survive collections.  */
static value *
kept (struct vm *vm)
{
  return vector_items (vm->handles.next->object);
}

enum
{
  KEPT_CELLS,
  KEPT_FORMS,
  KEPT_COUNT
};

/* Evaluate FORM, after `boot-expand' has seen it if that exists yet.  An error
   prints its message in Scheme, and halts with false.  */
static bool
evaluate (struct vm *vm, value form)
{
  struct unit unit = { vm, kept (vm)[KEPT_CELLS], NIL, NIL, NIL, 0 };
  value expander
      = cell_of (global_cell (&unit, intern_c (vm, "boot-expand")))->contents;
  if (expander != UNBOUND
      && (form = vm_apply (vm, expander, LIST (vm, form))) == FALSE_VALUE)
    return false;
  unit.cells = kept (vm)[KEPT_CELLS];
  return vm_apply (vm, finish (&unit, LIST (vm, form, TRUE_VALUE), false), NIL)
         == TRUE_VALUE;
}

static bool
load (struct vm *vm, const char *path)
{
  value forms = NIL, port = open_file (vm, string_from_c (vm, path),
                                       PORT_INPUT | PORT_TEXTUAL);
  for (value form; (form = read_datum (vm, port_of (port), FALSE_VALUE, 0))
                   != END_OF_FILE;)
    forms = cons (vm, form, forms);
  store (vm, &kept (vm)[KEPT_FORMS], list_reverse (vm, forms));
  while ((forms = kept (vm)[KEPT_FORMS]) != NIL)
    {
      store (vm, &kept (vm)[KEPT_FORMS], cdr (forms));
      if (!evaluate (vm, car (forms)))
        return false;
    }
  return true;
}

static value
quoted (struct vm *vm, value datum)
{
  return LIST (vm, intern_c (vm, "quote"), datum);
}

static value
file_list (struct vm *vm, char **first, char **end)
{
  value files = NIL;
  while (end > first)
    files = cons (vm, string_from_c (vm, *--end), files);
  return quoted (vm, files);
}

/* Return false, also when a function of the runtime fails.  */
static bool
build (struct vm *vm, char **files, char **end)
{
  vm->escape = (struct escape){ __return, __environment };
  struct unit globals = { .vm = vm, .cells = make_table (vm, BY_EQV) };
  value builtins = table_to_alist (vm, make_builtins (vm));
  vm->handles.next->object = make_vector (vm, KEPT_COUNT, globals.cells);
  cell_of (global_cell (&globals, intern_c (vm, "builtins")))->contents
      = builtins;
  for (; builtins != NIL; builtins = cdr (builtins))
    cell_of (global_cell (&globals, car (car (builtins))))->contents
        = cdr (car (builtins));

  char **file = files;
  for (; file < end && strcmp (*file, "--") != 0; file++)
    if (!load (vm, *file))
      {
        fprintf (stderr, "bootstrap: failed in %s\n", *file);
        return false;
      }
  return evaluate (vm, LIST (vm, intern_c (vm, "build-image"),
                             file_list (vm, files + 1, file - 1),
                             file_list (vm, file + 1, end)));
}

int
main (int argc, char **argv)
{
  struct vm *vm = vm_create (0, false);
  if (!vm || argc < 5)
    return EXIT_FAILURE;
  struct cbc_scheme_value keeper = { .next = &vm->handles };
  vm->handles.next = &keeper;
  bool built = build (vm, argv + 2, argv + argc);
  if (!built)
    fprintf (stderr, "bootstrap: cannot build the image\n");

  /* Leave out all that belongs to this process and to the first compiler.  */
  vm->handles.next = &vm->handles;
  close_all_ports (vm);
  for (size_t root = ROOT_FIRST_TRANSIENT; root < ROOT_COUNT; root++)
    vm->roots[root] = FALSE_VALUE;
  bool written = built && image_write (vm, argv[1]);
  if (built && !written)
    perror (argv[1]);
  vm_destroy (vm);
  return written ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* Built-in procedures, parameter objects, multiple values and global
   variables, as the parts written in Scheme need them.  */

#include "numbers/numbers.h"
#include "vm/code.h"

#define DEFINED(function, ...) primitive_function prim_##function;
#include "primitives.def"
#undef DEFINED

const struct primitive primitives[] = {
#define DEFINED(function, name, min, max) { name, prim_##function, min, max },
#include "primitives.def"
};

/* The procedures whose body is an instruction of its own.  */
static const struct
{
  const char *name;
  enum opcode opcode;
  uint32_t min, max;
} machine_procedures[] = {
  { "apply", OP_apply, 2, ANY },
  { "call/cc", OP_call_cc, 1, 1 },
  { "continuation", OP_throw, 0, ANY },
  { "%apply-values", OP_apply_values, 2, 2 },
  { "%case-lambda", OP_choose_clause, 0, ANY },
  { "%continue-with", OP_continue_with, 3, 3 },
  { "%host-procedure", OP_call_host, 0, ANY },
};

static void
add_builtin (struct vm *vm, value table, const char *name, enum opcode opcode,
             size_t index, uint32_t min, uint32_t max)
{
  value symbol = intern_c (vm, name);
  value instruction
      = LIST (vm, intern_c (vm, opcodes[opcode].name), make_fixnum (index));
  table_set (vm, table, symbol,
             assemble (vm, symbol, min, max - min, LIST (vm, instruction)));
}

/* Fill the roots that describe the machine, and return a table of the built-in
   procedures by name.  Only the bootstrap program needs this.  */
value
make_builtins (struct vm *vm)
{
  value table = make_table (vm, BY_EQV);
  vm->roots[ROOT_OPCODES] = make_table (vm, BY_EQV);
  for (size_t i = 1; i < OPCODE_COUNT; i++)
    table_set (vm, vm->roots[ROOT_OPCODES], intern_c (vm, opcodes[i].name),
               make_fixnum (i));

  for (size_t i = 0; i < COUNT_OF (primitives); i++)
    add_builtin (vm, table, primitives[i].name, OP_primitive, i,
                 primitives[i].min, primitives[i].max);
  for (size_t i = 0; i < COUNT_OF (machine_procedures); i++)
    add_builtin (vm, table, machine_procedures[i].name,
                 machine_procedures[i].opcode, 0, machine_procedures[i].min,
                 machine_procedures[i].max);

  vm->roots[ROOT_THROW]
      = table_ref (vm, table, intern_c (vm, "continuation"), FALSE_VALUE);
  vm->roots[ROOT_INLINED] = make_vector (vm, OPCODE_COUNT, FALSE_VALUE);
  for (size_t i = 0; i < OPCODE_COUNT; i++)
    if (opcodes[i].primitive)
      vector_items (vm->roots[ROOT_INLINED])[i] = table_ref (
          vm, table, intern_c (vm, opcodes[i].primitive), FALSE_VALUE);
  return table;
}

static enum opcode
first_opcode (value procedure)
{
  return code_opcodes (procedure_of (procedure)->code)[0];
}

/* A symbol, or false.  */
value
procedure_name (value procedure)
{
  if (!is_procedure (procedure))
    return FALSE_VALUE;
  const struct procedure *self = procedure_of (procedure);
  enum opcode opcode = first_opcode (procedure);
  if (opcode == OP_choose_clause && free_count (procedure) > 0)
    return procedure_of (self->free[0])->code->name;
  /* A built-in procedure that carries data ends it with its name.  */
  if ((opcode == OP_primitive || opcode == OP_call_host)
      && free_count (procedure) > 0)
    return self->free[free_count (procedure) - 1];
  return self->code->name;
}

PRIMITIVE (is_procedure, "procedure?", 1, 1)
{
  return make_boolean (is_procedure (args[0]));
}

PRIMITIVE (procedure_name, "%procedure-name", 1, 1)
{
  return procedure_name (args[0]);
}

PRIMITIVE (procedure_source, "%procedure-source", 1, 1)
{
  return is_procedure (args[0]) ? procedure_of (args[0])->code->source
                                : FALSE_VALUE;
}

PRIMITIVE (set_procedure_source, "%set-procedure-source!", 2, 2)
{
  value *source = &procedure_of (args[0])->code->source;
  remember (vm, source, 1);
  return *source = args[1];
}

/* (%instantiate model datum ...) is a procedure with the model's code and the
   data as its free variables.  */
PRIMITIVE (instantiate, "%instantiate", 1, ANY)
{
  return make_procedure (vm, procedure_of (args[0])->code, args + 1, argc - 1);
}

PRIMITIVE (is_instance, "%instance?", 2, 2)
{
  return make_boolean (is_procedure (args[0])
                       && procedure_of (args[0])->code
                              == procedure_of (args[1])->code);
}

PRIMITIVE (procedure_data, "%procedure-data", 1, 1)
{
  return make_list (vm, procedure_of (args[0])->free, free_count (args[0]),
                    NIL);
}

PRIMITIVE (accepts, "%accepts?", 2, 2)
{
  return make_boolean (accepts (args[0], fixnum_of (args[1])));
}

/* Whether a call of this value with so many arguments is one of a C
   function.  */
PRIMITIVE (calls_primitive, "%calls-primitive?", 2, 2)
{
  return make_boolean (accepts (args[0], fixnum_of (args[1]))
                       && first_opcode (args[0]) == OP_primitive);
}

/* A parameter object's free variables are its first value, its converter and
   its name.  */
value
parameter_value (struct vm *vm, value parameter)
{
  for (value rest
       = record_of (vm->roots[ROOT_EXTENT])->fields[EXTENT_BINDINGS];
       rest != NIL; rest = cdr (rest))
    if (car (car (rest)) == parameter)
      return cdr (car (rest));
  return procedure_of (parameter)->free[0];
}

PRIMITIVE (parameter, "%parameter", 0, 0)
{
  return parameter_value (vm, vm->roots[ROOT_CALLEE]);
}

PRIMITIVE (values, "values", 0, ANY) { return make_values (vm, args, argc); }

PRIMITIVE (has_value_count, "%value-count?", 2, 2)
{
  return make_boolean (make_fixnum (value_count (args[0])) == args[1]);
}

PRIMITIVE (value_ref, "%value-ref", 2, 2)
{
  return object_fields (args[0])[fixnum_of (args[1])];
}

PRIMITIVE (make_cell, "%make-cell", 2, 2)
{
  return make_cell (vm, args[0], UNBOUND, args[1]);
}

PRIMITIVE (is_cell, "%cell?", 1, 1)
{
  return make_boolean (has_type (args[0], TYPE_CELL));
}

PRIMITIVE (cell_name, "%cell-name", 1, 1) { return cell_of (args[0])->name; }

PRIMITIVE (cell_home, "%cell-home", 1, 1) { return cell_of (args[0])->home; }

PRIMITIVE (cell_value, "%cell-value", 1, 1)
{
  return cell_of (args[0])->contents;
}

PRIMITIVE (cell_set, "%cell-set!", 2, 2)
{
  assign_cell (vm, args[0], args[1]);
  return UNSPECIFIED;
}

/* The value that the compiler may assume of a cell, or false.  */
PRIMITIVE (cell_steady_value, "%cell-steady-value", 1, 1)
{
  return cell_of (args[0])->state == make_fixnum (CELL_CHANGING)
             ? FALSE_VALUE
             : cell_of (args[0])->contents;
}

static value
advance_state (value cell, enum cell_state state)
{
  if (cell_of (cell)->state == make_fixnum (CELL_STEADY))
    cell_of (cell)->state = make_fixnum (state);
  return UNSPECIFIED;
}

PRIMITIVE (cell_inlined, "%cell-inlined!", 1, 1)
{
  return advance_state (args[0], CELL_INLINED);
}

PRIMITIVE (cell_changing, "%cell-changing!", 1, 1)
{
  return advance_state (args[0], CELL_CHANGING);
}

/* What a variable holds before its definition.  */
PRIMITIVE (unbound, "%unbound", 0, 0) { return UNBOUND; }

PRIMITIVE (set_root, "%set-root!", 2, 2)
{
  static const char *const names[]
      = { [ROOT_ENTRY] = "entry",
          [ROOT_ERROR] = "error",
          [ROOT_TRAVEL] = "travel",
          [ROOT_FALLBACK] = "fallback",
          [ROOT_HOST_FAILURE] = "host-failure",
          [ROOT_ABORT] = "abort",
          [ROOT_INPUT_PORT] = "input-port",
          [ROOT_OUTPUT_PORT] = "output-port",
          [ROOT_VISIBLE_NAMES] = "visible-names" };
  for (size_t i = 0; i < COUNT_OF (names); i++)
    if (intern_c (vm, names[i]) == args[0])
      return vm->roots[i] = args[1];
  fail (vm, "no such root", args[0]);
}

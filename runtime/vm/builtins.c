/* The list of primitives, and how the bootstrap program joins C to Scheme: it
   makes a procedure of each primitive, and Scheme fills the roots.  */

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

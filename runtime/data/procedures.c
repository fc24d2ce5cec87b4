/* Procedures, parameter objects and multiple values, as the parts written in
   Scheme need them.  */

#include "vm/code.h"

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

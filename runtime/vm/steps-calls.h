/* Jumps, calls and returns.  A caller computes the arguments straight into
   the slots of the new frame, and checks their number.  */

#include "vm/steps.h"

STEP
step_jump (STEP_REGISTERS)
{
  pc = jump_target (pc);
  goto NEXT;
}

/* A jump backwards, where an interrupt must be noticed.  */
STEP
step_loop (STEP_REGISTERS)
{
  pc = jump_target (pc);
  goto begin (STATE);
}

/* Jump unless a global variable still holds the procedure inlined below.  */
STEP
step_guard (STEP_REGISTERS)
{
  goto decide (STEP_STATE, JUMP_IF_FALSE, 2,
               LIKELY (cell_of (pc->more[0].constant)->contents
                       == pc->more[1].constant));
}

/* Start VAL0, as `enter' would.  If its code is what this instruction called
   last time, take PC from the instruction: the processor can then run ahead
   while it follows the three loads that confirm the guess.  */
STEP
enter_guessing (REGISTERS)
{
  struct instruction *actual = instruction_at (procedure_of (val0)->code, 0),
                     *guess = pc->more[0].target, *compared = guess;
  fp[PROCEDURE] = val0;
  /* Hide from GCC that the guess is then the same as the actual address.  */
  __asm__("" : "+r"(compared));
  if (LIKELY (compared == actual))
    {
      pc = guess;
      goto begin (STATE);
    }
  pc->more[0].target = actual;
  pc = actual;
  goto begin (STATE);
}

STEP
step_call (STEP_REGISTERS)
{
  val0 = fp[pc->c];
  argc = pc->b;
  if (UNLIKELY (!accepts (val0, argc)))
    goto refuse_call (STATE);
  fp += pc->a;
  fp[RETURN_ADDRESS] = (value)after (pc, 2);
  goto enter_guessing (STATE);
}

STEP
step_tail_call (STEP_REGISTERS)
{
  val0 = fp[pc->a];
  argc = pc->b;
  if (UNLIKELY (!accepts (val0, argc)))
    goto refuse_call (STATE);
  goto enter_guessing (STATE);
}

STEP
step_call_self (STEP_REGISTERS)
{
  value self = fp[PROCEDURE];
  argc = pc->b;
  fp += pc->a;
  fp[RETURN_ADDRESS] = (value)after (pc, 1);
  fp[PROCEDURE] = self;
  pc = jump_target (pc);
  goto begin (STATE);
}

/* A call of a global variable remembers the last callee and its code.  While
   the variable still holds that callee, nothing else needs checking, and the
   next PC is one load away, not three.  */
enum
{
  CALLED_CELL,
  CACHED_CALLEE,
  CACHED_CODE
};

/* Fill the cache of the call at PC, and try again.  */
SLOW
link_call (REGISTERS)
{
  val0 = cell_of (pc->more[CALLED_CELL].constant)->contents;
  if (val0 == UNBOUND)
    goto refuse_unbound (STATE);
  if (!accepts (val0, argc))
    goto refuse_call (STATE);
  value *cache = &pc->more[CACHED_CALLEE].constant;
  bool unknown = is_young (vm, val0) && !is_young (vm, *cache);
  *cache = val0;
  pc->more[CACHED_CODE].target = instruction_at (procedure_of (val0)->code, 0);
  if (unknown)
    goto remember_slot (STATE, cache);
  goto NEXT;
}

STEP
step_call_global (STEP_REGISTERS)
{
  value callee = cell_of (pc->more[CALLED_CELL].constant)->contents;
  argc = pc->b;
  if (UNLIKELY (callee != pc->more[CACHED_CALLEE].constant))
    goto link_call (STATE);
  fp += pc->a;
  fp[RETURN_ADDRESS] = (value)after (pc, 4);
  fp[PROCEDURE] = callee;
  pc = pc->more[CACHED_CODE].target;
  goto begin (STATE);
}

STEP
step_tail_call_global (STEP_REGISTERS)
{
  value callee = cell_of (pc->more[CALLED_CELL].constant)->contents;
  argc = pc->a;
  if (UNLIKELY (callee != pc->more[CACHED_CALLEE].constant))
    goto link_call (STATE);
  fp[PROCEDURE] = callee;
  pc = pc->more[CACHED_CODE].target;
  goto begin (STATE);
}

STEP
step_return (STEP_REGISTERS)
{
  val0 = fp[pc->a];
  goto leave (STATE);
}

STEP
step_return_constant (STEP_REGISTERS)
{
  val0 = pc->more[0].constant;
  goto leave (STATE);
}

SLOW
gather_many_arguments (REGISTERS)
{
  value *rest = &fp[FIRST_ARGUMENT + pc->a];
  save_registers (STATE);
  *rest = make_list (vm, rest, argc - pc->a, NIL);
  pc = after (pc, 0);
  goto proceed (STATE);
}

/* Make a list of the arguments after the required ones.  */
STEP
step_rest (STEP_REGISTERS)
{
  if (nursery_is_full (vm, hp))
    goto collect (STATE);
  if (UNLIKELY (argc > NURSERY_SLACK / 2))
    goto gather_many_arguments (STATE);
  value list = NIL;
  for (size_t i = argc; i > pc->a; i--, hp += PAIR_WORDS)
    list = place_pair (hp, fp[FIRST_ARGUMENT + i - 1], list);
  fp[FIRST_ARGUMENT + pc->a] = list;
  pc = after (pc, 0);
  goto FOLLOWING;
}

/* The body of a primitive that was called like any procedure.  */
STEP
step_primitive (STEP_REGISTERS)
{
  if (nursery_is_full (vm, hp))
    goto collect (STATE);
  save_registers (STATE);
  vm->roots[ROOT_CALLEE] = fp[PROCEDURE];
  val0 = pc->more[0].function (vm, &fp[FIRST_ARGUMENT], argc);
  hp = vm->hp;
  goto leave (vm, NULL, vm->fp, hp, val0, 0);
}

/* Call the primitive that the instruction names on the COUNT values at ARGS.
   The registers come back from VM, which saves keeping them across the
   call.  */
ALWAYS_INLINE value
call_primitive (struct vm *vm, struct instruction *pc, value *fp, value *hp,
                value *args, size_t count)
{
  vm->pc = pc;
  vm->fp = fp;
  vm->hp = hp;
  vm->roots[ROOT_CALLEE] = pc->more[0].constant;
  return pc->more[1].function (vm, args, count);
}

STEP
step_primitive_1 (STEP_REGISTERS)
{
  goto deliver (vm, following, 2,
                call_primitive (vm, pc, fp, hp, &fp[pc->a], 1));
}

STEP
step_primitive_2 (STEP_REGISTERS)
{
  value *args = vm->operands;
  args[0] = fp[pc->a];
  args[1] = fp[pc->b];
  goto deliver (vm, following, 2, call_primitive (vm, pc, fp, hp, args, 2));
}

STEP
step_primitive_n (STEP_REGISTERS)
{
  size_t count = pc->a;
  gather (vm->operands, fp, &pc->more[2], count);
  goto deliver (vm, following, 2 + slot_list_words (count),
                call_primitive (vm, pc, fp, hp, vm->operands, count));
}

/* (apply procedure argument ... list) */
STEP
step_apply (STEP_REGISTERS)
{
  value *arguments = &fp[FIRST_ARGUMENT], list = arguments[argc - 1];
  int64_t length = list_length (list);
  val0 = arguments[0];
  save_registers (STATE);
  if (length < 0)
    fail_in (vm, "apply", "not a proper list", list);
  size_t leading = argc - 2;
  argc = leading + length;
  if (!accepts (val0, argc))
    goto refuse_call (STATE);
  stack_reserve_arguments (vm, argc);
  fp = vm->fp;
  arguments = &fp[FIRST_ARGUMENT];
  copy_words (arguments, arguments + 1, leading);
  for (value *slot = arguments + leading; list != NIL; list = cdr (list))
    *slot++ = car (list);
  goto enter (STATE, val0);
}

/* (%apply-values procedure values) */
STEP
step_apply_values (STEP_REGISTERS)
{
  value values = fp[SECOND_ARGUMENT];
  val0 = fp[FIRST_ARGUMENT];
  argc = value_count (values);
  if (!accepts (val0, argc))
    goto refuse_call (STATE);
  if (UNLIKELY (argc > vm->largest_frame))
    {
      save_registers (STATE);
      stack_reserve_arguments (vm, argc);
      fp = vm->fp;
    }
  if (argc != 1)
    copy_words (&fp[FIRST_ARGUMENT], object_fields (values), argc);
  else
    fp[FIRST_ARGUMENT] = values;
  goto enter (STATE, val0);
}

/* The body of a case-lambda, whose free variables are its clauses.  */
STEP
step_choose_clause (STEP_REGISTERS)
{
  const struct procedure *self = procedure_of (fp[PROCEDURE]);
  for (size_t i = 0; i < free_count (fp[PROCEDURE]); i++)
    if (accepts (self->free[i], argc))
      goto enter (STATE, self->free[i]);
  val0 = fp[PROCEDURE];
  goto refuse_call (STATE);
}

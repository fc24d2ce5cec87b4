/* What all instructions share.

   An instruction's work is an inline segment, its step.  A step ends with
   `goto NEXT', which runs the instruction at PC, or with `goto FOLLOWING' when
   PC has merely advanced.  There the step's last parameter, if not null, is
   the handler that is known to come next: that is how machine.c fuses two
   instructions into one handler without writing either twice.  */

#ifndef SCHEME_STEPS_H
#define SCHEME_STEPS_H

#include "numbers/numbers.h"
#include "vm/stack.h"

#define STATE vm, pc, fp, hp, val0, argc
#define NEXT pc->handler (STATE)
#define FOLLOWING (following ? following : pc->handler) (STATE)

#define STEP ALWAYS_INLINE __code
/* Slow paths are segments of their own, so that the steps call no C.  */
#define SLOW static __attribute__ ((noinline)) __code

/* A step's parameters, and the arguments that pass them on.  */
#define STEP_REGISTERS REGISTERS, segment *following
#define STEP_STATE STATE, following

/* What becomes of a test's answer.  */
enum use
{
  STORE_ANSWER,
  JUMP_IF_TRUE,
  JUMP_IF_FALSE
};

#define TEST_REGISTERS STEP_REGISTERS, enum use use

/* In slow-paths.h.  */
SLOW collect (REGISTERS);
SLOW limit_reached (REGISTERS);
SLOW out_of_line (REGISTERS);
SLOW refuse_call (REGISTERS);
SLOW refuse_unbound (REGISTERS);
SLOW remember_slot (REGISTERS, value *slot);

/* In steps-continuations.h.  */
static segment underflow;

/* Let C see the registers.  */
ALWAYS_INLINE void
save_registers (REGISTERS)
{
  vm->pc = pc;
  vm->fp = fp;
  vm->hp = hp;
  vm->roots[ROOT_VAL0] = val0;
  vm->argc = argc;
}

ALWAYS_INLINE bool
nursery_is_full (const struct vm *vm, const value *hp)
{
  return UNLIKELY (hp > vm->allocation_limit);
}

/* Finish an instruction of WIDE extra words by writing RESULT to slot D.  */
STEP
produce (STEP_REGISTERS, size_t wide, value result)
{
  fp[pc->d] = result;
  pc = after (pc, wide);
  goto FOLLOWING;
}

/* Finish a test of WIDE extra words.  */
STEP
decide (TEST_REGISTERS, size_t wide, bool answer)
{
  if (use == STORE_ANSWER)
    goto produce (STEP_STATE, wide, make_boolean (answer));
  if (answer == (use == JUMP_IF_TRUE))
    {
      pc = jump_target (pc);
      goto NEXT;
    }
  pc = after (pc, wide);
  goto FOLLOWING;
}

/* Finish an instruction by storing X in SLOT, a field of an object.  */
STEP
mutate (STEP_REGISTERS, size_t wide, value *slot, value x)
{
  bool unknown = must_remember (vm, slot, x);
  *slot = x;
  pc = after (pc, wide);
  if (UNLIKELY (unknown))
    goto remember_slot (STATE, slot);
  goto FOLLOWING;
}

/* Finish an instruction of WIDE extra words whose result, VAL0, came from C.
   The other registers are those saved in VM.  */
STEP
deliver (struct vm *vm, segment *following, size_t wide, value val0)
{
  struct instruction *pc = after (vm->pc, wide);
  value *fp = vm->fp, *hp = vm->hp;
  size_t argc = 0;
  fp[vm->pc->d] = val0;
  if (nursery_is_full (vm, hp))
    goto collect (STATE);
  goto FOLLOWING;
}

/* Go on at PC after C has run, which may have filled the nursery.  */
STEP
proceed (REGISTERS)
{
  hp = vm->hp;
  if (nursery_is_full (vm, hp))
    goto collect (STATE);
  goto NEXT;
}

/* Start the code at PC in the finished frame FP.  */
STEP
begin (REGISTERS)
{
  if (UNLIKELY (fp > vm->stack_limit))
    goto limit_reached (STATE);
  goto NEXT;
}

/* Start CALLEE, which accepts the ARGC arguments in the frame FP.  */
STEP
enter (REGISTERS, value callee)
{
  fp[PROCEDURE] = callee;
  pc = instruction_at (procedure_of (callee)->code, 0);
  goto begin (STATE);
}

/* Start CALLEE in the frame FP, on one argument or on two.  */
STEP
enter_with (REGISTERS, value callee, value argument)
{
  fp[FIRST_ARGUMENT] = argument;
  argc = 1;
  goto enter (STATE, callee);
}

STEP
enter_with_two (REGISTERS, value callee, value first, value second)
{
  fp[FIRST_ARGUMENT] = first;
  fp[SECOND_ARGUMENT] = second;
  argc = 2;
  goto enter (STATE, callee);
}

/* Return VAL0 to the frame below.  The bottom frame's return address is
   `underflow', so there is no test for an empty stack.  */
STEP
leave (REGISTERS)
{
  const struct return_point *point = return_point_of (fp);
  pc = (struct instruction *)fp[RETURN_ADDRESS];
  fp -= point->frame_size;
  fp[point->result] = val0;
  goto NEXT;
}

/* Copy the COUNT slots that are listed at SLOTS.  */
ALWAYS_INLINE void
gather (value *to, const value *fp, union word *slots, size_t count)
{
  for (size_t i = 0; i < count; i++)
    to[i] = fp[slot_list (slots)[i]];
}

/* Make an object of TYPE from FIRST and the slots listed after an operand.  */
STEP
build (STEP_REGISTERS, enum type type, enum tag tag, value first)
{
  if (nursery_is_full (vm, hp))
    goto collect (STATE);
  size_t count = pc->a;
  value *object = hp;
  hp += 2 + count;
  object[0] = make_header (type, 1 + count);
  object[1] = first;
  gather (object + 2, fp, &pc->more[1], count);
  /* A branch is predicted, where arithmetic would make PC wait for COUNT.  */
  if (LIKELY (count - 1 < 4))
    goto produce (STEP_STATE, 2, tag_address (object, tag));
  goto produce (STEP_STATE, 1 + slot_list_words (count),
                tag_address (object, tag));
}

/* The two operands of an instruction.  If WIDE, the second is a constant, a
   fixnum small enough to be exact as a double.  */
struct operand_pair
{
  value x, y;
  size_t wide;
};

ALWAYS_INLINE struct operand_pair
two_slots (const struct instruction *pc, const value *fp)
{
  return (struct operand_pair){ fp[pc->a], fp[pc->b], 0 };
}

ALWAYS_INLINE struct operand_pair
slot_and_constant (const struct instruction *pc, const value *fp)
{
  return (struct operand_pair){ fp[pc->a], pc->more[0].constant, 1 };
}

#endif

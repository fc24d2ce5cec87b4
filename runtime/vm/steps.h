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

/* A step's parameters.  */
#define STEP_REGISTERS REGISTERS, segment *following

/* What becomes of a test's answer.  */
enum use
{
  STORE_ANSWER,
  JUMP_IF_TRUE,
  JUMP_IF_FALSE
};

#define TEST_REGISTERS STEP_REGISTERS, enum use use

/* The parameters of a step that ends with its result in slot D.  */
#define RESULT STATE, following

/* In slow-paths.h.  */
SLOW collect (REGISTERS);
SLOW limit_reached (REGISTERS);
SLOW out_of_line (REGISTERS);
SLOW refuse_call (REGISTERS);
SLOW refuse_unbound (REGISTERS);
SLOW remember_slot (REGISTERS, value *slot);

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

/* Finish an instruction of WIDE extra words by writing RESULT.  */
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
    goto produce (RESULT, wide, make_boolean (answer));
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
  fp[0] = callee;
  pc = instruction_at (procedure_of (callee)->code, 0);
  goto begin (STATE);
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
gather (value *to, const value *fp, const union word *slots, size_t count)
{
  for (size_t i = 0; i < count; i++)
    to[i] = fp[((const uint16_t *)slots)[i]];
}

#endif

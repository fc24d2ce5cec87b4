/* The plain instructions: a stack machine that computes in VAL0.  The
   compiler knows the stack's depth at each point, so PUSH names its slot.  */

#include "vm/steps.h"

STEP
step_plain_const (STEP_REGISTERS)
{
  val0 = pc->more[0].constant;
  pc = after (pc, 1);
  goto FOLLOWING;
}

STEP
step_plain_push (STEP_REGISTERS)
{
  goto produce (STEP_STATE, 0, val0);
}

STEP
step_plain_gref (STEP_REGISTERS)
{
  val0 = cell_of (pc->more[0].constant)->contents;
  if (val0 == UNBOUND)
    goto refuse_unbound (STATE);
  pc = after (pc, 1);
  goto FOLLOWING;
}

STEP
step_plain_lref (STEP_REGISTERS)
{
  val0 = fp[pc->a];
  pc = after (pc, 0);
  goto FOLLOWING;
}

STEP
step_plain_branch (STEP_REGISTERS)
{
  goto decide (STEP_STATE, JUMP_IF_FALSE, 0, val0 != FALSE_VALUE);
}

/* Start a frame by pushing its return address.  */
STEP
step_plain_pre_call (STEP_REGISTERS)
{
  fp[pc->a] = (value)jump_target (pc);
  pc = after (pc, 0);
  goto FOLLOWING;
}

/* Call VAL0 in the frame that PRE-CALL started.  */
STEP
step_plain_call (STEP_REGISTERS)
{
  argc = pc->b;
  if (!accepts (val0, argc))
    goto refuse_call (STATE);
  fp += pc->a;
  goto enter (STATE, val0);
}

/* Call VAL0 in place of the current frame.  */
STEP
step_plain_tail_call (STEP_REGISTERS)
{
  argc = pc->b;
  if (!accepts (val0, argc))
    goto refuse_call (STATE);
  copy_words (&fp[FIRST_ARGUMENT], &fp[pc->a + FIRST_ARGUMENT], argc);
  goto enter (STATE, val0);
}

STEP
step_plain_ret (STEP_REGISTERS)
{
  goto leave (STATE);
}

/* Capturing and invoking continuations: see stack.h for the design.  */

#include "vm/steps.h"

/* Underflow fetches one frame after a capture or a throw, as the next capture
   would only copy more of them out again.  It fetches twice as much each time
   after that, up to this many words.  */
enum
{
  LARGEST_REFILL = 1024
};

/* Return VAL0 to the frames under the empty stack.  When there are none, the
   chain ends and `vm_apply' returns.  */
static __code
underflow (REGISTERS)
{
  value below = vm->roots[ROOT_BELOW];
  if (UNLIKELY (below == FALSE_VALUE))
    {
      save_registers (STATE);
      return;
    }
  value *words = continuation_of (below)->words;
  value *top = words + vm->below_top, *first = top;
  size_t wanted = vm->refill_words;
  do
    first -= caller_size (first);
  while (first > words && (size_t)(top - first) < wanted);
  if (wanted < LARGEST_REFILL)
    vm->refill_words = 2 * wanted + 2;

  size_t count = top - first;
  copy_frames (stack_base (vm), first, count);
  set_below (vm, below, first - words);
  fp = stack_base (vm) + count;
  /* Frames that return here may call before the limit is next tested.  */
  if (UNLIKELY (count >= vm->stack_reach))
    {
      vm->fp = fp;
      stack_raise_limit (vm);
    }
  goto leave (STATE);
}

/* (call/cc receiver) */
STEP
step_call_cc (STEP_REGISTERS)
{
  if (nursery_is_full (vm, hp))
    goto collect (STATE);
  val0 = fp[1];
  if (UNLIKELY (!accepts (val0, 1)))
    goto refuse_call (STATE);
  size_t count = fp - stack_base (vm);
  value continuation = capture (vm, hp, count);
  hp += CONTINUATION_WORDS + count;
  vm->refill_words = 0;
  fp = stack_base (vm);
  fp[1] = continuation;
  goto enter (STATE, val0);
}

/* Drop the stack, and make the frames of CONTINUATION those below it.  */
ALWAYS_INLINE void
replace_frames (struct vm *vm, value continuation)
{
  set_below (vm, continuation,
             continuation_length (continuation_of (continuation)));
  vm->refill_words = 0;
}

/* Return VAL0 to the continuation FP[0].  If that means leaving or entering a
   dynamic extent, Scheme does it, in place of this call.  */
STEP
throw_value (REGISTERS)
{
  value continuation = fp[0];
  if (continuation_of (continuation)->extent != vm->roots[ROOT_EXTENT])
    {
      fp[1] = continuation;
      fp[2] = val0;
      argc = 2;
      goto enter (STATE, vm->roots[ROOT_TRAVEL]);
    }
  replace_frames (vm, continuation);
  goto underflow (STATE);
}

SLOW
throw_values (REGISTERS)
{
  if (nursery_is_full (vm, hp))
    goto collect (STATE);
  save_registers (STATE);
  val0 = make_values (vm, fp + 1, argc);
  hp = vm->hp;
  goto throw_value (STATE);
}

/* The body of every continuation.  */
STEP
step_throw (STEP_REGISTERS)
{
  if (UNLIKELY (argc != 1))
    goto throw_values (STATE);
  val0 = fp[1];
  goto throw_value (STATE);
}

/* (%continue-with continuation procedure argument) calls the procedure on the
   frames of the continuation, or on none if that is false.  The dynamic extent
   stays as it is.  */
STEP
step_continue_with (STEP_REGISTERS)
{
  value callee = fp[2], argument = fp[3];
  if (fp[1] == FALSE_VALUE)
    vm->roots[ROOT_BELOW] = FALSE_VALUE;
  else
    replace_frames (vm, fp[1]);
  fp = stack_base (vm);
  fp[1] = argument;
  argc = 1;
  goto enter (STATE, callee);
}

/* The body of a procedure that the host defines.  The host may run the
   machine again, so the stack is emptied first.  */
STEP
step_call_host (STEP_REGISTERS)
{
  if (nursery_is_full (vm, hp))
    goto collect (STATE);
  save_registers (STATE);
  stack_spill (vm);
  int status;
  val0 = call_host_function (vm, vm->fp[0], vm->fp + 1, argc, &status);
  hp = vm->hp;
  if (status == 0)
    goto underflow (STATE);
  fp = stack_base (vm);
  fp[1] = make_fixnum (status);
  fp[2] = val0;
  argc = 2;
  goto enter (STATE, vm->roots[ROOT_HOST_FAILURE]);
}

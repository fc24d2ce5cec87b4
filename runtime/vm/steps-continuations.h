/* Capturing and invoking continuations: see stack.h for the design.  */

#include "host/embed.h"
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
  val0 = fp[FIRST_ARGUMENT];
  if (UNLIKELY (!accepts (val0, 1)))
    goto refuse_call (STATE);
  size_t count = fp - stack_base (vm);
  value continuation = capture (vm, hp, count);
  hp += CONTINUATION_WORDS + count;
  vm->refill_words = 0;
  fp = stack_base (vm);
  fp[FIRST_ARGUMENT] = continuation;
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

/* Return VAL0 to the continuation that is being called.  If that means leaving
   or entering a dynamic extent, Scheme does it, in place of this call.  */
STEP
throw_value (REGISTERS)
{
  value continuation = fp[PROCEDURE];
  if (continuation_of (continuation)->extent != vm->roots[ROOT_EXTENT])
    goto enter_with_two (STATE, vm->roots[ROOT_TRAVEL], continuation, val0);
  replace_frames (vm, continuation);
  goto underflow (STATE);
}

SLOW
throw_values (REGISTERS)
{
  if (nursery_is_full (vm, hp))
    goto collect (STATE);
  save_registers (STATE);
  val0 = make_values (vm, &fp[FIRST_ARGUMENT], argc);
  hp = vm->hp;
  goto throw_value (STATE);
}

/* The body of every continuation.  */
STEP
step_throw (STEP_REGISTERS)
{
  if (UNLIKELY (argc != 1))
    goto throw_values (STATE);
  val0 = fp[FIRST_ARGUMENT];
  goto throw_value (STATE);
}

/* (%continue-with continuation procedure argument) calls the procedure on the
   frames of the continuation, or on none if that is false.  The dynamic extent
   stays as it is.  */
STEP
step_continue_with (STEP_REGISTERS)
{
  value continuation = fp[FIRST_ARGUMENT], callee = fp[SECOND_ARGUMENT],
        argument = fp[THIRD_ARGUMENT];
  if (continuation == FALSE_VALUE)
    vm->roots[ROOT_BELOW] = FALSE_VALUE;
  else
    replace_frames (vm, continuation);
  fp = stack_base (vm);
  goto enter_with (STATE, callee, argument);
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
  val0 = call_host_function (vm, vm->fp[PROCEDURE], &vm->fp[FIRST_ARGUMENT],
                             argc, &status);
  hp = vm->hp;
  if (status == CBC_SCHEME_OK)
    goto underflow (STATE);
  fp = stack_base (vm);
  if (val0 == NO_VALUE)
    goto enter_with (STATE, vm->roots[ROOT_ERROR], NIL);
  goto enter_with_two (STATE, vm->roots[ROOT_HOST_FAILURE],
                       make_fixnum (status), val0);
}

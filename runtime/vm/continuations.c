/* What Scheme can see of a continuation: its frames, for backtraces, and its
   dynamic extent.  steps-continuations.h captures and invokes them.  */

#include "vm/stack.h"

/* Return (name . place) for the frame to which FP returns, or false if
   its code has no places, as the runtime's own has not.  */
static value
describe_caller (struct vm *vm, const value *fp)
{
  const value *frame = fp - caller_size (fp);
  struct code *code = frame_code (frame);
  bool suspended = return_point_of (fp)->frame_size == 0;
  size_t offset = suspended ? offset_of (code, (void *)fp[SUSPENDED_PC])
                            : offset_of (code, (void *)fp[RETURN_ADDRESS]) - 1;
  const value *note = code_note (code, offset);
  return note ? cons (vm, code->name, note[NOTE_PLACE]) : FALSE_VALUE;
}

/* (%frames continuation limit) lists (name . place) for at most LIMIT frames,
   innermost first.  */
PRIMITIVE (frames, "%frames", 2, 2)
{
  const struct continuation *k = continuation_of (args[0]);
  size_t top = continuation_length (k), limit = check_size (vm, args[1]);
  value frames = NIL;
  while (limit > 0 && (top > 0 || k->below != FALSE_VALUE))
    {
      if (top == 0)
        {
          top = fixnum_of (k->below_top);
          k = continuation_of (k->below);
        }
      value frame = describe_caller (vm, k->words + top);
      top -= caller_size (k->words + top);
      if (frame != FALSE_VALUE)
        {
          frames = cons (vm, frame, frames);
          limit--;
        }
    }
  return list_reverse (vm, frames);
}

PRIMITIVE (is_continuation, "continuation?", 1, 1)
{
  return make_boolean (is_procedure (args[0])
                       && header_type (procedure_of (args[0])->header)
                              == TYPE_CONTINUATION);
}

PRIMITIVE (continuation_extent, "%continuation-extent", 1, 1)
{
  return continuation_of (args[0])->extent;
}

PRIMITIVE (extent, "%extent", 0, 0) { return vm->roots[ROOT_EXTENT]; }

PRIMITIVE (set_extent, "%set-extent!", 1, 1)
{
  return vm->roots[ROOT_EXTENT] = args[0];
}

/* Let an interrupt that a critical section deferred take effect.  */
PRIMITIVE (poll_interrupt, "%poll-interrupt", 0, 0)
{
  stack_set_limit (vm);
  return UNSPECIFIED;
}

/* Frames, the stack, and continuations.

   FP points at a frame's procedure, and its arguments and other slots follow.
   The word before is the return address, and the word before that address
   gives the distance to the caller's frame.  Frames hold no address in the
   stack, so they can be moved with a plain copy.

   The stack is only a small cache of the newest frames.  Overflow and call/cc
   both move its frames into a continuation object in the heap, and leave the
   stack empty.  The bottom frame returns to `underflow', which copies a few
   back.  Objects are never changed by that, so any number of returns through
   them are right, and no operation copies more than the cache holds.

   Every word of the stack is a valid value at all times, even where it is
   stale: each collection clears the dead slots and all above the top.  */

#ifndef SCHEME_STACK_H
#define SCHEME_STACK_H

#include "vm/code.h"

struct continuation
{
  value header;
  struct code *code;
  value extent;
  value below; /* The continuation that these frames return to, or false.  */
  value below_top; /* How many of its words are part of this one.  */
  value words[];   /* Frames, oldest first, then a return address.  */
};

enum
{
  CONTINUATION_WORDS = sizeof (struct continuation) / sizeof (value)
};

/* The words of a frame, as indices from FP.  */
enum
{
  RETURN_ADDRESS = -1,
  PROCEDURE,
  FIRST_ARGUMENT,
  SECOND_ARGUMENT,
  THIRD_ARGUMENT
};

/* A frame that is stopped between calls, to raise an error or to call a
   redefined primitive, has these words above its slots, and then the return
   address of the next frame.  Its return point has a frame size of zero.  */
enum
{
  SUSPENDED_PC = RETURN_ADDRESS - 2,
  SUSPENDED_SIZE,
  SUSPENSION_WORDS = -SUSPENDED_PC
};

ALWAYS_INLINE struct continuation *
continuation_of (value x)
{
  return (struct continuation *)procedure_of (x);
}

ALWAYS_INLINE size_t
continuation_length (const struct continuation *k)
{
  return header_length (k->header) + 1 - CONTINUATION_WORDS;
}

/* The bottom frame.  The one word below it is its return address.  */
ALWAYS_INLINE value *
stack_base (const struct vm *vm)
{
  return vm->stack - RETURN_ADDRESS;
}

ALWAYS_INLINE struct code *
frame_code (const value *fp)
{
  return procedure_of (fp[PROCEDURE])->code;
}

ALWAYS_INLINE const struct return_point *
return_point_of (const value *fp)
{
  return (const struct return_point *)fp[RETURN_ADDRESS] - 1;
}

/* The size of the frame to which FP returns.  */
ALWAYS_INLINE size_t
caller_size (const value *fp)
{
  size_t size = return_point_of (fp)->frame_size;
  return LIKELY (size > 0) ? size : (size_t)fixnum_of (fp[SUSPENDED_SIZE]);
}

ALWAYS_INLINE void
copy_frames (value *to, const value *from, size_t count)
{
  if (UNLIKELY (count > 64))
    memcpy (to, from, count * sizeof (value));
  else
    copy_words (to, from, count);
}

/* Move the COUNT words at the bottom of the stack to a continuation, built in
   the words at SPACE.  The stack then counts as empty.  */
ALWAYS_INLINE value
capture (struct vm *vm, value *space, size_t count)
{
  struct continuation *k = (struct continuation *)space;
  value object = tag_address (k, TAG_PROCEDURE);
  k->header = make_header (TYPE_CONTINUATION, CONTINUATION_WORDS - 1 + count);
  k->code = procedure_of (vm->roots[ROOT_THROW])->code;
  k->extent = vm->roots[ROOT_EXTENT];
  k->below = vm->roots[ROOT_BELOW];
  k->below_top = make_fixnum (vm->below_top);
  copy_frames (k->words, stack_base (vm), count);
  if (count > 0)
    {
      vm->roots[ROOT_BELOW] = object;
      vm->below_top = count;
    }
  return object;
}

/* Put the first TOP words of the continuation OBJECT under the stack.  */
ALWAYS_INLINE void
set_below (struct vm *vm, value object, size_t top)
{
  const struct continuation *k = continuation_of (object);
  vm->roots[ROOT_BELOW] = top > 0 ? object : k->below;
  vm->below_top = top > 0 ? top : (size_t)fixnum_of (k->below_top);
}

/* stack.c.  These use the registers saved in VM.  */
bool stack_create (struct vm *);
void stack_set_limit (struct vm *);
void stack_raise_limit (struct vm *);
void stack_make_room (struct vm *);
void stack_spill (struct vm *);
void stack_reserve_arguments (struct vm *, size_t count);
value *stack_top (struct vm *);
void stack_settle (struct vm *);
void stack_clean (struct vm *);
void continuation_clean (struct continuation *);

#endif

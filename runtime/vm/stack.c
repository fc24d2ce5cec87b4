/* The stack's memory, and its view for the collector.  */

#include "vm/stack.h"

#include <stdlib.h>

enum
{
  /* A call beyond this many words moves the frames to the heap.  */
  STACK_CACHE_WORDS = 1 << 15,
  /* Calls test only FP, so there is room beyond for a frame, and for a second
     one that calls a fallback.  */
  STACK_WORDS = STACK_CACHE_WORDS + 2 * (UINT16_MAX + 1),
  /* The limit starts this far above FP and rises on demand, which tells the
     collector how much of the stack may be stale.  */
  FIRST_REACH = 128,
  /* Fewer words than this are cheap to scan at every collection.  */
  SETTLING_DEPTH = 2048,
  /* More than suspending a frame and calling a hook can add to it.  */
  HOOK_WORDS = 16
};

bool
stack_create (struct vm *vm)
{
  vm->stack = calloc (STACK_WORDS, sizeof (value));
  vm->stack_words = STACK_WORDS;
  vm->stack_reach = FIRST_REACH;
  return vm->stack != NULL;
}

/* Point the limit at the reach again, unless an interrupt is waiting.  */
void
stack_set_limit (struct vm *vm)
{
  vm->stack_limit = vm->stack + vm->stack_reach;
  /* Pairs with the fence in `vm_interrupt', so that no interrupt is lost.  */
  __atomic_thread_fence (__ATOMIC_SEQ_CST);
  if (interrupt_is_due (vm))
    vm->stack_limit = NULL;
}

static void
reach_above_fp (struct vm *vm)
{
  size_t reach = 2 * (vm->fp - vm->stack) + FIRST_REACH;
  vm->stack_reach = reach < STACK_CACHE_WORDS ? reach : STACK_CACHE_WORDS;
}

/* Move all frames to the heap but the current one.  */
void
stack_spill (struct vm *vm)
{
  size_t count = vm->fp - stack_base (vm);
  if (count == 0)
    return;
  capture (vm, allocate (vm, CONTINUATION_WORDS + count), count);
  copy_words (stack_base (vm), vm->fp, stack_top (vm) - vm->fp);
  vm->fp = stack_base (vm);
}

/* Put the limit above FP, as far as the cache goes.  */
void
stack_raise_limit (struct vm *vm)
{
  size_t depth = vm->fp - vm->stack;
  if (depth >= vm->stack_reach)
    reach_above_fp (vm);
  stack_set_limit (vm);
}

/* Deal with a frame that was entered beyond the limit.  */
void
stack_make_room (struct vm *vm)
{
  stack_raise_limit (vm);
  if (vm->fp - vm->stack > STACK_CACHE_WORDS)
    stack_spill (vm);
}

/* Make room for COUNT arguments in the current frame.  The stack may move.  */
void
stack_reserve_arguments (struct vm *vm, size_t count)
{
  size_t depth = vm->fp - vm->stack, needed = depth + FIRST_ARGUMENT + count;
  if (needed > vm->stack_words)
    {
      value *stack = realloc (vm->stack, needed * sizeof (value));
      if (!stack)
        fail_memory (vm);
      memset (stack + vm->stack_words, 0,
              (needed - vm->stack_words) * sizeof (value));
      vm->stack = stack;
      vm->stack_words = needed;
      vm->fp = stack + depth;
      stack_set_limit (vm);
    }
  if (needed > vm->stack_dirty)
    vm->stack_dirty = needed;
}

static bool
is_taking_arguments (struct vm *vm)
{
  return opcodes[opcode_at (frame_code (vm->fp), vm->pc)].flow
         == TAKES_ARGUMENTS;
}

/* The end of the current frame.  PC is null when there is none.  */
value *
stack_top (struct vm *vm)
{
  if (!vm->pc)
    return stack_base (vm);
  return vm->fp
         + (is_taking_arguments (vm) ? FIRST_ARGUMENT + vm->argc
                                     : frame_code (vm->fp)->frame_size);
}

static void
clear_dead_slots (value *frame, size_t count, uint32_t live)
{
  uint32_t dead
      = count < TRACKED_SLOTS ? ~live & (((uint32_t)1 << count) - 1) : ~live;
  for (; dead; dead &= dead - 1)
    frame[__builtin_ctz (dead)] = 0;
}

/* Clear the dead slots of the frames from BASE up to the frame FP.  */
static void
clean_frames (value *base, value *fp)
{
  while (fp > base)
    {
      size_t size = caller_size (fp);
      uint32_t live = return_point_of (fp)->live;
      fp -= size;
      clear_dead_slots (fp, size - 1, live);
    }
}

void
continuation_clean (struct continuation *k)
{
  clean_frames (k->words, k->words + continuation_length (k));
}

/* If the program stays near one deep place from one collection to the next,
   spill the frames under it, so that they are not scanned again and again.
   This is part of a collection, so it must not need old space.  */
void
stack_settle (struct vm *vm)
{
  ptrdiff_t depth = vm->pc ? vm->fp - vm->stack : 0;
  if (depth > SETTLING_DEPTH
      && labs (depth - vm->depth_at_collection) < SETTLING_DEPTH / 4
      && fits_nursery (vm, CONTINUATION_WORDS + depth))
    stack_spill (vm);
  vm->depth_at_collection = depth;
}

/* Clear every word of the stack that the program will not read.  */
void
stack_clean (struct vm *vm)
{
  value *top = stack_top (vm);
  if (vm->pc)
    {
      clean_frames (stack_base (vm), vm->fp);
      struct code *code = frame_code (vm->fp);
      const uint32_t *live
          = is_taking_arguments (vm) ? NULL : live_slots (vm, code);
      if (live)
        clear_dead_slots (vm->fp, code->frame_size,
                          live[offset_of (code, vm->pc)]);
    }
  else
    vm->fp = top;

  size_t dirty
      = vm->stack_reach + 2 * vm->largest_frame + MAX_OPERANDS + HOOK_WORDS;
  if (dirty < vm->stack_dirty)
    dirty = vm->stack_dirty;
  if (vm->stack + dirty > top)
    memset (top, 0, (vm->stack + dirty - top) * sizeof (value));
  vm->stack_dirty = top - vm->stack;
  reach_above_fp (vm);
  stack_set_limit (vm);
}

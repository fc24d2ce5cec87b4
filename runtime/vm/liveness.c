/* Which slots of a frame the rest of its procedure may read.  The collector
   clears the others, so that a dead variable keeps nothing alive.  Only the
   first TRACKED_SLOTS are followed; the rest count as live.  */

#include "vm/stack.h"

static uint32_t
slot_bit (size_t slot)
{
  return slot < TRACKED_SLOTS ? (uint32_t)1 << slot : 0;
}

/* Return the slots that are live before the instruction at OFFSET, given LIVE
   for the others, and NEXT, the offset of the one that follows.  Fill in the
   return point of a call.  */
static uint32_t
live_before (struct code *code, const uint32_t *live, size_t offset,
             size_t next, bool *loops)
{
  enum opcode opcode = code_opcodes (code)[offset];
  struct operands walk = operands_of (opcode, instruction_at (code, offset));
  /* The procedure keeps this code alive.  */
  uint32_t read = slot_bit (PROCEDURE);
  uint32_t later = opcodes[opcode].flow == LEAVES ? 0 : live[next];
  size_t base = 0;
  while (next_operand (&walk))
    switch (walk.kind)
      {
      case 'r':
        read |= slot_bit (*walk.small);
        break;
      case '*':
        for (size_t i = 0; i < *walk.small; i++)
          read |= slot_bit (slot_list (walk.wide)[i]);
        break;
      case 'b':
        base = *walk.small;
        break;
      case 'n':
        for (size_t i = 0; i < *walk.small; i++)
          read |= slot_bit (base + FIRST_ARGUMENT + i);
        break;
      case 'w':
      case 'x':
        later &= ~slot_bit (*walk.small);
        break;
      case 'R':
        later &= ~slot_bit (walk.wide->return_point.result);
        walk.wide->return_point.live = later | slot_bit (PROCEDURE);
        break;
      case 'j':
        /* The address in a call is not a way on for this frame.  */
        if (opcode == OP_call_self || opcode == OP_plain_pre_call)
          break;
        later |= live[offset_of (code, jump_target (walk.pc))];
        *loops |= walk.pc->jump <= 0;
      }
  return read | later;
}

/* Return, for the offset of each instruction of CODE, the slots that are live
   before it; or null for want of memory.  The result lasts until the next
   call.  */
const uint32_t *
live_slots (struct vm *vm, struct code *code)
{
  if (vm->analysed == code)
    return vm->liveness.data;
  size_t bytes = (code->length + 1) * sizeof (uint32_t);
  if (!buffer_reserve (&vm->liveness, bytes))
    return NULL;
  uint32_t *live = memset (vm->liveness.data, 0, bytes);

  bool loops = false, changed;
  do
    {
      changed = false;
      for (size_t offset = code->length, next = offset; offset-- > 0;)
        if (code_opcodes (code)[offset] != OP_NONE)
          {
            uint32_t slots = live_before (code, live, offset, next, &loops);
            changed |= slots != live[offset];
            live[offset] = slots;
            next = offset;
          }
    }
  while (loops && changed);
  vm->analysed = code;
  return live;
}

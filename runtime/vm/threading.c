/* Direct threading: giving each instruction the address of its handler.

   That handler may be a fusion, which also does the next few instructions.
   Those stay in place with handlers of their own, for jumps into the run and
   for the slow paths of its steps.  */

#include "vm/code.h"

enum
{
  LONGEST_FUSION = 4
};

/* A run of opcodes as a number, with the first in the lowest byte.  */
#define RUN(a, b, c, d)                                                       \
  (OP_##a | OP_##b << 8 | OP_##c << 16 | (uint32_t)OP_##d << 24)
#define FUSE2(a, b) FUSE4 (a, b, NONE, NONE)
#define FUSE3(a, b, c) FUSE4 (a, b, c, NONE)

enum
{
  BEFORE_FUSIONS = OPCODE_COUNT - 1,

#define FUSE4(a, b, c, d) FUSION_##a##__##b##__##c##__##d,
#include "vm/fusions.def"
#undef FUSE4
};

/* The index in `handlers' of the fusion for RUN, or zero.  */
static size_t
fusion_of (uint32_t run)
{
  switch (run)
    {
#define FUSE4(a, b, c, d)                                                     \
  case RUN (a, b, c, d):                                                      \
    return FUSION_##a##__##b##__##c##__##d;
#include "vm/fusions.def"
    default:
      return 0;
    }
}

/* Put in each instruction the index of the handler that does the most.  */
void
code_choose_handlers (struct code *code)
{
  uint32_t run = 0;
  for (size_t offset = code->length; offset-- > 0;)
    {
      enum opcode opcode = code_opcodes (code)[offset];
      if (opcode == OP_NONE)
        continue;
      run = run << 8 | opcode;
      size_t index = 0;
      for (int dropped = 0; !index && dropped < LONGEST_FUSION - 1; dropped++)
        index = fusion_of (run & UINT32_MAX >> 8 * dropped);
      code->start[offset] = index ? index : opcode;
    }
}

/* Turn the indices of handlers and of primitives into addresses.  */
void
code_link (struct code *code)
{
  for (size_t offset = 0; offset < code->length; offset++)
    {
      enum opcode opcode = code_opcodes (code)[offset];
      if (opcode == OP_NONE)
        continue;
      struct instruction *pc = instruction_at (code, offset);
      pc->handler = handlers[code->start[offset]];
      if (opcode == OP_primitive)
        pc->more[0].function = primitives[pc->a].function;
      else if (opcode == OP_primitive_1 || opcode == OP_primitive_2
               || opcode == OP_primitive_n)
        pc->more[1].function = primitives[pc->more[1].constant].function;
    }
}

static size_t
primitive_index (primitive_function *function)
{
  size_t index = 0;
  while (primitives[index].function != function)
    index++;
  return index;
}

/* Undo `code_link' and forget cached callees, so that CODE holds no address
   outside the heap.  */
void
code_unlink (struct code *code)
{
  code_choose_handlers (code);
  for (size_t offset = 0; offset < code->length;
       offset = next_offset (code, offset))
    {
      struct operands walk = operands_of (code_opcodes (code)[offset],
                                          instruction_at (code, offset));
      while (next_operand (&walk))
        if (walk.kind == 'F')
          walk.wide->constant = primitive_index (walk.wide->function);
        else if (walk.kind == 'P')
          walk.wide->target = NULL;
        else if (walk.kind == 'L')
          {
            walk.wide[0].constant = NO_VALUE;
            walk.wide[1].target = NULL;
          }
    }
}

/* A fallback is a cell, or a list that has cells among its elements.  */
static bool
fallback_mentions (value fallback, value cell)
{
  for (; is_pair (fallback); fallback = cdr (fallback))
    if (car (fallback) == cell)
      return true;
  return fallback == cell;
}

/* Make the instructions of CODE that inline CELL call it instead.  They keep
   their size and operands, so running and captured frames stay valid.  */
static void
stop_inlining (struct code *code, value cell)
{
  const uint8_t *ops = code_opcodes (code);
  for (size_t i = 0; i < vector_length (code->notes); i += NOTE_SIZE)
    {
      const value *note = vector_items (code->notes) + i;
      if (!fallback_mentions (note[NOTE_FALLBACK], cell))
        continue;
      size_t offset = fixnum_of (note[NOTE_OFFSET]);
      instruction_at (code, offset)->handler = redefined;
      /* Those before may have been fused with this one.  */
      for (size_t undone = 1; undone < LONGEST_FUSION && offset-- > 0;)
        if (ops[offset] != OP_NONE)
          {
            struct instruction *earlier = instruction_at (code, offset);
            if (earlier->handler != redefined)
              earlier->handler = handlers[ops[offset]];
            undone++;
          }
    }
}

void
assign_cell (struct vm *vm, value cell, value contents)
{
  struct cell *variable = cell_of (cell);
  if (variable->state == make_fixnum (CELL_INLINED)
      && variable->contents != contents)
    {
      variable->state = make_fixnum (CELL_CHANGING);
      for (struct code *code = vm->codes; code; code = code->next)
        if (code->notes != FALSE_VALUE)
          stop_inlining (code, cell);
    }
  store (vm, &variable->contents, contents);
}

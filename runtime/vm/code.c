/* Reading and changing compiled code.  */

#include "vm/code.h"

#include <stdlib.h>

const struct opcode_info opcodes[OPCODE_COUNT] = {
  { "", "", NULL, LEAVES },
#define OP(step, name, format, flow) { name, format, NULL, flow },
#define INLINE(step, name, format, primitive)                                 \
  { name, format, primitive, CONTINUES },
#define TEST(step, name, format, primitive)                                   \
  { name, format "w", primitive, CONTINUES },                                 \
      { "if-" name, format "j", primitive, JUMPS_IF_TRUE },                   \
      { "unless-" name, format "j", primitive, JUMPS_IF_FALSE },
#include "vm/opcodes.def"
};

struct operands
operands_of (enum opcode opcode, struct instruction *pc)
{
  return (struct operands){ .format = opcodes[opcode].format,
                            .pc = pc,
                            .next_small = &pc->a,
                            .next_wide = pc->more };
}

/* For a list of slots, SMALL is their number and WIDE their address.  */
bool
next_operand (struct operands *walk)
{
  walk->kind = *walk->format++;
  walk->small = walk->next_small;
  walk->wide = walk->next_wide;
  switch (walk->kind)
    {
    case '\0':
      return false;
    case 'w':
      walk->small = &walk->pc->d;
      break;
    case 'j':
      break;
    case 'L':
      walk->next_wide += 2;
      break;
    case 'k':
    case 'o':
    case 'F':
    case 'R':
      walk->next_wide++;
      break;
    default:
      walk->next_small++;
    }
  return true;
}

/* The offset of the instruction after the one at OFFSET.  */
size_t
next_offset (struct code *code, size_t offset)
{
  offset += INSTRUCTION_WORDS;
  while (offset < code->length && code_opcodes (code)[offset] == OP_NONE)
    offset++;
  return offset;
}

/* Return blank code with LENGTH words of instructions.  */
struct code *
code_create (struct vm *vm, size_t length, value name)
{
  struct code *code = calloc (code_words (length), sizeof (value));
  if (!code)
    fail_memory (vm);
  code->name = name;
  code->notes = FALSE_VALUE;
  code->length = length;
  code->next = vm->codes;
  vm->codes = code;
  vm->heap.code_words += code_words (length);
  return code;
}

void
code_free (struct vm *vm, struct code *code)
{
  if (vm->analysed == code)
    vm->analysed = NULL;
  if (code->in_image)
    return;
  vm->heap.code_words -= code_words (code->length);
  free (code);
}

void
code_visit_constants (struct code *code, slot_visitor *visit, void *data)
{
  visit (data, &code->name);
  visit (data, &code->notes);
  for (size_t offset = 0, next; offset < code->length; offset = next)
    {
      next = next_offset (code, offset);
      if (next == offset + INSTRUCTION_WORDS)
        continue;
      struct operands walk = operands_of (code_opcodes (code)[offset],
                                          instruction_at (code, offset));
      while (next_operand (&walk))
        if (walk.kind == 'k' || walk.kind == 'o' || walk.kind == 'L')
          visit (data, &walk.wide->constant);
    }
}

/* Fill in the C function of an instruction that calls a primitive.  */
static void
resolve_function (enum opcode opcode, struct instruction *pc)
{
  if (opcode == OP_primitive)
    pc->more[0].function = primitives[pc->a].function;
  else if (opcode == OP_primitive_1 || opcode == OP_primitive_2
           || opcode == OP_primitive_n)
    pc->more[1].function = primitives[pc->more[1].constant].function;
}

/* Give each instruction the address of its handler, or of one that also does
   the next instruction's work.  The second instruction stays in place, for
   jumps to it and for the slow paths of the first.  An operand `F' must hold
   an index into `primitives'.  */
void
code_thread (struct code *code)
{
  const uint8_t *ops = code_opcodes (code);
  for (size_t offset = 0, next; offset < code->length; offset = next)
    {
      struct instruction *pc = instruction_at (code, offset);
      next = next_offset (code, offset);
      pc->handler = fused_handler (ops[offset],
                                   next < code->length ? ops[next] : OP_NONE);
      resolve_function (ops[offset], pc);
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

/* Undo `code_thread' and forget cached callees, so that CODE holds no address
   outside the heap.  */
void
code_unlink (struct code *code)
{
  for (size_t offset = 0; offset < code->length;
       offset = next_offset (code, offset))
    {
      struct operands walk = operands_of (code_opcodes (code)[offset],
                                          instruction_at (code, offset));
      walk.pc->handler = NULL;
      while (next_operand (&walk))
        if (walk.kind == 'F')
          walk.wide->constant = primitive_index (walk.wide->function);
        else if (walk.kind == 'L')
          {
            walk.wide[0].constant = NO_VALUE;
            walk.wide[1].target = NULL;
          }
    }
}

/* The last note at or before OFFSET, or null.  */
const value *
code_note (struct code *code, size_t offset)
{
  if (code->notes == FALSE_VALUE)
    return NULL;
  const value *notes = vector_items (code->notes);
  size_t low = 0, high = vector_length (code->notes) / NOTE_SIZE;
  while (low < high)
    {
      size_t middle = (low + high) / 2;
      if (notes[middle * NOTE_SIZE + NOTE_OFFSET] <= make_fixnum (offset))
        low = middle + 1;
      else
        high = middle;
    }
  return low > 0 ? &notes[(low - 1) * NOTE_SIZE] : NULL;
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
      /* The instruction before may have been fused with this one.  */
      while (offset > 0 && ops[--offset] == OP_NONE)
        continue;
      if (instruction_at (code, offset)->handler != redefined)
        instruction_at (code, offset)->handler = handlers[ops[offset]];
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

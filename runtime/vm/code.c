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
    default:
      if (wide_words (walk->kind) == 0)
        walk->next_small++;
      walk->next_wide += wide_words (walk->kind);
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
  code->notes = code->source = FALSE_VALUE;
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
  visit (data, &code->source);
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

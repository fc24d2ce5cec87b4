/* From a listing to code, and back.

   A listing is a list of three kinds of item.  A fixnum is a label.  A list
   is an instruction's name and operands, as opcodes.def gives them.  A vector
   of a place and a fallback is a note on the next instruction.  Listings come
   from the compiler alone, and are trusted.  */

#include "vm/code.h"

struct assembler
{
  struct vm *vm;
  struct code *code;
  value labels; /* A vector of offsets.  */
  size_t frame_size;
};

static enum opcode
opcode_named (struct vm *vm, value name)
{
  value opcode = table_ref (vm, vm->roots[ROOT_OPCODES], name, FALSE_VALUE);
  check (vm, opcode != FALSE_VALUE, "unknown instruction", name);
  return fixnum_of (opcode);
}

static bool
is_listed (char kind)
{
  return kind != 'L' && kind != 'P' && kind != 'F';
}

static size_t
instruction_length (enum opcode opcode, value operands)
{
  size_t words = INSTRUCTION_WORDS;
  for (const char *kind = opcodes[opcode].format; *kind; kind++)
    {
      if (*kind == '*')
        words += slot_list_words (list_length (car (operands)));
      words += wide_words (*kind);
      if (is_listed (*kind))
        operands = cdr (operands);
    }
  return words;
}

static uint16_t
use_slot (struct assembler *as, size_t slot)
{
  if (slot >= MAX_SLOTS)
    fail_in (as->vm, NULL,
             "procedure too large: variables and arguments exceed the limit",
             make_fixnum (MAX_SLOTS));
  if (slot >= as->frame_size)
    as->frame_size = slot + 1;
  return slot;
}

static void
encode_slot_list (struct assembler *as, const struct operands *walk,
                  value slots)
{
  size_t count = 0;
  for (; slots != NIL; slots = cdr (slots))
    slot_list (walk->wide)[count++] = use_slot (as, fixnum_of (car (slots)));
  *walk->small = count;
}

/* The index in `primitives' of the one that the instruction PC calls.  */
static size_t
called_primitive (enum opcode opcode, struct instruction *pc)
{
  if (opcode != OP_primitive)
    pc = instruction_at (procedure_of (pc->more[0].constant)->code, 0);
  return pc->a;
}

static void
encode (struct assembler *as, size_t offset, enum opcode opcode,
        value operands)
{
  struct operands walk
      = operands_of (opcode, instruction_at (as->code, offset));
  size_t base = 0;
  code_opcodes (as->code)[offset] = opcode;
  while (next_operand (&walk))
    {
      value operand = FALSE_VALUE;
      if (is_listed (walk.kind))
        {
          operand = car (operands);
          operands = cdr (operands);
        }
      size_t number = fixnum_of (operand);
      switch (walk.kind)
        {
        case 'k':
        case 'o':
          walk.wide->constant = operand;
          break;
        case 'L':
          walk.wide->constant = NO_VALUE;
          break;
        case 'P':
          break;
        case 'F':
          walk.wide->constant = called_primitive (opcode, walk.pc);
          break;
        case '*':
          encode_slot_list (as, &walk, operand);
          break;
        case 'j':
          walk.pc->jump = (fixnum_of (vector_items (as->labels)[number])
                           - (int64_t)offset)
                          * (int64_t)sizeof (value);
          break;
        case 'R':
          walk.wide->return_point
              = (struct return_point){ base, use_slot (as, number), 0 };
          break;
        case 'b':
          *walk.small = base = use_slot (as, number);
          break;
        case 'n':
          *walk.small = use_slot (as, base + number) - base;
          break;
        case 'i':
          *walk.small = number;
          break;
        default:
          *walk.small = use_slot (as, number);
        }
    }
}

/* Find the offsets of the labels, and make blank code of the right size.  */
static void
lay_out (struct assembler *as, value name, value listing)
{
  struct vm *vm = as->vm;
  size_t length = 0, labels = 0, notes = 0;
  for (value rest = listing; rest != NIL; rest = cdr (rest))
    if (is_fixnum (car (rest)) && (size_t)fixnum_of (car (rest)) >= labels)
      labels = fixnum_of (car (rest)) + 1;
  as->labels = make_vector (vm, labels, 0);
  for (; listing != NIL; listing = cdr (listing))
    {
      value item = car (listing);
      if (is_fixnum (item))
        vector_items (as->labels)[fixnum_of (item)] = make_fixnum (length);
      else if (is_vector (item))
        notes++;
      else
        length
            += instruction_length (opcode_named (vm, car (item)), cdr (item));
    }
  if (length > INT32_MAX / sizeof (value))
    fail_in (vm, NULL, "procedure too large", name);
  as->code = code_create (vm, length, name);
  if (notes > 0)
    as->code->notes = make_vector (vm, notes * NOTE_SIZE, FALSE_VALUE);
}

/* Return a procedure without free variables that runs LISTING.  */
value
assemble (struct vm *vm, value name, size_t required, size_t optional,
          value listing)
{
  struct assembler as = { .vm = vm };
  use_slot (&as, required + 1);
  lay_out (&as, name, listing);
  struct code *code = as.code;

  for (size_t offset = 0, notes = 0; listing != NIL; listing = cdr (listing))
    {
      value item = car (listing);
      if (is_vector (item))
        {
          value *note = vector_items (code->notes) + notes++ * NOTE_SIZE;
          note[NOTE_OFFSET] = make_fixnum (offset);
          note[NOTE_PLACE] = vector_items (item)[0];
          note[NOTE_FALLBACK] = vector_items (item)[1];
        }
      else if (is_pair (item))
        {
          enum opcode opcode = opcode_named (vm, car (item));
          encode (&as, offset, opcode, cdr (item));
          offset += instruction_length (opcode, cdr (item));
        }
    }

  code->required = required;
  code->optional = optional;
  code->frame_size = as.frame_size;
  if (as.frame_size > vm->largest_frame)
    vm->largest_frame = as.frame_size;
  if (!live_slots (vm, code))
    fail_memory (vm);
  code_choose_handlers (code);
  code_link (code);
  return make_procedure (vm, code, NULL, 0);
}

/* (%assemble name required rest? listing) */
PRIMITIVE (assemble, "%assemble", 4, 4)
{
  size_t required = fixnum_of (args[1]);
  return assemble (vm, args[0], required,
                   args[2] == FALSE_VALUE ? 0 : ANY - required, args[3]);
}

static value
decode_operand (struct vm *vm, struct code *code, const struct operands *walk)
{
  value slots = NIL;
  switch (walk->kind)
    {
    case 'k':
    case 'o':
      return walk->wide->constant;
    case 'j':
      return make_fixnum (offset_of (code, jump_target (walk->pc)));
    case 'R':
      return make_fixnum (walk->wide->return_point.result);
    case '*':
      for (size_t i = *walk->small; i-- > 0;)
        slots = cons (vm, make_fixnum (slot_list (walk->wide)[i]), slots);
      return slots;
    default:
      return make_fixnum (*walk->small);
    }
}

/* Return (offset mode name operand ...) for each instruction of a procedure.
   The mode is `fused', `redefined' or false.  */
PRIMITIVE (instructions, "%instructions", 1, 1)
{
  struct code *code = procedure_of (check_procedure (vm, args[0]))->code;
  value listing = NIL;
  for (size_t offset = 0; offset < code->length;
       offset = next_offset (code, offset))
    {
      enum opcode opcode = code_opcodes (code)[offset];
      struct operands walk
          = operands_of (opcode, instruction_at (code, offset));
      segment *handler = walk.pc->handler;
      value mode
          = handler == handlers[opcode]
                ? FALSE_VALUE
                : intern_c (vm, handler == redefined ? "redefined" : "fused");
      value item = LIST (vm, intern_c (vm, opcodes[opcode].name), mode,
                         make_fixnum (offset));
      while (next_operand (&walk))
        if (is_listed (walk.kind))
          item = cons (vm, decode_operand (vm, code, &walk), item);
      listing = cons (vm, list_reverse (vm, item), listing);
    }
  return list_reverse (vm, listing);
}

/* Return (name format primitive) for each instruction that inlines one.  */
PRIMITIVE (inline_instructions, "%inline-instructions", 0, 0)
{
  value result = NIL;
  for (size_t i = 0; i < OPCODE_COUNT; i++)
    if (opcodes[i].primitive)
      result = cons (vm,
                     LIST (vm, intern_c (vm, opcodes[i].name),
                           string_from_c (vm, opcodes[i].format),
                           vector_items (vm->roots[ROOT_INLINED])[i]),
                     result);
  return result;
}

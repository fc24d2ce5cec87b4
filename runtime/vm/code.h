/* Compiled code.  It lives outside the heap and never moves, so a return
   address is a plain pointer; a major collection frees the code that no
   procedure refers to.  */

#ifndef SCHEME_CODE_H
#define SCHEME_CODE_H

#include "core/objects.h"

/* The machine's registers, which are the parameters of every instruction:

     pc    the instruction to run
     fp    the continuation: the current frame, linked to all below it
     hp    the next free word of the nursery
     val0  the value last returned or, in plain code, computed
     argc  the number of arguments, on entry to a procedure  */
#define REGISTERS                                                             \
  struct vm *vm, struct instruction *pc, value *fp, value *hp, value val0,    \
      size_t argc

struct instruction;
typedef __code segment (REGISTERS);

/* The word before a return address describes the frame that waits there.  */
struct return_point
{
  uint16_t frame_size; /* Zero if the frame was suspended: see stack.h.  */
  uint16_t result;     /* The slot that receives the value.  */
  uint32_t live;       /* Which of the first slots are still needed.  */
};

enum
{
  TRACKED_SLOTS = 32,
  MAX_SLOTS = 65000
};

union word
{
  value constant;
  struct instruction *target;
  primitive_function *function;
  struct return_point return_point;
};

/* Small operands fill A, B and C in order, and the slot to write is D.  Each
   wide one takes a word of MORE, and a list of slots ends the instruction.  */
struct instruction
{
  segment *handler;
  uint16_t a, b;

  union
  {
    struct
    {
      uint16_t c, d;
    };

    int32_t jump; /* In bytes, from this instruction.  */
  };
  union word more[];
};

enum
{
  INSTRUCTION_WORDS = sizeof (struct instruction) / sizeof (value)
};

enum opcode
{
  OP_NONE,

#define OP(step, ...) OP_##step,
#define INLINE OP
#define TEST(step, ...) OP_##step, OP_if_##step, OP_unless_##step,
#include "vm/opcodes.def"
#undef OP
#undef INLINE
#undef TEST
  OPCODE_COUNT
};

_Static_assert(OPCODE_COUNT <= 256, "an opcode must fit a byte");

enum flow
{
  CONTINUES,
  LEAVES,          /* The next instruction does not follow.  */
  TAKES_ARGUMENTS, /* Starts a procedure, and reads ARGC slots.  */
  JUMPS_IF_TRUE,
  JUMPS_IF_FALSE
};

struct opcode_info
{
  const char *name, *format, *primitive;
  enum flow flow;
};

extern const struct opcode_info opcodes[OPCODE_COUNT];

struct code
{
  struct code *next, *next_pending;
  value name;
  value source; /* For the compiler to inline, or false.  */
  /* False, or a vector of triples in order of offset: an instruction's offset
     in words, its place in the source, and its fallback.  */
  value notes;
  uint32_t length; /* Of the instructions, in words.  */
  uint16_t frame_size;
  bool marked, in_image;
  uint32_t required, optional;
  /* The instructions follow, and then a byte for each of their words: the
     opcode where an instruction starts, and otherwise OP_NONE.  */
  value start[];
};

enum
{
  NOTE_OFFSET,
  NOTE_PLACE,
  NOTE_FALLBACK,
  NOTE_SIZE
};

ALWAYS_INLINE size_t
code_words (size_t length)
{
  return words_for (sizeof (struct code)) + length + words_for (length);
}

ALWAYS_INLINE uint8_t *
code_opcodes (struct code *code)
{
  return (uint8_t *)(code->start + code->length);
}

ALWAYS_INLINE struct instruction *
instruction_at (struct code *code, size_t offset)
{
  return (struct instruction *)(code->start + offset);
}

ALWAYS_INLINE size_t
offset_of (const struct code *code, const struct instruction *pc)
{
  return (const value *)pc - code->start;
}

ALWAYS_INLINE enum opcode
opcode_at (struct code *code, const struct instruction *pc)
{
  return code_opcodes (code)[offset_of (code, pc)];
}

/* The instruction after PC, which has WIDE words in its MORE.  */
ALWAYS_INLINE struct instruction *
after (struct instruction *pc, size_t wide)
{
  return (struct instruction *)(pc->more + wide);
}

ALWAYS_INLINE struct instruction *
jump_target (struct instruction *pc)
{
  return (struct instruction *)((char *)pc + pc->jump);
}

/* A list of slots is packed into as many words as it needs.  */
ALWAYS_INLINE uint16_t *
slot_list (union word *words)
{
  return (uint16_t *)words;
}

ALWAYS_INLINE size_t
slot_list_words (size_t count)
{
  return words_for (count * sizeof (uint16_t));
}

ALWAYS_INLINE bool
accepts (value callee, size_t argc)
{
  if (UNLIKELY (!is_procedure (callee)))
    return false;
  const struct code *code = procedure_of (callee)->code;
  return argc - code->required <= code->optional;
}

/* The words of MORE that an operand takes, by its letter in a format.  */
ALWAYS_INLINE size_t
wide_words (char kind)
{
  return kind == 'L' ? 2
                     : kind == 'k' || kind == 'o' || kind == 'P' || kind == 'F'
                           || kind == 'R';
}

/* A walk over the operands of an instruction.  After `next_operand', KIND is
   the format's letter, and SMALL or WIDE says where the operand is.  */
struct operands
{
  const char *format;
  struct instruction *pc;
  uint16_t *next_small;
  union word *next_wide;
  char kind;
  uint16_t *small;
  union word *wide;
};

/* code.c */
struct operands operands_of (enum opcode, struct instruction *);
bool next_operand (struct operands *);
size_t next_offset (struct code *, size_t offset);
struct code *code_create (struct vm *, size_t length, value name);
void code_free (struct vm *, struct code *);
void code_visit_constants (struct code *, slot_visitor *, void *data);
const value *code_note (struct code *, size_t offset);

/* threading.c */
void code_choose_handlers (struct code *);
void code_link (struct code *);
void code_unlink (struct code *);
void assign_cell (struct vm *, value cell, value contents);

/* assemble.c */
value assemble (struct vm *, value name, size_t required, size_t optional,
                value listing);

/* builtins.c */
value make_builtins (struct vm *);

/* liveness.c */
const uint32_t *live_slots (struct vm *, struct code *);

/* machine.c */
extern segment *const handlers[]; /* For the opcodes, then the fusions.  */
segment redefined;
value vm_apply (struct vm *, value procedure, value arguments);

#endif

/* One interpreter.  The runtime has no other mutable state.

   Allocation in C never collects: when the nursery is full it takes old
   space and asks for a collection, which the machine runs before its next
   instruction.  So C code may keep values in local variables.  */

#ifndef SCHEME_CONTEXT_H
#define SCHEME_CONTEXT_H

#include "core/fields.h"

#include <gmp.h>
#include <signal.h>

/* Values that the runtime must find, and that an image preserves.  */
enum root
{
  /* Procedures written in Scheme.  */
  ROOT_ENTRY,    /* Serves the host's requests.  */
  ROOT_ERROR,    /* Raises an error that C or the machine found.  */
  ROOT_TRAVEL,   /* Invokes a continuation of another dynamic extent.  */
  ROOT_FALLBACK, /* Stands in for an inlined procedure that was redefined.  */
  ROOT_HOST_FAILURE, /* Passes on the failure of a host's function.  */
  ROOT_ABORT,        /* Abandons the computation.  */
  /* Parameter objects.  */
  ROOT_INPUT_PORT,
  ROOT_OUTPUT_PORT,
  ROOT_VISIBLE_NAMES, /* The table whose keys the REPL completes.  */
  ROOT_EXTENT,        /* The dynamic extent: see lib/control.scm.  */
  ROOT_OPCODES,       /* A table from an instruction's name to its opcode.  */
  ROOT_INLINED,       /* A vector from opcode to the primitive it inlines.  */
  ROOT_THROW, /* A procedure that has the code of all continuations.  */
  /* From here on, roots are not part of the image.  */
  ROOT_FIRST_TRANSIENT,
  ROOT_OPEN_PORTS
  = ROOT_FIRST_TRANSIENT, /* A table of the open file ports, by descriptor.  */
  ROOT_CONSOLE,           /* The port on standard output.  */
  ROOT_BELOW, /* The continuation that holds the frames under the stack.  */
  ROOT_VAL0,
  ROOT_CALLEE, /* The primitive that is running.  */
  /* The arguments for ROOT_ERROR; none if memory ran out; or false to have the
     instruction run again.  */
  ROOT_FAILURE,
  ROOT_COUNT
};

/* The fields of an extent that C reads.  */
enum
{
  EXTENT_BINDINGS,
  EXTENT_CRITICAL
};

/* The most arguments that a primitive is given without a frame.  */
enum
{
  MAX_OPERANDS = 32
};

/* A growing array that the context owns, so that no error leaks it.  */
struct buffer
{
  void *data;
  size_t used, capacity; /* In bytes.  */
};

/* The last item of BUFFER, a stack of items of SIZE bytes.  */
ALWAYS_INLINE void *
buffer_last (const struct buffer *buffer, size_t size)
{
  return (char *)buffer->data + buffer->used - size;
}

/* A root that the host holds.  */
struct cbc_scheme_value
{
  value object;
  int status;
  struct cbc_scheme_value *previous, *next;
  char *text;
};

/* Where `fail' goes: the `__return' of a function that returns bool.  */
struct escape
{
  __code (*segment) (bool, void *);
  void *environment;
};

struct heap
{
  value *nursery, *nursery_end;
  value *old, *old_top, *old_end;
  value *old_scanned; /* Objects above this may point into the nursery.  */
  size_t mapped_bytes;
  size_t limit;             /* Live words that a program may have.  */
  size_t threshold;         /* Old words that start a major collection.  */
  size_t code_words;        /* Held by code, outside the heap.  */
  struct buffer remembered; /* Of struct span.  */
  uint64_t collections, major_collections;
  uint64_t repeated_after; /* The collection that `collect_and_repeat' had.  */
  bool stress, major_requested;
};

struct vm
{
  /* The machine compares its registers with these two.  Either is set to
     null to get its attention.  */
  value *volatile stack_limit;
  value *allocation_limit;
  volatile sig_atomic_t interrupted;

  /* The machine's registers, while C runs.  */
  value *hp, *fp;
  struct instruction *pc;
  size_t argc;

  value roots[ROOT_COUNT];
  struct heap heap;

  value *stack;
  size_t stack_words;
  size_t stack_reach; /* How far calls may go before the machine looks.  */
  size_t stack_dirty; /* Words that `apply' may have written.  */
  size_t largest_frame;
  ptrdiff_t depth_at_collection;
  size_t below_top; /* Words of ROOT_BELOW that remain to be returned to.  */
  size_t refill_words; /* How many of them the next underflow fetches.  */

  struct code *codes;     /* All code, newest first.  */
  struct code *old_codes; /* The tail that has no constant in the nursery.  */
  void *image_code;
  struct code *analysed; /* Whose live slots LIVENESS holds.  */
  struct buffer liveness;

  value *symbols;
  size_t symbol_count, symbol_capacity;

  /* The last instruction to use a port, which cannot be undone.  */
  const struct instruction *unrepeatable;

  struct escape escape;

  struct cbc_scheme_value handles; /* The head of a ring.  */
  struct buffer host_functions;
  unsigned host_depth;

  /* Gives the next line of standard input in place of read(2), or null at its
     end.  FRESH says that no datum is under way.  */
  const char *(*edit_line) (struct vm *, bool fresh);
  void *editor;

  value operands[MAX_OPERANDS];
  struct buffer work, token, text;
  mpq_t scratch;
};

/* context.c */
struct vm *vm_create (size_t heap_limit, bool stress);
void vm_destroy (struct vm *);
void vm_interrupt (struct vm *);
bool interrupt_is_due (struct vm *);
bool buffer_reserve (struct buffer *, size_t bytes);
void *buffer_extend (struct vm *, struct buffer *, size_t bytes);
void *buffer_reset (struct vm *, struct buffer *, size_t bytes);

/* image.c */
bool image_write (struct vm *, const char *path);
bool image_load (struct vm *, const value *image);

/* errors.c */
value irritant_list (struct vm *, value irritant);
void collect_and_repeat (struct vm *);

/* None of these returns: the machine raises the error.  */
#define FAILS __attribute__ ((noreturn, cold))
FAILS void fail_as (struct vm *, const char *kind, value who,
                    const char *message, value irritants);
FAILS void fail (struct vm *, const char *message, value irritant);
FAILS void fail_in (struct vm *, const char *who, const char *message,
                    value irritant);
FAILS void fail_system (struct vm *, value file);
FAILS void fail_memory (struct vm *);
FAILS void fail_arity (struct vm *, value callee, size_t argc, size_t min,
                       size_t max);
FAILS void fail_call (struct vm *, value callee, size_t argc);

#endif

/* The heap: one mapping that holds the nursery and, above it, the old
   generation.  Both are filled by bumping a pointer.  */

#ifndef SCHEME_HEAP_H
#define SCHEME_HEAP_H

#include "core/context.h"

/* An instruction tests the allocation limit once, and may then take this many
   words.  */
#define NURSERY_SLACK ((size_t)1 << 17)

/* Larger objects start life in the old generation.  */
#define LARGE_OBJECT_WORDS ((size_t)1 << 16)

struct span
{
  value *start;
  size_t count;
};

/* Called with the address of each value that the collector must see.  */
typedef void slot_visitor (void *data, value *slot);

enum heap_status
{
  HEAP_FINE,
  HEAP_OVER_LIMIT, /* There is still room to handle an error.  */
  HEAP_FULL,       /* The computation must be abandoned.  */
  HEAP_EXHAUSTED   /* That freed too little: nothing more may run.  */
};

/* heap.c */
bool heap_create (struct vm *, size_t limit_bytes, bool stress);
void heap_destroy (struct heap *);
value *allocate_old (struct vm *, size_t words);
void remember (struct vm *, value *start, size_t count);
void visit_roots (struct vm *, slot_visitor *, void *data);
enum heap_status collect_garbage (struct vm *);

/* minor.c and major.c */
void collect_minor (struct vm *);
void collect_major (struct vm *);

ALWAYS_INLINE size_t
words_for (size_t bytes)
{
  return (bytes + sizeof (value) - 1) / sizeof (value);
}

/* Copy upwards through memory, so TO may overlap FROM from below.  Most
   objects and frames are too short to repay a call of memmove.  */
ALWAYS_INLINE void
copy_words (value *to, const value *from, size_t count)
{
  for (size_t i = 0; i < count; i++)
    {
      to[i] = from[i];
      /* Keep GCC from making this loop that call.  */
      __asm__("" : "+r"(i));
    }
}

ALWAYS_INLINE void
request_collection (struct vm *vm)
{
  vm->allocation_limit = NULL;
}

ALWAYS_INLINE void
request_major_collection (struct vm *vm)
{
  vm->heap.major_requested = true;
  request_collection (vm);
}

ALWAYS_INLINE bool
fits_nursery (const struct vm *vm, size_t words)
{
  return words <= LARGE_OBJECT_WORDS && vm->hp + words <= vm->heap.nursery_end;
}

ALWAYS_INLINE value *
allocate (struct vm *vm, size_t words)
{
  value *object = vm->hp;
  if (UNLIKELY (!fits_nursery (vm, words)))
    return allocate_old (vm, words);
  vm->hp = object + words;
  return object;
}

/* No structure without sharing or cycles has more parts than this.  */
ALWAYS_INLINE size_t
words_in_use (const struct vm *vm)
{
  return (vm->hp - vm->heap.nursery) + (vm->heap.old_top - vm->heap.old);
}

ALWAYS_INLINE bool
is_young (const struct vm *vm, value x)
{
  return is_pointer (x) && x < (value)vm->heap.old;
}

/* Whether storing X in SLOT, in an object, makes a pointer from old to young
   that the collector does not know of yet.  */
ALWAYS_INLINE bool
must_remember (const struct vm *vm, const value *slot, value x)
{
  return is_young (vm, x) && slot >= vm->heap.old && !is_young (vm, *slot);
}

/* Assign a field of an object that may have survived a collection.  */
ALWAYS_INLINE void
store (struct vm *vm, value *slot, value x)
{
  if (must_remember (vm, slot, x))
    remember (vm, slot, 1);
  *slot = x;
}

/* An object's size in words, and the values in it.  */
struct layout
{
  size_t size;
  value *fields;
  size_t count;
};

/* A port starts with this many values.  */
enum
{
  PORT_VALUES = 2
};

ALWAYS_INLINE struct layout
layout_of (value *object)
{
  value header = object[0];
  if (!is_header (header))
    return (struct layout){ 2, object, 2 };
  size_t length = header_length (header);
  struct layout layout = { 1 + length, object + 1, 0 };
  if (LIKELY (header_type (header) <= TYPE_LAST_TRACED))
    layout.count = length;
  else if (header_type (header) == TYPE_STRING)
    layout.size = 1 + words_for (length * sizeof (uint32_t));
  else if (header_type (header) == TYPE_SYMBOL)
    layout.size
        = words_for (sizeof (struct symbol) + length * sizeof (uint32_t));
  else if (header_type (header) == TYPE_BYTEVECTOR)
    layout.size = 1 + words_for (length);
  else if (header_type (header) == TYPE_PORT)
    layout.count = PORT_VALUES;
  return layout;
}

/* Whether an object whose first word is WORD is a struct procedure.  */
ALWAYS_INLINE bool
has_code (value word)
{
  return (uint16_t)word == make_header (TYPE_PROCEDURE, 0)
         || (uint16_t)word == make_header (TYPE_CONTINUATION, 0);
}

#endif

/* The minor collection: Cheney's breadth-first copy of all that is alive in
   the nursery to the top of the old generation.  */

#include "vm/stack.h"

struct copier
{
  value young_end; /* Smaller pointers are into the nursery.  */
  value *top;
};

/* Copy the young object X unless that is done, and return its new self.  A
   moved pair holds NO_VALUE and the copy; another object holds the copy in
   place of its header.  */
ALWAYS_INLINE value
promote (struct copier *copier, value x)
{
  value *from = address_of (x), *to = copier->top;
  if (is_pair (x))
    {
      if (from[0] == NO_VALUE)
        return from[1];
      to[0] = from[0];
      to[1] = from[1];
      copier->top += 2;
      from[0] = NO_VALUE;
      return from[1] = tag_address (to, TAG_PAIR);
    }
  if (!is_header (from[0]))
    return from[0];
  size_t size = layout_of (from).size;
  copier->top += size;
  copy_words (to, from, size);
  return from[0] = tag_address (to, x & TAG_MASK);
}

ALWAYS_INLINE void
forward_all (struct copier *copier, value *slots, size_t count)
{
  for (size_t i = 0; i < count; i++)
    if (is_pointer (slots[i]) && slots[i] < copier->young_end)
      slots[i] = promote (copier, slots[i]);
}

static void
forward (void *copier, value *slot)
{
  forward_all (copier, slot, 1);
}

/* Forward the fields of every object from OBJECT up, including those that
   this brings in.  Return the new top.  */
static value *
scan (struct copier copier, value *object)
{
  while (object < copier.top)
    {
      if (!is_header (object[0]))
        {
          forward_all (&copier, object, 2);
          object += 2;
          continue;
        }
      if (header_type (object[0]) == TYPE_CONTINUATION)
        continuation_clean ((struct continuation *)object);
      struct layout layout = layout_of (object);
      forward_all (&copier, layout.fields, layout.count);
      object += layout.size;
    }
  return object;
}

void
collect_minor (struct vm *vm)
{
  struct heap *heap = &vm->heap;
  struct copier copier = { (value)heap->old, heap->old_top };

  visit_roots (vm, forward, &copier);
  for (struct code *code = vm->codes; code != vm->old_codes; code = code->next)
    code_visit_constants (code, forward, &copier);
  vm->old_codes = vm->codes;

  const struct span *spans = heap->remembered.data;
  for (size_t i = 0; i < heap->remembered.used / sizeof *spans; i++)
    forward_all (&copier, spans[i].start, spans[i].count);
  heap->remembered.used = 0;

  heap->old_scanned = heap->old_top = scan (copier, heap->old_scanned);
}

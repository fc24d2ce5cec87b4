/* The major collection: mark, then slide the live objects down in place.  It
   follows a minor collection, so the nursery is empty.

   A bitmap has a bit for every live word.  An object's new address is the
   number of bits before its own, which a running total for each block of 64
   words makes quick to find.  So objects need no forwarding word, and the
   heap no second half.  */

#include "io/ports.h"
#include "vm/code.h"

enum
{
  BLOCK_WORDS = 64
};

struct block
{
  uint64_t live;
  size_t live_before;
};

struct compactor
{
  struct vm *vm;
  value *base;
  struct block *blocks;
  size_t block_count;
  struct span *pending; /* Fields yet to be marked.  */
  struct code *pending_codes;
  value settled; /* Objects below this address stay where they are.  */
};

ALWAYS_INLINE bool
is_marked (const struct compactor *c, const value *object)
{
  size_t index = object - c->base;
  return c->blocks[index / BLOCK_WORDS].live >> index % BLOCK_WORDS & 1;
}

ALWAYS_INLINE bool
needs_mark (const struct compactor *c, value x)
{
  return is_pointer (x) && !is_marked (c, address_of (x));
}

ALWAYS_INLINE void
set_marks (struct compactor *c, const value *object, size_t words)
{
  size_t index = object - c->base, bit = index % BLOCK_WORDS;
  struct block *block = &c->blocks[index / BLOCK_WORDS];
  for (; bit + words >= BLOCK_WORDS; bit = 0)
    {
      block++->live |= UINT64_MAX << bit;
      words -= BLOCK_WORDS - bit;
    }
  block->live |= (((uint64_t)1 << words) - 1) << bit;
}

static void
reach_code (struct compactor *c, struct code *code)
{
  if (code->marked)
    return;
  code->marked = true;
  code->next_pending = c->pending_codes;
  c->pending_codes = code;
}

/* Mark all that SLOT leads to, depth first.  The stack holds at most one span
   for each object of two words or more.  */
static void
mark (void *compactor, value *slot)
{
  struct compactor *c = compactor;
  struct span *top = c->pending, span = { slot, 1 };
  for (;;)
    {
      if (span.count == 0)
        {
          if (top == c->pending)
            return;
          span = *--top;
        }
      value x = *span.start++;
      span.count--;
      if (!needs_mark (c, x))
        continue;
      struct layout layout = layout_of (address_of (x));
      set_marks (c, address_of (x), layout.size);
      if (is_procedure (x))
        reach_code (c, procedure_of (x)->code);
      if (span.count > 1 || (span.count == 1 && needs_mark (c, *span.start)))
        *top++ = span;
      span = (struct span){ layout.fields, layout.count };
    }
}

static void
close_if_unmarked (void *compactor, value port)
{
  const struct compactor *c = compactor;
  if (needs_mark (c, port))
    close_unreachable_port (c->vm, port_of (port));
}

/* The table of open ports is marked last, so that it keeps none alive.  */
static void
mark_all (struct vm *vm, struct compactor *c)
{
  value open_ports = vm->roots[ROOT_OPEN_PORTS];
  vm->roots[ROOT_OPEN_PORTS] = FALSE_VALUE;
  visit_roots (vm, mark, c);
  while (c->pending_codes)
    {
      struct code *code = c->pending_codes;
      c->pending_codes = code->next_pending;
      code_visit_constants (code, mark, c);
    }
  vm->roots[ROOT_OPEN_PORTS] = open_ports;
  if (open_ports != FALSE_VALUE)
    table_for_each (open_ports, close_if_unmarked, c);
  mark (c, &open_ports);
}

/* The built-in is a library call unless the target is known to have the
   instruction.  */
ALWAYS_INLINE size_t
count_bits (uint64_t bits)
{
  bits -= bits >> 1 & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
  return ((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101
         >> 56;
}

static void
plan_addresses (struct compactor *c)
{
  size_t total = 0, full = 0;
  for (size_t i = 0; i < c->block_count; i++)
    {
      c->blocks[i].live_before = total;
      total += count_bits (c->blocks[i].live);
    }
  while (c->blocks[full].live == UINT64_MAX)
    full++;
  c->settled = (value)(c->base + full * BLOCK_WORDS);
}

ALWAYS_INLINE value
moved (const struct compactor *c, value x)
{
  if (!is_pointer (x) || x < c->settled)
    return x;
  size_t index = address_of (x) - c->base;
  const struct block *block = &c->blocks[index / BLOCK_WORDS];
  uint64_t earlier = block->live & (((uint64_t)1 << index % BLOCK_WORDS) - 1);
  return tag_address (c->base + block->live_before + count_bits (earlier),
                      x & TAG_MASK);
}

static void
update (void *compactor, value *slot)
{
  *slot = moved (compactor, *slot);
}

/* Update and move every live object below END.  Return the new top.  */
static value *
slide (const struct compactor *c, value *end)
{
  value *to = c->base;
  for (value *from = c->base; from < end;)
    {
      size_t index = from - c->base, bit = index % BLOCK_WORDS;
      uint64_t ahead = c->blocks[index / BLOCK_WORDS].live >> bit;
      if (!(ahead & 1))
        {
          from += ahead ? (size_t)__builtin_ctzll (ahead) : BLOCK_WORDS - bit;
          continue;
        }
      struct layout layout = layout_of (from);
      for (size_t i = 0; i < layout.count; i++)
        layout.fields[i] = moved (c, layout.fields[i]);
      if (to != from)
        copy_words (to, from, layout.size);
      to += layout.size;
      from += layout.size;
    }
  return to;
}

static void
sweep_codes (struct vm *vm, struct compactor *c)
{
  for (struct code **link = &vm->codes; *link;)
    {
      struct code *code = *link;
      if (code->marked)
        {
          code->marked = false;
          code_visit_constants (code, update, c);
          link = &code->next;
        }
      else
        {
          *link = code->next;
          code_free (vm, code);
        }
    }
  vm->old_codes = vm->codes;
}

/* Return whether a symbol died.  */
static bool
sweep_symbols (struct vm *vm, const struct compactor *c)
{
  bool died = false;
  for (value *slot = vm->symbols; slot < vm->symbols + vm->symbol_capacity;
       slot++)
    if (is_pointer (*slot))
      {
        *slot
            = is_marked (c, address_of (*slot)) ? moved (c, *slot) : NO_VALUE;
        died |= *slot == NO_VALUE;
      }
  return died;
}

void
collect_major (struct vm *vm)
{
  struct heap *heap = &vm->heap;
  struct compactor c
      = { .vm = vm,
          .base = heap->old,
          .blocks = (struct block *)heap->old_top,
          .block_count = (heap->old_top - heap->old) / BLOCK_WORDS + 1 };
  memset (c.blocks, 0, c.block_count * sizeof *c.blocks);
  c.pending = (struct span *)(c.blocks + c.block_count);

  mark_all (vm, &c);
  plan_addresses (&c);
  visit_roots (vm, update, &c);
  sweep_codes (vm, &c);
  bool symbols_died = sweep_symbols (vm, &c);
  heap->old_scanned = heap->old_top = slide (&c, heap->old_top);
  if (symbols_died)
    symbols_rebuild (vm, vm->symbol_capacity);
}

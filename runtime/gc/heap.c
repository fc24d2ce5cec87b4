/* The heap's memory, its limit, and when to collect.

   All the address space that the heap can need is reserved at the start, so
   a collection never runs out of memory.  Half of the reservation is for the
   tables and the mark stack of a major collection.  */

#include "core/objects.h"
#include "vm/stack.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <sys/param.h>
#include <sys/resource.h>
#include <unistd.h>

#define MEGAWORDS(megabytes) ((size_t)(megabytes)*1024 * 1024 / sizeof (value))

#define NURSERY_WORDS MEGAWORDS (4)
#define YOUNG_WORDS (NURSERY_WORDS + NURSERY_SLACK)
#define SMALLEST_LIMIT MEGAWORDS (2)
#define LARGEST_LIMIT MEGAWORDS (1 << 20)
#define DEFAULT_LIMIT MEGAWORDS (2048)
/* The old generation grows by at least this between major collections.  */
#define SMALLEST_GROWTH MEGAWORDS (20)
/* What a handler of the out-of-memory error may add to the live data.  */
#define GRACE (2 * NURSERY_WORDS)
/* What reporting that a computation was abandoned may add.  */
#define LAST_GRACE MEGAWORDS (1)

enum
{
  REMEMBERED_SPANS = 1 << 15,
  STRESS_MAJOR_PERIOD = 4096
};

/* How far allocation may fill the old generation, garbage included.  */
static size_t
old_capacity (size_t limit)
{
  return limit + limit / 2 + GRACE;
}

/* Lower LIMIT so that the mapping, three times as large, leaves some of the
   process's address space to malloc and GMP.  */
static size_t
fit_resource_limit (size_t limit, int resource)
{
  struct rlimit allowed;
  if (getrlimit (resource, &allowed) != 0 || allowed.rlim_cur == RLIM_INFINITY)
    return limit;
  return MIN (limit, allowed.rlim_cur / sizeof (value) / 5);
}

static bool
map_heap (struct heap *heap)
{
  size_t capacity = old_capacity (heap->limit);
  /* Minor collections can overrun the capacity twice: see `judge_growth'.  */
  size_t most = capacity + 2 * YOUNG_WORDS + LAST_GRACE;
  size_t bytes = (YOUNG_WORDS + 2 * most + most / 16) * sizeof (value);
  void *memory = mmap (NULL, bytes, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (memory == MAP_FAILED)
    return false;
  heap->mapped_bytes = bytes;
  heap->nursery = memory;
  heap->nursery_end = heap->nursery + YOUNG_WORDS;
  heap->old = heap->old_top = heap->old_scanned = heap->nursery_end;
  heap->old_end = heap->old + capacity;
  return true;
}

static void
reset_nursery (struct vm *vm)
{
  vm->hp = vm->heap.nursery;
  vm->allocation_limit = vm->hp + (vm->heap.stress ? 0 : NURSERY_WORDS);
}

/* A LIMIT_BYTES of zero stands for the default.  */
bool
heap_create (struct vm *vm, size_t limit_bytes, bool stress)
{
  struct heap *heap = &vm->heap;
  size_t memory
      = words_for ((size_t)sysconf (_SC_PHYS_PAGES) * sysconf (_SC_PAGESIZE));
  size_t limit = limit_bytes
                     ? MIN (limit_bytes / sizeof (value), LARGEST_LIMIT)
                     : MIN (DEFAULT_LIMIT, memory / 2);
  limit = fit_resource_limit (fit_resource_limit (limit, RLIMIT_AS),
                              RLIMIT_DATA);
  heap->limit = MAX (limit, SMALLEST_LIMIT);
  while (!map_heap (heap))
    {
      heap->limit /= 2;
      if (heap->limit < SMALLEST_LIMIT)
        return false;
    }
  heap->threshold = MIN (SMALLEST_GROWTH, heap->limit);
  heap->stress = stress;
  reset_nursery (vm);
  return buffer_reserve (&heap->remembered,
                         REMEMBERED_SPANS * sizeof (struct span));
}

void
heap_destroy (struct heap *heap)
{
  if (heap->nursery)
    munmap (heap->nursery, heap->mapped_bytes);
  free (heap->remembered.data);
}

/* The next minor collection scans the new object, so its fields can be
   initialised without `store'.  */
value *
allocate_old (struct vm *vm, size_t words)
{
  struct heap *heap = &vm->heap;
  value *object = heap->old_top;
  if (words > heap->limit)
    fail_memory (vm);
  if (object + words > heap->old_end)
    {
      collect_and_repeat (vm);
      fail_memory (vm);
    }
  heap->old_top += words;
  if (heap->stress
      || (size_t)(heap->old_top - heap->old_scanned) > NURSERY_WORDS)
    request_collection (vm);
  return object;
}

/* Note that the COUNT slots at START may point into the nursery.  */
void
remember (struct vm *vm, value *start, size_t count)
{
  struct buffer *spans = &vm->heap.remembered;
  *(struct span *)buffer_extend (vm, spans, sizeof (struct span))
      = (struct span){ start, count };
  if (spans->used >= REMEMBERED_SPANS * sizeof (struct span))
    request_collection (vm);
}

/* Visit all that keeps objects alive, apart from code.  The stack must have
   been cleaned.  */
void
visit_roots (struct vm *vm, slot_visitor *visit, void *data)
{
  for (size_t i = 0; i < ROOT_COUNT; i++)
    visit (data, &vm->roots[i]);
  for (struct cbc_scheme_value *handle = vm->handles.next;
       handle != &vm->handles; handle = handle->next)
    visit (data, &handle->object);
  for (value *slot = vm->stack, *end = stack_top (vm); slot < end; slot++)
    visit (data, slot);
}

static size_t
old_words (const struct heap *heap)
{
  return heap->old_top - heap->old + heap->code_words;
}

/* Give the system back the pages above START.  */
static void
release_pages (struct heap *heap, value *start)
{
  uintptr_t page = sysconf (_SC_PAGESIZE);
  uintptr_t first = roundup ((uintptr_t)start, page);
  uintptr_t end = (uintptr_t)heap->nursery + heap->mapped_bytes;
  if (first < end)
    madvise ((void *)first, end - first, MADV_DONTNEED);
}

/* After a major collection, decide when the next one is due.  */
static void
plan_growth (struct heap *heap)
{
  size_t live = old_words (heap), capacity = old_capacity (heap->limit);
  if (live <= heap->limit)
    heap->threshold = MIN (live + MAX (SMALLEST_GROWTH, live - live / 4),
                           heap->limit + heap->limit / 8);
  else if (live <= capacity)
    heap->threshold = MIN (live + MAX (GRACE / 2, heap->limit / 16), capacity);
  else
    heap->threshold = live + LAST_GRACE;
  release_pages (heap, heap->old + heap->threshold + GRACE);
}

/* After a major collection, say how the live data stand to the limit.  One
   nursery beyond the capacity may be a computation's that can be dropped.  */
static enum heap_status
judge_growth (const struct heap *heap)
{
  if (heap->old_top > heap->old_end + YOUNG_WORDS)
    return HEAP_EXHAUSTED;
  if (old_words (heap) > old_capacity (heap->limit))
    return HEAP_FULL;
  return old_words (heap) > heap->limit ? HEAP_OVER_LIMIT : HEAP_FINE;
}

/* Empty the nursery, and compact the old generation if that is due.  The
   machine's registers must be in VM, where FP and VAL0 may change.  */
enum heap_status
collect_garbage (struct vm *vm)
{
  struct heap *heap = &vm->heap;
  enum heap_status status = HEAP_FINE;
  stack_settle (vm);
  stack_clean (vm);
  collect_minor (vm);
  heap->collections++;
  if (heap->stress)
    {
      /* Make a stale pointer show.  */
      memset (heap->nursery, 0xdd, (vm->hp - heap->nursery) * sizeof (value));
      heap->major_requested
          |= heap->collections % (STRESS_MAJOR_PERIOD + old_words (heap) / 16)
             == 0;
    }
  if (heap->major_requested || old_words (heap) > heap->threshold)
    {
      collect_major (vm);
      heap->major_collections++;
      heap->major_requested = false;
      plan_growth (heap);
      status = judge_growth (heap);
    }
  reset_nursery (vm);
  if (status == HEAP_EXHAUSTED)
    request_major_collection (vm);
  return status;
}

PRIMITIVE (collect_garbage, "collect-garbage", 0, 0)
{
  request_major_collection (vm);
  return UNSPECIFIED;
}

PRIMITIVE (heap_size, "heap-size", 0, 0)
{
  return make_fixnum ((words_in_use (vm) + vm->heap.code_words)
                      * sizeof (value));
}

PRIMITIVE (heap_limit, "heap-limit", 0, 0)
{
  return make_fixnum (vm->heap.limit * sizeof (value));
}

PRIMITIVE (collection_count, "collection-count", 0, 0)
{
  return make_fixnum (vm->heap.collections);
}

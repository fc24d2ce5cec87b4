/* The life of an interpreter.  */

#include "io/ports.h"
#include "vm/stack.h"

#include <stdlib.h>

enum
{
  INITIAL_SYMBOL_CAPACITY = 8192
};

/* Return an interpreter with an empty heap, or null for want of memory.  */
struct vm *
vm_create (size_t heap_limit, bool stress)
{
  struct vm *vm = calloc (1, sizeof *vm);
  if (!vm)
    return NULL;
  for (size_t i = 0; i < ROOT_COUNT; i++)
    vm->roots[i] = FALSE_VALUE;
  vm->handles.next = vm->handles.previous = &vm->handles;
  mpq_init (vm->scratch);
  if (stack_create (vm) && symbols_rebuild (vm, INITIAL_SYMBOL_CAPACITY)
      && heap_create (vm, heap_limit, stress))
    return vm;
  vm_destroy (vm);
  return NULL;
}

void
vm_destroy (struct vm *vm)
{
  while (vm->codes)
    {
      struct code *code = vm->codes;
      vm->codes = code->next;
      code_free (vm, code);
    }
  heap_destroy (&vm->heap);
  struct buffer *buffers[] = { &vm->liveness, &vm->host_functions, &vm->work,
                               &vm->token, &vm->text };
  for (size_t i = 0; i < COUNT_OF (buffers); i++)
    free (buffers[i]->data);
  mpq_clear (vm->scratch);
  free (vm->image_code);
  free (vm->symbols);
  free (vm->stack);
  free (vm);
}

/* Stop the machine at its next call or loop.  Safe in a signal handler, and
   on another thread.  */
void
vm_interrupt (struct vm *vm)
{
  vm->interrupted = true;
  __atomic_thread_fence (__ATOMIC_SEQ_CST);
  vm->stack_limit = NULL;
}

/* Whether there is an interrupt that no critical section defers.  */
bool
interrupt_is_due (struct vm *vm)
{
  return vm->interrupted
         && record_of (vm->roots[ROOT_EXTENT])->fields[EXTENT_CRITICAL]
                == FALSE_VALUE;
}

/* Make BUFFER's capacity at least BYTES.  */
bool
buffer_reserve (struct buffer *buffer, size_t bytes)
{
  if (buffer->data && bytes <= buffer->capacity)
    return true;
  size_t capacity = bytes + bytes / 2 + 256;
  void *data = realloc (buffer->data, capacity);
  if (!data)
    return false;
  buffer->data = data;
  buffer->capacity = capacity;
  return true;
}

/* Add BYTES to the end of BUFFER, and return their address.  */
void *
buffer_extend (struct vm *vm, struct buffer *buffer, size_t bytes)
{
  size_t used = buffer->used + bytes;
  if (UNLIKELY (used >= buffer->capacity)
      && (words_for (used) > vm->heap.limit || !buffer_reserve (buffer, used)))
    fail_memory (vm);
  buffer->used = used;
  return buffer_last (buffer, bytes);
}

/* Make BUFFER hold BYTES new bytes, and return their address.  */
void *
buffer_reset (struct vm *vm, struct buffer *buffer, size_t bytes)
{
  buffer->used = 0;
  return buffer_extend (vm, buffer, bytes);
}

/* The symbol table: open addressing, with zero for a vacant place.  Symbols
   are made in the old generation, so only a major collection looks here, and
   it drops those that nothing else refers to.  */

#include "core/objects.h"

#include <stdlib.h>

uint64_t
hash_chars (const uint32_t *chars, size_t length)
{
  uint64_t hash = length;
  for (size_t i = 0; i < length; i++)
    hash = (hash ^ chars[i]) * 0x100000001b3;
  hash *= 0x9e3779b97f4a7c15;
  return hash ^ hash >> 32;
}

/* Enter SYMBOL, for which there must be room.  */
void
symbols_add (struct vm *vm, value symbol)
{
  size_t mask = vm->symbol_capacity - 1;
  size_t i = symbol_of (symbol)->hash & mask;
  while (vm->symbols[i])
    i = (i + 1) & mask;
  vm->symbols[i] = symbol;
  vm->symbol_count++;
}

/* Move to a table of CAPACITY places, leaving out those that the collector
   has marked NO_VALUE.  On failure the old table remains usable.  */
bool
symbols_rebuild (struct vm *vm, size_t capacity)
{
  value *old = vm->symbols, *fresh = calloc (capacity, sizeof *fresh);
  size_t old_capacity = vm->symbol_capacity;
  if (!fresh)
    return false;
  vm->symbols = fresh;
  vm->symbol_capacity = capacity;
  vm->symbol_count = 0;
  for (size_t i = 0; i < old_capacity; i++)
    if (is_pointer (old[i]))
      symbols_add (vm, old[i]);
  free (old);
  return true;
}

value
intern (struct vm *vm, const uint32_t *chars, size_t length)
{
  uint64_t hash = hash_chars (chars, length);
  size_t bytes = length * sizeof *chars, mask = vm->symbol_capacity - 1;
  for (size_t i = hash & mask; vm->symbols[i]; i = (i + 1) & mask)
    {
      value known = vm->symbols[i];
      if (is_pointer (known) && symbol_of (known)->hash == hash
          && object_length (known) == length
          && memcmp (symbol_of (known)->chars, chars, bytes) == 0)
        return known;
    }

  if (2 * vm->symbol_count > vm->symbol_capacity
      && !symbols_rebuild (vm, 2 * vm->symbol_capacity))
    fail_memory (vm);
  size_t words = words_for (sizeof (struct symbol) + bytes);
  value *space = allocate_old (vm, words);
  space[words - 1] = 0;
  struct symbol *symbol = (struct symbol *)space;
  symbol->header = make_header (TYPE_SYMBOL, length);
  symbol->hash = hash;
  memcpy (symbol->chars, chars, bytes);
  symbols_add (vm, tag_address (symbol, TAG_OBJECT));
  return tag_address (symbol, TAG_OBJECT);
}

value
intern_c (struct vm *vm, const char *name)
{
  value string = string_from_c (vm, name);
  return intern (vm, string_chars (string), object_length (string));
}

PRIMITIVE (is_symbol, "symbol?", 1, 1)
{
  return make_boolean (is_symbol (args[0]));
}

PRIMITIVE (symbol_to_string, "symbol->string", 1, 1)
{
  value symbol = check_symbol (vm, args[0]);
  return string_from_chars (vm, symbol_of (symbol)->chars,
                            object_length (symbol));
}

PRIMITIVE (string_to_symbol, "string->symbol", 1, 1)
{
  value string = check_string (vm, args[0]);
  return intern (vm, string_chars (string), object_length (string));
}

static enum order
compare_symbols (struct vm *vm, value x, value y)
{
  return check_symbol (vm, x) == check_symbol (vm, y) ? SAME : UNORDERED;
}

PRIMITIVE (symbol_equal, "symbol=?", 1, ANY)
{
  return compare_all (vm, args, argc, compare_symbols, SAME);
}

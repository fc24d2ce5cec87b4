/* What vectors, strings and bytevectors have in common.  Each operation is
   written once, for a sequence of any kind, and inlined into the primitives of
   vectors.c, strings.c and bytevectors.c.  */

#ifndef SCHEME_SEQUENCES_H
#define SCHEME_SEQUENCES_H

#include "core/objects.h"

enum kind
{
  VECTOR,
  STRING,
  BYTES
};

struct sequence
{
  enum kind kind;
  value object;
  char *items;
  size_t length;
};

ALWAYS_INLINE size_t
item_size (enum kind kind)
{
  return kind == VECTOR   ? sizeof (value)
         : kind == STRING ? sizeof (uint32_t)
                          : 1;
}

ALWAYS_INLINE struct sequence
as_sequence (struct vm *vm, enum kind kind, value x)
{
  if (kind == VECTOR)
    check (vm, is_vector (x), "not a vector", x);
  else if (kind == STRING)
    check_string (vm, x);
  else
    check_bytevector (vm, x);
  return (struct sequence){ kind, x, (char *)(address_of (x) + 1),
                            header_length (*address_of (x)) };
}

ALWAYS_INLINE struct sequence
new_sequence (struct vm *vm, enum kind kind, size_t length)
{
  return as_sequence (vm, kind,
                      kind == VECTOR   ? make_vector (vm, length, 0)
                      : kind == STRING ? make_string (vm, length)
                                       : make_bytevector (vm, length));
}

ALWAYS_INLINE value
get (struct sequence s, size_t i)
{
  if (s.kind == VECTOR)
    return ((value *)s.items)[i];
  return s.kind == STRING ? make_char (((uint32_t *)s.items)[i])
                          : make_fixnum (((uint8_t *)s.items)[i]);
}

/* A change to an existing vector must be followed by `note_change'.  */
ALWAYS_INLINE void
put (struct vm *vm, struct sequence s, size_t i, value x)
{
  if (s.kind == VECTOR)
    ((value *)s.items)[i] = x;
  else if (s.kind == STRING)
    ((uint32_t *)s.items)[i] = check_char (vm, x);
  else
    ((uint8_t *)s.items)[i] = check_byte (vm, x);
}

ALWAYS_INLINE value
note_change (struct vm *vm, struct sequence s, struct range range)
{
  if (s.kind != VECTOR || is_young (vm, s.object))
    return UNSPECIFIED;
  value *slots = (value *)s.items + range.start;
  for (size_t i = 0; i < range.count; i++)
    if (is_young (vm, slots[i]))
      {
        remember (vm, slots + i, range.count - i);
        /* Repeated long spans would slow the next collection without bound. */
        if (range.count > LARGE_OBJECT_WORDS / 16)
          request_collection (vm);
        break;
      }
  return UNSPECIFIED;
}

ALWAYS_INLINE void
move_items (struct sequence to, size_t at, struct sequence from,
            struct range range)
{
  size_t size = item_size (to.kind);
  memmove (to.items + at * size, from.items + range.start * size,
           range.count * size);
}

/* The primitives' bodies, with their arguments as R7RS has them.  */

ALWAYS_INLINE value
make (struct vm *vm, const value *args, size_t argc, enum kind kind)
{
  struct sequence s = new_sequence (vm, kind, check_size (vm, args[0]));
  value fill = argc > 1         ? args[1]
               : kind == STRING ? make_char (' ')
                                : make_fixnum (0);
  for (size_t i = 0; i < s.length; i++)
    put (vm, s, i, fill);
  return s.object;
}

ALWAYS_INLINE value
of_arguments (struct vm *vm, const value *args, size_t argc, enum kind kind)
{
  struct sequence s = new_sequence (vm, kind, argc);
  for (size_t i = 0; i < argc; i++)
    put (vm, s, i, args[i]);
  return s.object;
}

ALWAYS_INLINE value
length (struct vm *vm, const value *args, enum kind kind)
{
  return make_fixnum (as_sequence (vm, kind, args[0]).length);
}

ALWAYS_INLINE value
ref (struct vm *vm, const value *args, enum kind kind)
{
  struct sequence s = as_sequence (vm, kind, args[0]);
  return get (s, check_index (vm, args[1], s.length));
}

ALWAYS_INLINE value
set (struct vm *vm, const value *args, enum kind kind)
{
  struct sequence s = as_sequence (vm, kind, args[0]);
  size_t index = check_index (vm, args[1], s.length);
  if (kind == VECTOR)
    store (vm, (value *)s.items + index, args[2]);
  else
    put (vm, s, index, args[2]);
  return UNSPECIFIED;
}

ALWAYS_INLINE value
copy (struct vm *vm, const value *args, size_t argc, enum kind kind)
{
  struct sequence from = as_sequence (vm, kind, args[0]);
  struct range range = check_range (vm, args, argc, 1, from.length);
  struct sequence to = new_sequence (vm, kind, range.count);
  move_items (to, 0, from, range);
  return to.object;
}

ALWAYS_INLINE value
copy_into (struct vm *vm, const value *args, size_t argc, enum kind kind)
{
  struct sequence to = as_sequence (vm, kind, args[0]),
                  from = as_sequence (vm, kind, args[2]);
  struct range range = check_range (vm, args, argc, 3, from.length);
  size_t at = check_index (vm, args[1], to.length + 1);
  check (vm, range.count <= to.length - at, "not enough room after index",
         args[1]);
  move_items (to, at, from, range);
  return note_change (vm, to, (struct range){ at, range.count });
}

ALWAYS_INLINE value
fill (struct vm *vm, const value *args, size_t argc, enum kind kind)
{
  struct sequence s = as_sequence (vm, kind, args[0]);
  struct range range = check_range (vm, args, argc, 2, s.length);
  for (size_t i = 0; i < range.count; i++)
    put (vm, s, range.start + i, args[1]);
  return is_pointer (args[1]) ? note_change (vm, s, range) : UNSPECIFIED;
}

ALWAYS_INLINE value
append (struct vm *vm, const value *args, size_t argc, enum kind kind)
{
  size_t total = 0;
  for (size_t i = 0; i < argc; i++)
    total += as_sequence (vm, kind, args[i]).length;
  struct sequence to = new_sequence (vm, kind, total);
  for (size_t i = 0, at = 0; i < argc; i++)
    {
      struct sequence from = as_sequence (vm, kind, args[i]);
      move_items (to, at, from, (struct range){ 0, from.length });
      at += from.length;
    }
  return to.object;
}

ALWAYS_INLINE value
to_list (struct vm *vm, const value *args, size_t argc, enum kind kind)
{
  struct sequence s = as_sequence (vm, kind, args[0]);
  struct range range = check_range (vm, args, argc, 1, s.length);
  value list = NIL;
  while (range.count > 0)
    list = cons (vm, get (s, range.start + --range.count), list);
  return list;
}

ALWAYS_INLINE value
from_list (struct vm *vm, const value *args, enum kind kind)
{
  value list = args[0];
  struct sequence s = new_sequence (vm, kind, check_list (vm, list));
  for (size_t i = 0; i < s.length; i++, list = cdr (list))
    put (vm, s, i, car (list));
  return s.object;
}

/* From a vector to a string, or the other way.  KIND is the result's.  */
ALWAYS_INLINE value
convert (struct vm *vm, const value *args, size_t argc, enum kind kind)
{
  struct sequence from
      = as_sequence (vm, kind == VECTOR ? STRING : VECTOR, args[0]);
  struct range range = check_range (vm, args, argc, 1, from.length);
  struct sequence to = new_sequence (vm, kind, range.count);
  for (size_t i = 0; i < range.count; i++)
    put (vm, to, i, get (from, range.start + i));
  return to.object;
}

#endif

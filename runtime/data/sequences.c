/* What vectors, strings and bytevectors have in common.  Each operation is
   written once, for a sequence of any kind.  */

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
#define OPERATION(name)                                                       \
  ALWAYS_INLINE value name (struct vm *vm, const value *args,                 \
                            size_t argc UNUSED, enum kind kind)

OPERATION (make)
{
  struct sequence s = new_sequence (vm, kind, check_size (vm, args[0]));
  value fill = argc > 1         ? args[1]
               : kind == STRING ? make_char (' ')
                                : make_fixnum (0);
  for (size_t i = 0; i < s.length; i++)
    put (vm, s, i, fill);
  return s.object;
}

OPERATION (of_arguments)
{
  struct sequence s = new_sequence (vm, kind, argc);
  for (size_t i = 0; i < argc; i++)
    put (vm, s, i, args[i]);
  return s.object;
}

OPERATION (length)
{
  return make_fixnum (as_sequence (vm, kind, args[0]).length);
}

OPERATION (ref)
{
  struct sequence s = as_sequence (vm, kind, args[0]);
  return get (s, check_index (vm, args[1], s.length));
}

OPERATION (set)
{
  struct sequence s = as_sequence (vm, kind, args[0]);
  size_t index = check_index (vm, args[1], s.length);
  if (kind == VECTOR)
    store (vm, (value *)s.items + index, args[2]);
  else
    put (vm, s, index, args[2]);
  return UNSPECIFIED;
}

OPERATION (copy)
{
  struct sequence from = as_sequence (vm, kind, args[0]);
  struct range range = check_range (vm, args, argc, 1, from.length);
  struct sequence to = new_sequence (vm, kind, range.count);
  move_items (to, 0, from, range);
  return to.object;
}

OPERATION (copy_into)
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

OPERATION (fill)
{
  struct sequence s = as_sequence (vm, kind, args[0]);
  struct range range = check_range (vm, args, argc, 2, s.length);
  for (size_t i = 0; i < range.count; i++)
    put (vm, s, range.start + i, args[1]);
  return is_pointer (args[1]) ? note_change (vm, s, range) : UNSPECIFIED;
}

OPERATION (append)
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

OPERATION (to_list)
{
  struct sequence s = as_sequence (vm, kind, args[0]);
  struct range range = check_range (vm, args, argc, 1, s.length);
  value list = NIL;
  while (range.count > 0)
    list = cons (vm, get (s, range.start + --range.count), list);
  return list;
}

OPERATION (from_list)
{
  value list = args[0];
  struct sequence s = new_sequence (vm, kind, check_list (vm, list));
  for (size_t i = 0; i < s.length; i++, list = cdr (list))
    put (vm, s, i, car (list));
  return s.object;
}

/* From a vector to a string, or the other way.  KIND is the result's.  */
OPERATION (convert)
{
  struct sequence from
      = as_sequence (vm, kind == VECTOR ? STRING : VECTOR, args[0]);
  struct range range = check_range (vm, args, argc, 1, from.length);
  struct sequence to = new_sequence (vm, kind, range.count);
  for (size_t i = 0; i < range.count; i++)
    put (vm, to, i, get (from, range.start + i));
  return to.object;
}

PRIMITIVE (is_vector, "vector?", 1, 1)
{
  return make_boolean (is_vector (args[0]));
}

PRIMITIVE (make_vector, "make-vector", 1, 2)
{
  return make_vector (vm, check_size (vm, args[0]),
                      argc > 1 ? args[1] : make_fixnum (0));
}

PRIMITIVE (list_to_vector, "list->vector", 1, 1)
{
  return list_to_vector (vm, args[0]);
}

PRIMITIVE (is_string, "string?", 1, 1)
{
  return make_boolean (is_string (args[0]));
}

PRIMITIVE (is_bytevector, "bytevector?", 1, 1)
{
  return make_boolean (has_type (args[0], TYPE_BYTEVECTOR));
}

PRIMITIVE (vector, "vector", 0, ANY)
{
  return of_arguments (vm, args, argc, VECTOR);
}

PRIMITIVE (vector_length, "vector-length", 1, 1)
{
  return length (vm, args, argc, VECTOR);
}

PRIMITIVE (vector_ref, "vector-ref", 2, 2)
{
  return ref (vm, args, argc, VECTOR);
}

PRIMITIVE (vector_set, "vector-set!", 3, 3)
{
  return set (vm, args, argc, VECTOR);
}

PRIMITIVE (vector_copy, "vector-copy", 1, 3)
{
  return copy (vm, args, argc, VECTOR);
}

PRIMITIVE (vector_copy_into, "vector-copy!", 3, 5)
{
  return copy_into (vm, args, argc, VECTOR);
}

PRIMITIVE (vector_fill, "vector-fill!", 2, 4)
{
  return fill (vm, args, argc, VECTOR);
}

PRIMITIVE (vector_append, "vector-append", 0, ANY)
{
  return append (vm, args, argc, VECTOR);
}

PRIMITIVE (vector_to_list, "vector->list", 1, 3)
{
  return to_list (vm, args, argc, VECTOR);
}

PRIMITIVE (string_to_vector, "string->vector", 1, 3)
{
  return convert (vm, args, argc, VECTOR);
}

PRIMITIVE (make_string, "make-string", 1, 2)
{
  return make (vm, args, argc, STRING);
}

PRIMITIVE (string, "string", 0, ANY)
{
  return of_arguments (vm, args, argc, STRING);
}

PRIMITIVE (string_length, "string-length", 1, 1)
{
  return length (vm, args, argc, STRING);
}

PRIMITIVE (string_ref, "string-ref", 2, 2)
{
  return ref (vm, args, argc, STRING);
}

PRIMITIVE (string_set, "string-set!", 3, 3)
{
  return set (vm, args, argc, STRING);
}

PRIMITIVE (string_copy, "string-copy", 1, 3)
{
  return copy (vm, args, argc, STRING);
}

PRIMITIVE (substring, "substring", 2, 3)
{
  return copy (vm, args, argc, STRING);
}

PRIMITIVE (string_copy_into, "string-copy!", 3, 5)
{
  return copy_into (vm, args, argc, STRING);
}

PRIMITIVE (string_fill, "string-fill!", 2, 4)
{
  return fill (vm, args, argc, STRING);
}

PRIMITIVE (string_append, "string-append", 0, ANY)
{
  return append (vm, args, argc, STRING);
}

PRIMITIVE (string_to_list, "string->list", 1, 3)
{
  return to_list (vm, args, argc, STRING);
}

PRIMITIVE (list_to_string, "list->string", 1, 1)
{
  return from_list (vm, args, argc, STRING);
}

PRIMITIVE (vector_to_string, "vector->string", 1, 3)
{
  return convert (vm, args, argc, STRING);
}

PRIMITIVE (make_bytevector, "make-bytevector", 1, 2)
{
  return make (vm, args, argc, BYTES);
}

PRIMITIVE (bytevector, "bytevector", 0, ANY)
{
  return of_arguments (vm, args, argc, BYTES);
}

PRIMITIVE (bytevector_length, "bytevector-length", 1, 1)
{
  return length (vm, args, argc, BYTES);
}

PRIMITIVE (bytevector_ref, "bytevector-u8-ref", 2, 2)
{
  return ref (vm, args, argc, BYTES);
}

PRIMITIVE (bytevector_set, "bytevector-u8-set!", 3, 3)
{
  return set (vm, args, argc, BYTES);
}

PRIMITIVE (bytevector_copy, "bytevector-copy", 1, 3)
{
  return copy (vm, args, argc, BYTES);
}

PRIMITIVE (bytevector_copy_into, "bytevector-copy!", 3, 5)
{
  return copy_into (vm, args, argc, BYTES);
}

PRIMITIVE (bytevector_append, "bytevector-append", 0, ANY)
{
  return append (vm, args, argc, BYTES);
}

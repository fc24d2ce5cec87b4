/* Constructors, and conversion between strings and UTF-8.  */

#include "core/objects.h"

#include <unistr.h>

value
make_object (struct vm *vm, enum type type, const value *fields, size_t count)
{
  value *object = allocate (vm, 1 + count);
  object[0] = make_header (type, count);
  for (size_t i = 0; i < count; i++)
    object[1 + i] = fields[i];
  return tag_address (object, type == TYPE_VECTOR ? TAG_VECTOR : TAG_OBJECT);
}

value
make_vector (struct vm *vm, size_t length, value fill)
{
  value *vector = allocate (vm, 1 + length);
  vector[0] = make_header (TYPE_VECTOR, length);
  for (size_t i = 1; i <= length; i++)
    vector[i] = fill;
  return tag_address (vector, TAG_VECTOR);
}

/* An object of LENGTH items in BYTES bytes, which the caller fills.  */
static value
make_raw (struct vm *vm, enum type type, size_t length, size_t bytes)
{
  size_t words = 1 + words_for (bytes);
  value *object = allocate (vm, words);
  object[words - 1] = 0;
  object[0] = make_header (type, length);
  return tag_address (object, TAG_OBJECT);
}

value
make_string (struct vm *vm, size_t length)
{
  return make_raw (vm, TYPE_STRING, length, length * sizeof (uint32_t));
}

value
make_bytevector (struct vm *vm, size_t length)
{
  return make_raw (vm, TYPE_BYTEVECTOR, length, length);
}

value
make_cell (struct vm *vm, value name, value contents, value home)
{
  value fields[] = { contents, name, make_fixnum (CELL_STEADY), home };
  return make_object (vm, TYPE_CELL, fields, COUNT_OF (fields));
}

value
make_procedure (struct vm *vm, struct code *code, const value *free,
                size_t count)
{
  struct procedure *procedure = (void *)allocate (vm, 2 + count);
  procedure->header = make_header (TYPE_PROCEDURE, 1 + count);
  procedure->code = code;
  for (size_t i = 0; i < count; i++)
    procedure->free[i] = free[i];
  return tag_address (procedure, TAG_PROCEDURE);
}

value
make_values (struct vm *vm, const value *items, size_t count)
{
  return count == 1 ? items[0] : make_object (vm, TYPE_VALUES, items, count);
}

value
make_list (struct vm *vm, const value *items, size_t count, value tail)
{
  while (count > 0)
    tail = cons (vm, items[--count], tail);
  return tail;
}

value
bytevector_from_bytes (struct vm *vm, const void *bytes, size_t length)
{
  value bytevector = make_bytevector (vm, length);
  memcpy (bytevector_bytes (bytevector), bytes, length);
  return bytevector;
}

value
string_from_chars (struct vm *vm, const uint32_t *chars, size_t length)
{
  value string = make_string (vm, length);
  if (length > 0)
    memcpy (string_chars (string), chars, length * sizeof *chars);
  return string;
}

/* A malformed sequence becomes U+FFFD.  */
value
string_from_utf8 (struct vm *vm, const char *text, size_t bytes)
{
  const uint8_t *start = (const uint8_t *)text;
  size_t length = 0;
  ucs4_t ignored;
  for (size_t at = 0; at < bytes; length++)
    at += u8_mbtouc (&ignored, start + at, bytes - at);
  value string = make_string (vm, length);
  for (size_t at = 0, i = 0; i < length; i++)
    at += u8_mbtouc (&string_chars (string)[i], start + at, bytes - at);
  return string;
}

value
string_from_c (struct vm *vm, const char *text)
{
  return string_from_utf8 (vm, text, strlen (text));
}

/* Return a bytevector.  */
value
string_to_utf8 (struct vm *vm, const uint32_t *chars, size_t length)
{
  size_t bytes = 0;
  uint8_t ignored[LONGEST_SEQUENCE];
  for (size_t i = 0; i < length; i++)
    bytes += u8_uctomb (ignored, chars[i], sizeof ignored);
  value result = make_bytevector (vm, bytes);
  uint8_t *out = bytevector_bytes (result);
  for (size_t i = 0; i < length; i++)
    out += u8_uctomb (out, chars[i], LONGEST_SEQUENCE);
  return result;
}

/* The text lasts until VM's text buffer is next used.  */
const char *
string_to_c (struct vm *vm, value string)
{
  size_t length = object_length (string), bytes = LONGEST_SEQUENCE * length;
  uint8_t *text = buffer_reset (vm, &vm->text, bytes + 1);
  u32_to_u8 (string_chars (string), length, text, &bytes);
  text[bytes] = '\0';
  return (const char *)text;
}

/* Return the name X, of a file or a variable, as `string_to_c' does.  */
const char *
check_name (struct vm *vm, value x)
{
  size_t length = object_length (check_string (vm, x));
  check (vm, !u32_chr (string_chars (x), length, 0),
         "null character in a name", x);
  return string_to_c (vm, x);
}

struct range
check_range (struct vm *vm, const value *args, size_t argc, size_t first,
             size_t length)
{
  size_t end = argc > first + 1 ? check_index (vm, args[first + 1], length + 1)
                                : length;
  size_t start = argc > first ? check_index (vm, args[first], end + 1) : 0;
  return (struct range){ start, end - start };
}

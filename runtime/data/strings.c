/* Strings.  A string is an array of code points, so indexing takes the same
   time whatever it holds.  */

#include "data/sequences.h"

#include <unicase.h>
#include <unistr.h>

PRIMITIVE (is_string, "string?", 1, 1)
{
  return make_boolean (is_string (args[0]));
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
  return length (vm, args, STRING);
}

PRIMITIVE (string_ref, "string-ref", 2, 2) { return ref (vm, args, STRING); }

PRIMITIVE (string_set, "string-set!", 3, 3) { return set (vm, args, STRING); }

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
  return from_list (vm, args, STRING);
}

PRIMITIVE (vector_to_string, "vector->string", 1, 3)
{
  return convert (vm, args, argc, STRING);
}

typedef uint32_t *case_mapping (const uint32_t *, size_t, const char *,
                                uninorm_t, uint32_t *, size_t *);

/* MAPPING must be u32_toupper, or agree with u32_tolower on ASCII.  */
static value
map_case (struct vm *vm, value string, case_mapping *mapping)
{
  size_t length = object_length (check_string (vm, string));
  uint32_t first = mapping == u32_toupper ? 'a' : 'A', all_bits = 0;
  value result = make_string (vm, length);
  for (size_t i = 0; i < length; i++)
    {
      uint32_t c = string_chars (string)[i];
      all_bits |= c;
      string_chars (result)[i] = c - first < 26 ? c ^ ('a' ^ 'A') : c;
    }
  if (all_bits < 0x80)
    return result;

  /* No character maps to more than three.  */
  size_t room = 3 * length + 1;
  uint32_t *buffer = buffer_reset (vm, &vm->text, room * sizeof *buffer);
  if (!mapping (string_chars (string), length, NULL, NULL, buffer, &room))
    fail_memory (vm);
  return string_from_chars (vm, buffer, room);
}

value
string_foldcase (struct vm *vm, value string)
{
  return map_case (vm, string, u32_casefold);
}

PRIMITIVE (string_upcase, "string-upcase", 1, 1)
{
  return map_case (vm, args[0], u32_toupper);
}

PRIMITIVE (string_downcase, "string-downcase", 1, 1)
{
  return map_case (vm, args[0], u32_tolower);
}

PRIMITIVE (string_foldcase, "string-foldcase", 1, 1)
{
  return string_foldcase (vm, args[0]);
}

PRIMITIVE (string_to_utf8, "string->utf8", 1, 3)
{
  struct range range = check_range (
      vm, args, argc, 1, object_length (check_string (vm, args[0])));
  return string_to_utf8 (vm, string_chars (args[0]) + range.start,
                         range.count);
}

PRIMITIVE (utf8_to_string, "utf8->string", 1, 3)
{
  struct range range = check_range (
      vm, args, argc, 1, object_length (check_bytevector (vm, args[0])));
  return string_from_utf8 (
      vm, (char *)bytevector_bytes (args[0]) + range.start, range.count);
}

static enum order
compare_strings (struct vm *vm, value x, value y)
{
  size_t first = object_length (check_string (vm, x)),
         second = object_length (check_string (vm, y));
  int sign = u32_cmp2 (string_chars (x), first, string_chars (y), second);
  return ORDER_OF (sign, 0);
}

static enum order
match_strings (struct vm *vm, value x, value y)
{
  return is_equal (vm, check_string (vm, x), check_string (vm, y)) ? SAME
                                                                   : UNORDERED;
}

static enum order
compare_folded (struct vm *vm, value x, value y)
{
  return compare_strings (vm, string_foldcase (vm, x),
                          string_foldcase (vm, y));
}

PRIMITIVE (string_same, "string=?", 1, ANY)
{
  return compare_all (vm, args, argc, match_strings, SAME);
}

PRIMITIVE (string_less, "string<?", 1, ANY)
{
  return compare_all (vm, args, argc, compare_strings, LESS);
}

PRIMITIVE (string_greater, "string>?", 1, ANY)
{
  return compare_all (vm, args, argc, compare_strings, GREATER);
}

PRIMITIVE (string_at_most, "string<=?", 1, ANY)
{
  return compare_all (vm, args, argc, compare_strings, LESS | SAME);
}

PRIMITIVE (string_at_least, "string>=?", 1, ANY)
{
  return compare_all (vm, args, argc, compare_strings, GREATER | SAME);
}

PRIMITIVE (string_ci_same, "string-ci=?", 1, ANY)
{
  return compare_all (vm, args, argc, compare_folded, SAME);
}

PRIMITIVE (string_ci_less, "string-ci<?", 1, ANY)
{
  return compare_all (vm, args, argc, compare_folded, LESS);
}

PRIMITIVE (string_ci_greater, "string-ci>?", 1, ANY)
{
  return compare_all (vm, args, argc, compare_folded, GREATER);
}

PRIMITIVE (string_ci_at_most, "string-ci<=?", 1, ANY)
{
  return compare_all (vm, args, argc, compare_folded, LESS | SAME);
}

PRIMITIVE (string_ci_at_least, "string-ci>=?", 1, ANY)
{
  return compare_all (vm, args, argc, compare_folded, GREATER | SAME);
}

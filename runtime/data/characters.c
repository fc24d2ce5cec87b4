/* Characters.  Their properties come from libunistring.  */

#include "core/objects.h"

#include <unicase.h>
#include <unictype.h>

PRIMITIVE (is_char, "char?", 1, 1) { return make_boolean (is_char (args[0])); }

PRIMITIVE (char_to_integer, "char->integer", 1, 1)
{
  return make_fixnum (check_char (vm, args[0]));
}

PRIMITIVE (integer_to_char, "integer->char", 1, 1)
{
  check (vm, is_fixnum (args[0]) && is_scalar_value (fixnum_of (args[0])),
         "not a Unicode scalar value", args[0]);
  return make_char (fixnum_of (args[0]));
}

/* Simple case folding, which libunistring has for strings only.  */
static uint32_t
fold_case (uint32_t c)
{
  uint32_t folded[4];
  size_t length = COUNT_OF (folded);
  if (c >= 0x80 && u32_casefold (&c, 1, NULL, NULL, folded, &length)
      && length == 1)
    return folded[0];
  /* Of the rest, only the dotted capital I does not fold to lower case.  */
  return c == 0x130 ? c : uc_tolower (c);
}

PRIMITIVE (char_upcase, "char-upcase", 1, 1)
{
  return make_char (uc_toupper (check_char (vm, args[0])));
}

PRIMITIVE (char_downcase, "char-downcase", 1, 1)
{
  return make_char (uc_tolower (check_char (vm, args[0])));
}

PRIMITIVE (char_foldcase, "char-foldcase", 1, 1)
{
  return make_char (fold_case (check_char (vm, args[0])));
}

PRIMITIVE (is_alphabetic, "char-alphabetic?", 1, 1)
{
  return make_boolean (uc_is_property_alphabetic (check_char (vm, args[0])));
}

PRIMITIVE (is_numeric, "char-numeric?", 1, 1)
{
  return make_boolean (uc_decimal_value (check_char (vm, args[0])) >= 0);
}

PRIMITIVE (is_whitespace, "char-whitespace?", 1, 1)
{
  return make_boolean (uc_is_property_white_space (check_char (vm, args[0])));
}

PRIMITIVE (is_upper_case, "char-upper-case?", 1, 1)
{
  return make_boolean (uc_is_property_uppercase (check_char (vm, args[0])));
}

PRIMITIVE (is_lower_case, "char-lower-case?", 1, 1)
{
  return make_boolean (uc_is_property_lowercase (check_char (vm, args[0])));
}

PRIMITIVE (digit_value, "digit-value", 1, 1)
{
  int digit = uc_decimal_value (check_char (vm, args[0]));
  return digit < 0 ? FALSE_VALUE : make_fixnum (digit);
}

static enum order
compare_chars (struct vm *vm, value x, value y)
{
  uint32_t a = check_char (vm, x), b = check_char (vm, y);
  return ORDER_OF (a, b);
}

static enum order
compare_folded (struct vm *vm, value x, value y)
{
  uint32_t a = fold_case (check_char (vm, x)),
           b = fold_case (check_char (vm, y));
  return ORDER_OF (a, b);
}

PRIMITIVE (char_same, "char=?", 1, ANY)
{
  return compare_all (vm, args, argc, compare_chars, SAME);
}

PRIMITIVE (char_less, "char<?", 1, ANY)
{
  return compare_all (vm, args, argc, compare_chars, LESS);
}

PRIMITIVE (char_greater, "char>?", 1, ANY)
{
  return compare_all (vm, args, argc, compare_chars, GREATER);
}

PRIMITIVE (char_at_most, "char<=?", 1, ANY)
{
  return compare_all (vm, args, argc, compare_chars, LESS | SAME);
}

PRIMITIVE (char_at_least, "char>=?", 1, ANY)
{
  return compare_all (vm, args, argc, compare_chars, GREATER | SAME);
}

PRIMITIVE (char_ci_same, "char-ci=?", 1, ANY)
{
  return compare_all (vm, args, argc, compare_folded, SAME);
}

PRIMITIVE (char_ci_less, "char-ci<?", 1, ANY)
{
  return compare_all (vm, args, argc, compare_folded, LESS);
}

PRIMITIVE (char_ci_greater, "char-ci>?", 1, ANY)
{
  return compare_all (vm, args, argc, compare_folded, GREATER);
}

PRIMITIVE (char_ci_at_most, "char-ci<=?", 1, ANY)
{
  return compare_all (vm, args, argc, compare_folded, LESS | SAME);
}

PRIMITIVE (char_ci_at_least, "char-ci>=?", 1, ANY)
{
  return compare_all (vm, args, argc, compare_folded, GREATER | SAME);
}

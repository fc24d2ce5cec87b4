/* The syntax of numbers, R7RS section 7.1.1.  Each function reads one rule of
   the grammar, and returns FALSE_VALUE if the text does not match it.  */

#include "numbers/numbers.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

struct parser
{
  struct vm *vm;
  const uint32_t *next, *end;
  int radix;
  int exactness; /* The letter after `#', or zero.  */
  char *digits;  /* Room for all the text, and an exponent.  */
};

enum
{
  EXPONENT_ROOM = 32,
  HUGE_EXPONENT = 1000000000
};

/* The next character in lower case, or zero at the end.  */
static uint32_t
peek (const struct parser *p)
{
  if (p->next == p->end)
    return 0;
  return *p->next >= 'A' && *p->next <= 'Z' ? *p->next - 'A' + 'a' : *p->next;
}

static bool
skip (struct parser *p, const char *word)
{
  struct parser ahead = *p;
  for (; *word; word++, ahead.next++)
    if (peek (&ahead) != (uint32_t)*word)
      return false;
  p->next = ahead.next;
  return true;
}

static int
digit_value (uint32_t c)
{
  return c >= '0' && c <= '9'   ? (int)c - '0'
         : c >= 'a' && c <= 'z' ? (int)c - 'a' + 10
                                : 36;
}

/* Append digits to the COUNT already gathered, and return the new count.  */
static size_t
gather_digits (struct parser *p, size_t count)
{
  for (; digit_value (peek (p)) < p->radix; p->next++)
    p->digits[count++] = peek (p);
  p->digits[count] = '\0';
  return count;
}

static value
gathered_integer (struct parser *p, size_t count)
{
  if (count <= (p->radix <= 10 ? 18 : 11))
    {
      int64_t n = 0;
      for (size_t i = 0; i < count; i++)
        n = n * p->radix + digit_value (p->digits[i]);
      return make_fixnum (n);
    }
  mpz_set_str (mpq_numref (p->vm->scratch), p->digits, p->radix);
  return integer_from_mpz (p->vm, mpq_numref (p->vm->scratch));
}

/* suffix: exponent-marker sign digit+.  Return whether there is one.  */
static bool
parse_exponent (struct parser *p, long *exponent)
{
  struct parser ahead = *p;
  uint32_t marker = peek (p);
  if (marker < 'a' || marker > 'z' || !strchr ("esfdl", marker))
    return false;
  ahead.next++;
  bool negative = !skip (&ahead, "+") && skip (&ahead, "-");
  if (digit_value (peek (&ahead)) >= 10)
    return false;
  long size = 0;
  for (; digit_value (peek (&ahead)) < 10; ahead.next++)
    if (size < HUGE_EXPONENT)
      size = 10 * size + digit_value (peek (&ahead));
  *exponent += negative ? -size : size;
  p->next = ahead.next;
  return true;
}

/* The COUNT gathered digits times ten to the EXPONENT.  */
static value
scaled_decimal (struct parser *p, size_t count, long exponent)
{
  struct vm *vm = p->vm;
  if (p->exactness != 'e')
    {
      /* Without a decimal point, strtod does not depend on the locale.  */
      snprintf (p->digits + count, EXPONENT_ROOM, "e%ld", exponent);
      return make_flonum (vm, strtod (p->digits, NULL));
    }
  check_result_size (vm, labs (exponent) * log2 (10));
  value digits = gathered_integer (p, count);
  mpz_ui_pow_ui (mpq_numref (vm->scratch), 10, labs (exponent));
  value scale = integer_from_mpz (vm, mpq_numref (vm->scratch));
  return (exponent < 0 ? number_divide : number_multiply) (vm, digits, scale);
}

/* ureal: uinteger | uinteger / uinteger | decimal */
static value
parse_unsigned (struct parser *p)
{
  size_t whole = gather_digits (p, 0);
  if (p->radix == 10)
    {
      bool point = skip (p, ".");
      size_t count = point ? gather_digits (p, whole) : whole;
      long exponent = -(long)(count - whole);
      if (count > 0 && (parse_exponent (p, &exponent) || point))
        return scaled_decimal (p, count, exponent);
    }
  if (whole == 0)
    return FALSE_VALUE;
  value number = gathered_integer (p, whole);
  if (skip (p, "/"))
    {
      value denominator = gathered_integer (p, gather_digits (p, 0));
      if (denominator == make_fixnum (0))
        return FALSE_VALUE;
      number = number_divide (p->vm, number, denominator);
    }
  return p->exactness == 'i' ? number_to_inexact (p->vm, number) : number;
}

/* real: sign ureal | infnan.  A lone sign before a final `i' stands for one,
   and the `i' is left unread.  */
static value
parse_real (struct parser *p)
{
  bool negative = skip (p, "-"), has_sign = negative || skip (p, "+");
  value size;
  if (has_sign && p->exactness != 'e' && skip (p, "nan.0"))
    return make_flonum (p->vm, NAN);
  if (has_sign && p->exactness != 'e' && skip (p, "inf.0"))
    size = make_flonum (p->vm, INFINITY);
  else if (has_sign && peek (p) == 'i' && p->next + 1 == p->end
           && digit_value ('i') >= p->radix)
    size = p->exactness == 'i' ? make_flonum (p->vm, 1) : make_fixnum (1);
  else
    size = parse_unsigned (p);
  return negative && size != FALSE_VALUE
             ? number_multiply (p->vm, size, make_fixnum (-1))
             : size;
}

static bool
is_at_sign (const struct parser *p)
{
  return peek (p) == '+' || peek (p) == '-';
}

/* complex: real | real @ real | real? signed-real i */
static value
parse_complex (struct parser *p)
{
  bool has_sign = is_at_sign (p);
  value first = parse_real (p);
  if (first == FALSE_VALUE || p->next == p->end)
    return first;
  if (has_sign && skip (p, "i"))
    return make_complex (p->vm, make_fixnum (0), first);
  bool polar = skip (p, "@");
  value second = polar || is_at_sign (p) ? parse_real (p) : FALSE_VALUE;
  if (second == FALSE_VALUE)
    return FALSE_VALUE;
  if (!polar)
    return skip (p, "i") ? make_complex (p->vm, first, second) : FALSE_VALUE;
  value number = make_polar (p->vm, first, second);
  return p->exactness == 'e' ? number_to_exact (p->vm, number) : number;
}

/* prefix: radix exactness | exactness radix */
static bool
parse_prefix (struct parser *p)
{
  for (bool has_radix = false; skip (p, "#"); p->next++)
    {
      uint32_t c = peek (p);
      int radix = c == 'b'   ? 2
                  : c == 'o' ? 8
                  : c == 'd' ? 10
                  : c == 'x' ? 16
                             : 0;
      if (radix && !has_radix)
        {
          p->radix = radix;
          has_radix = true;
        }
      else if ((c == 'e' || c == 'i') && !p->exactness)
        p->exactness = c;
      else
        return false;
    }
  return true;
}

value
parse_number (struct vm *vm, const uint32_t *chars, size_t length, int radix)
{
  struct parser p
      = { vm,    chars, chars + length,
          radix, 0,     buffer_reset (vm, &vm->text, length + EXPONENT_ROOM) };
  value number = parse_prefix (&p) ? parse_complex (&p) : FALSE_VALUE;
  return p.next == p.end ? number : FALSE_VALUE;
}

PRIMITIVE (string_to_number, "string->number", 1, 2)
{
  value string = check_string (vm, args[0]);
  return parse_number (vm, string_chars (string), object_length (string),
                       check_radix (vm, args, argc));
}

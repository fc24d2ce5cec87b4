/* Numbers as text that reads back as the same number.  */

#include "numbers/numbers.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static void
append (struct vm *vm, const char *text, size_t length)
{
  memcpy (buffer_extend (vm, &vm->text, length), text, length);
}

static void
append_c (struct vm *vm, const char *text)
{
  append (vm, text, strlen (text));
}

static void
append_exact (struct vm *vm, value x, int radix)
{
  if (is_fixnum (x) && radix == 10)
    {
      char digits[24], *first = digits + sizeof digits;
      uint64_t n = labs (fixnum_of (x));
      do
        *--first = '0' + n % 10;
      while (n /= 10);
      if (fixnum_of (x) < 0)
        *--first = '-';
      append (vm, first, digits + sizeof digits - first);
      return;
    }
  struct view view;
  mpq_srcptr q = view_rational (&view, x);
  size_t room = mpz_sizeinbase (mpq_numref (q), radix)
                + mpz_sizeinbase (mpq_denref (q), radix) + 3;
  char *text = mpq_get_str (buffer_extend (vm, &vm->text, room), radix, q);
  vm->text.used -= room - strlen (text);
}

/* The number 0.DIGITS times ten to the POINT.  */
struct decimal
{
  char digits[DBL_DECIMAL_DIG + 1];
  int count, point;
};

/* Round the positive D to COUNT digits.  Return whether they read back as D.
   Neither call of the C library sees the locale's decimal point.  */
static bool
round_to_digits (double d, int count, struct decimal *result)
{
  char text[48], *c = text;
  snprintf (text, sizeof text, "%.*e", count - 1, d);
  for (result->count = 0; *c != 'e'; c++)
    if (*c >= '0' && *c <= '9')
      result->digits[result->count++] = *c;
  result->digits[count] = '\0';
  result->point = strtol (c + 1, NULL, 10) + 1;
  if (count == DBL_DECIMAL_DIG)
    return true;
  snprintf (text, sizeof text, "%se%d", result->digits, result->point - count);
  return strtod (text, NULL) == d;
}

static struct decimal
shortest_decimal (double d)
{
  struct decimal result;
  for (int count = isnormal (d) ? DBL_DIG : 1;
       !round_to_digits (d, count, &result);)
    count++;
  while (result.count > 1 && result.digits[result.count - 1] == '0')
    result.digits[--result.count] = '\0';
  return result;
}

static void
append_decimal (struct vm *vm, struct decimal d)
{
  static const char zeros[] = "000000000000000000000";
  char text[96];
  if (d.point > 21 || d.point < -6)
    snprintf (text, sizeof text, "%c.%se%+d", d.digits[0],
              d.count > 1 ? d.digits + 1 : "0", d.point - 1);
  else if (d.point <= 0)
    snprintf (text, sizeof text, "0.%.*s%s", -d.point, zeros, d.digits);
  else if (d.point >= d.count)
    snprintf (text, sizeof text, "%s%.*s.0", d.digits, d.point - d.count,
              zeros);
  else
    snprintf (text, sizeof text, "%.*s.%s", d.point, d.digits,
              d.digits + d.point);
  append_c (vm, text);
}

static void
append_real (struct vm *vm, value x, int radix, bool with_sign)
{
  double d = is_exact (x)
                 ? (compare_reals (vm, x, make_fixnum (0)) == LESS ? -1 : 1)
                 : flonum_of (x);
  if (!isfinite (d))
    {
      append_c (vm, isnan (d) ? "+nan.0" : d > 0 ? "+inf.0" : "-inf.0");
      return;
    }
  if (with_sign && !signbit (d))
    append_c (vm, "+");
  if (is_exact (x) || radix != 10)
    {
      append_exact (vm, number_to_exact (vm, x), radix);
      return;
    }
  if (signbit (d))
    append_c (vm, "-");
  append_decimal (vm, shortest_decimal (fabs (d)));
}

/* The text lasts until VM's text buffer is next used.  */
const char *
format_number (struct vm *vm, value number, int radix)
{
  value real = real_part (number), imaginary = imaginary_part (number);
  vm->text.used = 0;
  /* Only decimal numbers have a point.  */
  if (radix != 10 && !is_exact (number))
    append_c (vm, "#i");
  if (real != make_fixnum (0) || imaginary == make_fixnum (0))
    append_real (vm, real, radix, false);
  if (imaginary == make_fixnum (1) || imaginary == make_fixnum (-1))
    append_c (vm, imaginary == make_fixnum (1) ? "+i" : "-i");
  else if (imaginary != make_fixnum (0))
    {
      append_real (vm, imaginary, radix, true);
      append_c (vm, "i");
    }
  append (vm, "", 1);
  return vm->text.data;
}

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

enum
{
  DIGIT_ROOM = 24
};

/* Write N in decimal so that it stops at END, and return where it starts.  */
static char *
digits_before (char *end, uint64_t n)
{
  do
    *--end = '0' + n % 10;
  while (n /= 10);
  return end;
}

static void
append_exact (struct vm *vm, value x, int radix)
{
  if (is_fixnum (x) && radix == 10)
    {
      char digits[DIGIT_ROOM], *first = digits_before (digits + sizeof digits,
                                                       labs (fixnum_of (x)));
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
  char digits[DIGIT_ROOM];
  int count, point;
};

/* SIGNIFICAND times ten to the EXPONENT, without zeros at the end.  */
static struct decimal
make_decimal (uint64_t significand, int exponent)
{
  struct decimal result;
  char digits[DIGIT_ROOM], *end = digits + sizeof digits;
  for (; significand > 0 && significand % 10 == 0; significand /= 10)
    exponent++;
  const char *first = digits_before (end, significand);
  result.count = end - first;
  result.point = result.count + exponent;
  memcpy (result.digits, first, result.count);
  result.digits[result.count] = '\0';
  return result;
}

/* Round D to COUNT digits, and add EXCESS to the last.  Whatever the locale's
   decimal point is, it is left out.  */
static struct decimal
round_to_digits (double d, int count, int excess)
{
  char text[48], *c = text;
  uint64_t significand = 0;
  snprintf (text, sizeof text, "%.*e", count - 1, d);
  for (; *c != 'e'; c++)
    if (*c >= '0' && *c <= '9')
      significand = 10 * significand + (*c - '0');
  return make_decimal (significand + excess,
                       strtol (c + 1, NULL, 10) + 1 - count);
}

static bool
reads_back (const struct decimal *decimal, double d)
{
  char text[48];
  snprintf (text, sizeof text, "%se%d", decimal->digits,
            decimal->point - decimal->count);
  return strtod (text, NULL) == d;
}

/* D must not be negative.  */
static struct decimal
shortest_decimal (double d)
{
  /* A quotient of two exact doubles is rounded just as strtod would.  */
  double scale = 1;
  int places = 0;
  for (; places <= 22 && d * scale < 1e15; places++, scale *= 10)
    {
      uint64_t scaled = d * scale + 0.5;
      if (scaled / scale == d)
        return make_decimal (scaled, -places);
    }
  bool tried_all_short = places > 0 && places <= 22;
  for (int count = !isnormal (d) ? 1 : DBL_DIG + tried_all_short;; count++)
    {
      struct decimal result = round_to_digits (d, count, 0);
      if (count == DBL_DECIMAL_DIG || reads_back (&result, d))
        return result;
      /* Above a power of two the doubles are twice as far apart as below it,
         so a decimal there may do although a nearer one does not.  */
      if (frexp (d, &(int){ 0 }) == 0.5)
        {
          result = round_to_digits (d, count, 1);
          if (reads_back (&result, d))
            return result;
        }
    }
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
append_flonum (struct vm *vm, double d, int radix)
{
  if (isnan (d))
    {
      append_c (vm, "nan.0");
      return;
    }
  if (signbit (d))
    append_c (vm, "-");
  if (isinf (d))
    append_c (vm, "inf.0");
  else if (radix == 10)
    append_decimal (vm, shortest_decimal (fabs (d)));
  else
    append_exact (vm, number_to_exact (vm, make_flonum (vm, fabs (d))), radix);
}

/* An infinity or a NaN has a sign even without WITH_SIGN.  */
static void
append_real (struct vm *vm, value x, int radix, bool with_sign)
{
  if (is_exact (x))
    {
      if (with_sign && compare_reals (vm, x, make_fixnum (0)) != LESS)
        append_c (vm, "+");
      append_exact (vm, x, radix);
      return;
    }
  double d = flonum_of (x);
  if (isnan (d) || (!signbit (d) && (with_sign || isinf (d))))
    append_c (vm, "+");
  append_flonum (vm, d, radix);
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

PRIMITIVE (number_to_string, "number->string", 1, 2)
{
  return string_from_c (vm, format_number (vm, check_number (vm, args[0]),
                                           check_radix (vm, args, argc)));
}

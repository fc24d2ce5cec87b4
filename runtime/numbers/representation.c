/* Numbers' forms, conversions between them, and predicates on them.  */

#include "numbers/numbers.h"

#include <float.h>
#include <math.h>

_Static_assert(sizeof (mp_limb_t) == sizeof (value), "a limb must be a word");

static mpz_srcptr
view_part (mpz_ptr part, mp_limb_t *limb, value x)
{
  if (is_fixnum (x))
    {
      int64_t n = fixnum_of (x);
      *limb = n < 0 ? -n : n;
      return mpz_roinit_n (part, limb, n < 0 ? -1 : 1);
    }
  mp_size_t size = object_length (x);
  return mpz_roinit_n (part, (mp_limb_t *)object_fields (x),
                       has_type (x, TYPE_NEGATIVE_BIGNUM) ? -size : size);
}

mpz_srcptr
view_integer (struct view *view, value x)
{
  return view_part (mpq_numref (view->number), &view->limbs[0], x);
}

mpq_srcptr
view_rational (struct view *view, value x)
{
  bool ratio = has_type (x, TYPE_RATIO);
  view_integer (view, ratio ? object_fields (x)[NUMERATOR] : x);
  view_part (mpq_denref (view->number), &view->limbs[1],
             ratio ? object_fields (x)[DENOMINATOR] : make_fixnum (1));
  return view->number;
}

value
make_integer (struct vm *vm, int64_t n)
{
  if (fits_fixnum (n))
    return make_fixnum (n);
  value magnitude = n < 0 ? -(value)n : (value)n;
  return make_object (vm, n < 0 ? TYPE_NEGATIVE_BIGNUM : TYPE_POSITIVE_BIGNUM,
                      &magnitude, 1);
}

value
integer_from_mpz (struct vm *vm, mpz_srcptr n)
{
  if (mpz_fits_slong_p (n))
    return make_integer (vm, mpz_get_si (n));
  return make_object (
      vm, mpz_sgn (n) < 0 ? TYPE_NEGATIVE_BIGNUM : TYPE_POSITIVE_BIGNUM,
      (const value *)mpz_limbs_read (n), mpz_size (n));
}

value
rational_from_mpq (struct vm *vm, mpq_srcptr q)
{
  value parts[] = { integer_from_mpz (vm, mpq_numref (q)),
                    integer_from_mpz (vm, mpq_denref (q)) };
  return parts[DENOMINATOR] == make_fixnum (1)
             ? parts[NUMERATOR]
             : make_object (vm, TYPE_RATIO, parts, 2);
}

value
make_flonum (struct vm *vm, double d)
{
  value x = encode_flonum (d);
  if (LIKELY (is_unboxed_flonum (x)))
    return x;
  memcpy (&x, &d, sizeof x);
  return make_object (vm, TYPE_FLONUM, &x, 1);
}

/* The parts of the result are both exact or both inexact.  */
value
make_complex (struct vm *vm, value real, value imaginary)
{
  if (imaginary == make_fixnum (0))
    return real;
  value parts[] = { real, imaginary };
  if (is_exact (real) != is_exact (imaginary))
    for (size_t i = 0; i < 2; i++)
      parts[i] = number_to_inexact (vm, parts[i]);
  return make_object (vm, TYPE_COMPLEX, parts, 2);
}

/* Refuse a result of about BITS bits if it is too large.  GMP needs several
   times the room for itself, and aborts if it cannot have that.  */
void
check_result_size (struct vm *vm, double bits)
{
  enum
  {
    HEAP_SHARE = 16
  };

  if (bits / GMP_NUMB_BITS > fmin (vm->heap.limit / HEAP_SHARE, INT32_MAX / 2))
    fail_memory (vm);
}

/* Round to nearest, where GMP would truncate.  */
static double
rational_to_double (mpq_srcptr q)
{
  long magnitude = (long)mpz_sizeinbase (mpq_numref (q), 2)
                   - (long)mpz_sizeinbase (mpq_denref (q), 2);
  if (magnitude > DBL_MAX_EXP + 1)
    return mpq_sgn (q) * HUGE_VAL;
  /* Scale the quotient to a few bits more than a double has at this size.  */
  long exponent = magnitude > DBL_MIN_EXP ? magnitude : DBL_MIN_EXP;
  long shift = DBL_MANT_DIG + 3 - exponent;
  mpz_t scaled, remainder;
  mpz_inits (scaled, remainder, NULL);
  mpz_mul_2exp (scaled, mpq_numref (q), shift > 0 ? shift : 0);
  mpz_mul_2exp (remainder, mpq_denref (q), shift < 0 ? -shift : 0);
  mpz_tdiv_qr (scaled, remainder, scaled, remainder);
  uint64_t bits = mpz_getlimbn (scaled, 0) | (mpz_sgn (remainder) != 0);
  mpz_clears (scaled, remainder, NULL);
  /* A subnormal result must be rounded once only, at its own last place.  */
  if (bits >> (DBL_MANT_DIG + 2) == 0)
    bits = (bits + 3 + (bits >> 3 & 1)) & ~(uint64_t)7;
  return copysign (ldexp (bits, -shift), mpq_sgn (q));
}

double
exact_to_double (value x)
{
  struct view view;
  if (has_type (x, TYPE_RATIO)
      && is_exactly_a_double (object_fields (x)[NUMERATOR])
      && is_exactly_a_double (object_fields (x)[DENOMINATOR]))
    return (double)fixnum_of (object_fields (x)[NUMERATOR])
           / fixnum_of (object_fields (x)[DENOMINATOR]);
  return rational_to_double (view_rational (&view, x));
}

value
number_to_inexact (struct vm *vm, value x)
{
  value real = make_flonum (vm, real_to_double (real_part (x)));
  if (!has_type (x, TYPE_COMPLEX))
    return real;
  return make_complex (vm, real,
                       make_flonum (vm, real_to_double (imaginary_part (x))));
}

static value
real_to_exact (struct vm *vm, value x)
{
  if (is_exact (x))
    return x;
  double d = flonum_of (x);
  if (fabs (d) < 0x1p60 && d == (int64_t)d)
    return make_fixnum (d);
  check (vm, isfinite (d), "no exact representation", x);
  mpq_set_d (vm->scratch, d);
  return rational_from_mpq (vm, vm->scratch);
}

value
number_to_exact (struct vm *vm, value x)
{
  if (!has_type (x, TYPE_COMPLEX))
    return real_to_exact (vm, x);
  return make_complex (vm, real_to_exact (vm, real_part (x)),
                       real_to_exact (vm, imaginary_part (x)));
}

static bool
is_rational (value x)
{
  return rank_of (x) <= RANK_RATIO
         || (rank_of (x) == RANK_FLONUM && isfinite (flonum_of (x)));
}

bool
is_integer (value x)
{
  if (rank_of (x) != RANK_FLONUM)
    return rank_of (x) <= RANK_BIGNUM;
  return isfinite (flonum_of (x)) && flonum_of (x) == floor (flonum_of (x));
}

PRIMITIVE (is_number, "number?", 1, 1)
{
  return make_boolean (rank_of (args[0]) != NOT_A_NUMBER);
}

PRIMITIVE (is_real, "real?", 1, 1)
{
  return make_boolean (rank_of (args[0]) < RANK_COMPLEX);
}

PRIMITIVE (is_rational, "rational?", 1, 1)
{
  return make_boolean (is_rational (args[0]));
}

PRIMITIVE (is_integer, "integer?", 1, 1)
{
  return make_boolean (is_integer (args[0]));
}

PRIMITIVE (is_exact_integer, "exact-integer?", 1, 1)
{
  return make_boolean (rank_of (args[0]) <= RANK_BIGNUM);
}

PRIMITIVE (is_exact, "exact?", 1, 1)
{
  return make_boolean (is_exact (check_number (vm, args[0])));
}

PRIMITIVE (is_inexact, "inexact?", 1, 1)
{
  return make_boolean (!is_exact (check_number (vm, args[0])));
}

/* Whether a part of the number X is a flonum of the class KIND.  */
static bool
has_part (struct vm *vm, value x, int kind)
{
  if (is_exact (check_number (vm, x)))
    return false;
  return fpclassify (flonum_of (real_part (x))) == kind
         || fpclassify (real_to_double (imaginary_part (x))) == kind;
}

PRIMITIVE (is_nan, "nan?", 1, 1)
{
  return make_boolean (has_part (vm, args[0], FP_NAN));
}

PRIMITIVE (is_infinite, "infinite?", 1, 1)
{
  return make_boolean (has_part (vm, args[0], FP_INFINITE));
}

PRIMITIVE (is_finite, "finite?", 1, 1)
{
  return make_boolean (!has_part (vm, args[0], FP_INFINITE)
                       && !has_part (vm, args[0], FP_NAN));
}

PRIMITIVE (exact, "exact", 1, 1)
{
  return number_to_exact (vm, check_number (vm, args[0]));
}

PRIMITIVE (inexact, "inexact", 1, 1)
{
  return number_to_inexact (vm, check_number (vm, args[0]));
}

PRIMITIVE (make_rectangular, "make-rectangular", 2, 2)
{
  return make_complex (vm, check_real (vm, args[0]), check_real (vm, args[1]));
}

PRIMITIVE (real_part, "real-part", 1, 1)
{
  return real_part (check_number (vm, args[0]));
}

PRIMITIVE (imag_part, "imag-part", 1, 1)
{
  return imaginary_part (check_number (vm, args[0]));
}

static value
ratio_part (struct vm *vm, value x, size_t part)
{
  value exact = number_to_exact (
      vm, check (vm, is_rational (x), "not a rational number", x));
  value result = has_type (exact, TYPE_RATIO) ? object_fields (exact)[part]
                 : part == NUMERATOR          ? exact
                                              : make_fixnum (1);
  return is_exact (x) ? result : number_to_inexact (vm, result);
}

PRIMITIVE (numerator, "numerator", 1, 1)
{
  return ratio_part (vm, args[0], NUMERATOR);
}

PRIMITIVE (denominator, "denominator", 1, 1)
{
  return ratio_part (vm, args[0], DENOMINATOR);
}

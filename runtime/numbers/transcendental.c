/* Powers, roots, logarithms and angles.  A real argument gives a real result
   where there is one, and C's complex functions do the rest.  */

#include "numbers/numbers.h"

#include <complex.h>
#include <math.h>

double complex
number_to_complex (value x)
{
  return CMPLX (real_to_double (real_part (x)),
                real_to_double (imaginary_part (x)));
}

value
make_inexact_complex (struct vm *vm, double complex z)
{
  value parts[] = { make_flonum (vm, creal (z)), make_flonum (vm, cimag (z)) };
  return make_object (vm, TYPE_COMPLEX, parts, 2);
}

static value
make_inexact_polar (struct vm *vm, double radius, double turn)
{
  return make_inexact_complex (
      vm, CMPLX (radius * cos (turn), radius * sin (turn)));
}

static bool
is_real (value x)
{
  return !has_type (x, TYPE_COMPLEX);
}

/* Whether the real X is too large or too small for D, its nearest double, to
   stand for it.  D has the right sign even so.  */
static bool
is_beyond_doubles (value x, double d)
{
  return !isnormal (d) && is_exact (x) && x != make_fixnum (0);
}

static bool
is_negative (value x, double d)
{
  return d < 0 || (signbit (d) && is_exact (x));
}

/* A function that is real for real arguments no larger than BOUND.  */
static value
evaluate (struct vm *vm, value x, double (*on_real) (double),
          double complex (*on_complex) (double complex), double bound)
{
  if (!is_real (check_number (vm, x)))
    return make_inexact_complex (vm, on_complex (number_to_complex (x)));
  double d = real_to_double (x);
  /* The sign of the zero chooses the side of the branch cut that R7RS has.  */
  if (fabs (d) > bound)
    return make_inexact_complex (vm,
                                 on_complex (CMPLX (d, d > 0 ? -0.0 : 0.0)));
  return make_flonum (vm, on_real (d));
}

PRIMITIVE (exp, "exp", 1, 1)
{
  return evaluate (vm, args[0], exp, cexp, INFINITY);
}

PRIMITIVE (sin, "sin", 1, 1)
{
  return evaluate (vm, args[0], sin, csin, INFINITY);
}

PRIMITIVE (cos, "cos", 1, 1)
{
  return evaluate (vm, args[0], cos, ccos, INFINITY);
}

PRIMITIVE (tan, "tan", 1, 1)
{
  return evaluate (vm, args[0], tan, ctan, INFINITY);
}

PRIMITIVE (asin, "asin", 1, 1)
{
  return evaluate (vm, args[0], asin, casin, 1);
}

PRIMITIVE (acos, "acos", 1, 1)
{
  return evaluate (vm, args[0], acos, cacos, 1);
}

/* The angle of the point whose coordinates are the reals X and Y.  */
static double
angle_of (struct vm *vm, value x, value y)
{
  double across = real_to_double (x), up = real_to_double (y);
  if (is_exact (x) && is_exact (y) && x != make_fixnum (0)
      && (is_beyond_doubles (x, across) || is_beyond_doubles (y, up)))
    {
      up = copysign (real_to_double (number_divide (vm, y, x)), up);
      across = copysign (1, across);
    }
  return atan2 (up, across);
}

PRIMITIVE (atan, "atan", 1, 2)
{
  if (argc == 1)
    return evaluate (vm, args[0], atan, catan, INFINITY);
  value y = check_real (vm, args[0]), x = check_real (vm, args[1]);
  return make_flonum (vm, angle_of (vm, x, y));
}

/* The logarithm of the size of N, which may be beyond a double's range.  */
static long double
log_of_integer (mpz_srcptr n)
{
  long exponent;
  double fraction = mpz_get_d_2exp (&exponent, n);
  return logl (fabs (fraction)) + exponent * M_LN2l;
}

/* The same, for an exact real.  */
static long double
log_of_rational (value x)
{
  struct view view;
  mpq_srcptr q = view_rational (&view, x);
  return log_of_integer (mpq_numref (q)) - log_of_integer (mpq_denref (q));
}

static value
logarithm (struct vm *vm, value x)
{
  if (!is_real (check_number (vm, x)))
    return make_inexact_complex (vm, clog (number_to_complex (x)));
  double d = real_to_double (x);
  double size
      = is_beyond_doubles (x, d) ? log_of_rational (x) : log (fabs (d));
  return is_negative (x, d) ? make_inexact_complex (vm, CMPLX (size, M_PI))
                            : make_flonum (vm, size);
}

PRIMITIVE (log, "log", 1, 2)
{
  value natural = logarithm (vm, args[0]);
  return argc == 1 ? natural
                   : number_divide (vm, natural, logarithm (vm, args[1]));
}

/* The root of X, which is not negative: exact if it can be.  */
static value
real_root (struct vm *vm, value x)
{
  if (!is_exact (x))
    return make_flonum (vm, sqrt (flonum_of (x)));
  struct view view;
  mpq_srcptr q = view_rational (&view, x);
  bool exact = mpz_perfect_square_p (mpq_numref (q))
               && mpz_perfect_square_p (mpq_denref (q));
  if (!exact && isnormal (real_to_double (x)))
    return make_flonum (vm, sqrt (real_to_double (x)));
  /* The extra bits keep a double's precision in a truncated root.  */
  mpz_ptr top = mpq_numref (vm->scratch), bottom = mpq_denref (vm->scratch);
  mpz_mul_2exp (top, mpq_numref (q), 2 * GMP_NUMB_BITS);
  mpz_mul_2exp (bottom, mpq_denref (q), 2 * GMP_NUMB_BITS);
  mpz_sqrt (top, top);
  mpz_sqrt (bottom, bottom);
  mpq_canonicalize (vm->scratch);
  value root = rational_from_mpq (vm, vm->scratch);
  return exact ? root : number_to_inexact (vm, root);
}

static value
square_root (struct vm *vm, value x)
{
  if (!is_real (x))
    {
      /* On the branch cut, the principal root is the one above the axis.  */
      double complex z = number_to_complex (x);
      return make_inexact_complex (
          vm, csqrt (cimag (z) == 0 ? CMPLX (creal (z), 0.0) : z));
    }
  if (compare_reals (vm, x, make_fixnum (0)) != LESS)
    return real_root (vm, x);
  return make_complex (
      vm, make_fixnum (0),
      real_root (vm, number_subtract (vm, make_fixnum (0), x)));
}

PRIMITIVE (sqrt, "sqrt", 1, 1)
{
  if (is_unboxed_flonum (args[0]) && decode_flonum (args[0]) >= 0)
    return make_flonum (vm, sqrt (decode_flonum (args[0])));
  return square_root (vm, check_number (vm, args[0]));
}

/* BASE to the power of the exact integer EXPONENT, by repeated squaring.  */
static value
integer_power (struct vm *vm, value base, value exponent)
{
  struct view view, base_view;
  mpz_srcptr n = view_integer (&view, exponent);
  bool surely_small = is_fixnum (base) && is_index (exponent, 1024);
  if (!surely_small && rank_of (base) <= RANK_RATIO && base != make_fixnum (0))
    {
      mpq_srcptr q = view_rational (&base_view, base);
      check_result_size (vm, fabs (mpz_get_d (n))
                                 * (log_of_integer (mpq_numref (q))
                                    + log_of_integer (mpq_denref (q)))
                                 / M_LN2);
    }
  value result = is_exact (base) ? make_fixnum (1) : make_flonum (vm, 1);
  for (size_t bit = mpz_sizeinbase (n, 2); bit-- > 0;)
    {
      result = number_multiply (vm, result, result);
      if (mpz_getlimbn (n, bit / GMP_NUMB_BITS) >> bit % GMP_NUMB_BITS & 1)
        result = number_multiply (vm, result, base);
    }
  return mpz_sgn (n) < 0 ? number_divide (vm, make_fixnum (1), result)
                         : result;
}

/* BASE to the power EXPONENT, where both are real, as an inexact number.  */
static value
real_power (struct vm *vm, value base, value exponent)
{
  double x = real_to_double (base), y = real_to_double (exponent);
  double size = is_beyond_doubles (base, x) ? expl (y * log_of_rational (base))
                                            : pow (fabs (x), y);
  /* Y will not do for the parity, which a large exponent loses.  */
  if (signbit (x) && is_integer (exponent))
    return make_flonum (vm, is_odd (vm, exponent) ? -size : size);
  return is_negative (base, x) ? make_inexact_polar (vm, size, M_PI * y)
                               : make_flonum (vm, size);
}

PRIMITIVE (expt, "expt", 2, 2)
{
  value base = check_number (vm, args[0]),
        exponent = check_number (vm, args[1]);
  if (rank_of (exponent) <= RANK_BIGNUM && rank_of (base) != RANK_FLONUM)
    return integer_power (vm, base, exponent);
  if (is_real (base) && is_real (exponent))
    return real_power (vm, base, exponent);
  double complex x = number_to_complex (base),
                 y = number_to_complex (exponent);
  if (x == 0 && creal (y) > 0)
    return make_flonum (vm, 0);
  return make_inexact_complex (vm, cpow (x, y));
}

value
make_polar (struct vm *vm, value magnitude, value angle)
{
  if (angle == make_fixnum (0))
    return magnitude;
  return make_inexact_polar (vm, real_to_double (magnitude),
                             real_to_double (angle));
}

PRIMITIVE (make_polar, "make-polar", 2, 2)
{
  return make_polar (vm, check_real (vm, args[0]), check_real (vm, args[1]));
}

PRIMITIVE (magnitude, "magnitude", 1, 1)
{
  value real = real_part (check_number (vm, args[0])),
        imaginary = imaginary_part (args[0]);
  if (!is_exact (real))
    return make_flonum (vm, cabs (number_to_complex (args[0])));
  return real_root (vm,
                    number_add (vm, number_multiply (vm, real, real),
                                number_multiply (vm, imaginary, imaginary)));
}

PRIMITIVE (angle, "angle", 1, 1)
{
  value z = check_number (vm, args[0]);
  double angle = angle_of (vm, real_part (z), imaginary_part (z));
  return angle == 0 && is_exact (z) ? make_fixnum (0)
                                    : make_flonum (vm, angle);
}

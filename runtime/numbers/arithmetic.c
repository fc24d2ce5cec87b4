/* The four operations and comparison, across the tower.  */

#include "numbers/numbers.h"

#include <complex.h>
#include <math.h>
#include <stdlib.h>

/* The rank at which the operation WHO works on X and Y.  */
static inline enum rank
common_rank (struct vm *vm, const char *who, value x, value y)
{
  enum rank first = rank_of (x), second = rank_of (y);
  if (UNLIKELY (first == NOT_A_NUMBER || second == NOT_A_NUMBER))
    fail_in (vm, who, "not a number", first == NOT_A_NUMBER ? x : y);
  return first > second ? first : second;
}

static value
on_integers (struct vm *vm,
             void (*operation) (mpz_ptr, mpz_srcptr, mpz_srcptr), value x,
             value y)
{
  struct view a, b;
  operation (mpq_numref (vm->scratch), view_integer (&a, x),
             view_integer (&b, y));
  return integer_from_mpz (vm, mpq_numref (vm->scratch));
}

static size_t
limbs_of (mpq_srcptr q)
{
  return mpz_size (mpq_numref (q)) + mpz_size (mpq_denref (q));
}

typedef void rational_operation (mpq_ptr, mpq_srcptr, mpq_srcptr);

static value
on_large_rationals (struct vm *vm, rational_operation *operation, value x,
                    value y)
{
  struct view a, b;
  check_result_size (vm, (double)GMP_NUMB_BITS
                             * (limbs_of (view_rational (&a, x))
                                + limbs_of (view_rational (&b, y))));
  operation (vm->scratch, a.number, b.number);
  return rational_from_mpq (vm, vm->scratch);
}

/* An exact number whose parts are so small that sums of their products fit a
   fixnum.  Most ratios are, and GMP takes longer to set up than to do them. */
struct fraction
{
  int64_t top, bottom;
};

ALWAYS_INLINE bool
as_fraction (value x, struct fraction *result)
{
  bool ratio = has_type (x, TYPE_RATIO);
  value top = ratio ? object_fields (x)[NUMERATOR] : x,
        bottom = ratio ? object_fields (x)[DENOMINATOR] : make_fixnum (1);
  *result = (struct fraction){ fixnum_of (top), fixnum_of (bottom) };
  return are_fixnums (top, bottom)
         && (labs (result->top) | result->bottom) < 1 << 29;
}

static value
reduce (struct vm *vm, int64_t top, int64_t bottom)
{
  if (top == 0)
    return make_fixnum (0);
  int64_t divisor = mpn_gcd_1 (&(mp_limb_t){ labs (top) }, 1, labs (bottom));
  if (bottom < 0)
    divisor = -divisor;
  value parts[]
      = { make_fixnum (top / divisor), make_fixnum (bottom / divisor) };
  return bottom == divisor ? parts[NUMERATOR]
                           : make_object (vm, TYPE_RATIO, parts, 2);
}

ALWAYS_INLINE value
on_rationals (struct vm *vm, rational_operation *operation, value x, value y)
{
  struct fraction a, b;
  if (!as_fraction (x, &a) || !as_fraction (y, &b))
    return on_large_rationals (vm, operation, x, y);
  if (operation == mpq_mul)
    return reduce (vm, a.top * b.top, a.bottom * b.bottom);
  if (operation == mpq_div)
    return reduce (vm, a.top * b.bottom, a.bottom * b.top);
  return reduce (vm,
                 a.top * b.bottom
                     + (operation == mpq_add ? b.top : -b.top) * a.bottom,
                 a.bottom * b.bottom);
}

static value
on_parts (struct vm *vm, value (*operation) (struct vm *, value, value),
          value x, value y)
{
  return make_complex (vm, operation (vm, real_part (x), real_part (y)),
                       operation (vm, imaginary_part (x), imaginary_part (y)));
}

value
number_add (struct vm *vm, value x, value y)
{
  switch (common_rank (vm, "+", x, y))
    {
    case RANK_FIXNUM:
      return make_integer (vm, fixnum_of (x) + fixnum_of (y));
    case RANK_BIGNUM:
      return on_integers (vm, mpz_add, x, y);
    case RANK_RATIO:
      return on_rationals (vm, mpq_add, x, y);
    case RANK_FLONUM:
      return make_flonum (vm, real_to_double (x) + real_to_double (y));
    default:
      return on_parts (vm, number_add, x, y);
    }
}

value
number_subtract (struct vm *vm, value x, value y)
{
  switch (common_rank (vm, "-", x, y))
    {
    case RANK_FIXNUM:
      return make_integer (vm, fixnum_of (x) - fixnum_of (y));
    case RANK_BIGNUM:
      return on_integers (vm, mpz_sub, x, y);
    case RANK_RATIO:
      return on_rationals (vm, mpq_sub, x, y);
    case RANK_FLONUM:
      return make_flonum (vm, real_to_double (x) - real_to_double (y));
    default:
      return on_parts (vm, number_subtract, x, y);
    }
}

static value
multiply_integers (struct vm *vm, value x, value y)
{
  int64_t product;
  if (are_fixnums (x, y)
      && !__builtin_mul_overflow (fixnum_of (x), fixnum_of (y), &product))
    return make_integer (vm, product);
  if (!is_fixnum (x) && !is_fixnum (y))
    check_result_size (vm, (double)GMP_NUMB_BITS
                               * (object_length (x) + object_length (y)));
  return on_integers (vm, mpz_mul, x, y);
}

static value
multiply_complex (struct vm *vm, value x, value y)
{
  if (!has_type (y, TYPE_COMPLEX))
    return make_complex (vm, number_multiply (vm, real_part (x), y),
                         number_multiply (vm, imaginary_part (x), y));
  if (!has_type (x, TYPE_COMPLEX))
    return multiply_complex (vm, y, x);
  if (!is_exact (x) && !is_exact (y))
    return make_inexact_complex (vm, number_to_complex (x)
                                         * number_to_complex (y));
  value a = real_part (x), b = imaginary_part (x), c = real_part (y),
        d = imaginary_part (y);
  return make_complex (
      vm,
      number_subtract (vm, number_multiply (vm, a, c),
                       number_multiply (vm, b, d)),
      number_add (vm, number_multiply (vm, a, d), number_multiply (vm, b, c)));
}

value
number_multiply (struct vm *vm, value x, value y)
{
  switch (common_rank (vm, "*", x, y))
    {
    case RANK_FIXNUM:
    case RANK_BIGNUM:
      return multiply_integers (vm, x, y);
    case RANK_RATIO:
      return on_rationals (vm, mpq_mul, x, y);
    case RANK_FLONUM:
      return make_flonum (vm, real_to_double (x) * real_to_double (y));
    default:
      return multiply_complex (vm, x, y);
    }
}

static value
negate (struct vm *vm, value x)
{
  if (has_type (x, TYPE_COMPLEX))
    return make_complex (vm, negate (vm, real_part (x)),
                         negate (vm, imaginary_part (x)));
  return rank_of (x) == RANK_FLONUM ? make_flonum (vm, -flonum_of (x))
                                    : number_subtract (vm, make_fixnum (0), x);
}

static value
divide_complex (struct vm *vm, value x, value y)
{
  if (!has_type (y, TYPE_COMPLEX))
    return make_complex (vm, number_divide (vm, real_part (x), y),
                         number_divide (vm, imaginary_part (x), y));
  if (!is_exact (x) || !is_exact (y))
    return make_inexact_complex (vm, number_to_complex (x)
                                         / number_to_complex (y));
  value conjugate
      = make_complex (vm, real_part (y), negate (vm, imaginary_part (y)));
  return number_divide (vm, number_multiply (vm, x, conjugate),
                        number_multiply (vm, y, conjugate));
}

value
number_divide (struct vm *vm, value x, value y)
{
  enum rank rank = common_rank (vm, "/", x, y);
  if (y == make_fixnum (0) && is_exact (x))
    fail_in (vm, "/", "division by zero", NO_VALUE);
  if (rank == RANK_FIXNUM && fixnum_of (x) % fixnum_of (y) == 0)
    return make_integer (vm, fixnum_of (x) / fixnum_of (y));
  if (rank <= RANK_RATIO)
    return on_rationals (vm, mpq_div, x, y);
  return rank == RANK_FLONUM
             ? make_flonum (vm, real_to_double (x) / real_to_double (y))
             : divide_complex (vm, x, y);
}

ALWAYS_INLINE value
fold (struct vm *vm, value (*operation) (struct vm *, value, value),
      const value *args, size_t argc)
{
  value result = check_number (vm, args[0]);
  for (size_t i = 1; i < argc; i++)
    result = operation (vm, result, args[i]);
  return result;
}

PRIMITIVE (add, "+", 0, ANY)
{
  /* (apply + list) and (map + ...) come here, mostly with fixnums.  */
  int64_t sum = 0;
  size_t done = 0;
  while (done < argc && is_fixnum (args[done])
         && fits_fixnum (sum += fixnum_of (args[done])))
    done++;
  if (done == argc)
    return make_fixnum (sum);
  return fold (vm, number_add, args, argc);
}

PRIMITIVE (multiply, "*", 0, ANY)
{
  return argc ? fold (vm, number_multiply, args, argc) : make_fixnum (1);
}

PRIMITIVE (subtract, "-", 1, ANY)
{
  return argc > 1 ? fold (vm, number_subtract, args, argc)
                  : negate (vm, args[0]);
}

PRIMITIVE (divide, "/", 1, ANY)
{
  return argc > 1 ? fold (vm, number_divide, args, argc)
                  : number_divide (vm, make_fixnum (1), args[0]);
}

static bool
is_beyond_exact (value x)
{
  return rank_of (x) == RANK_FLONUM && !isfinite (flonum_of (x));
}

/* A flonum is compared by its exact value, which keeps `=' transitive.  */
enum order
compare_reals (struct vm *vm, value x, value y)
{
  check_real (vm, x);
  check_real (vm, y);
  if (is_exactly_a_double (x) && is_exactly_a_double (y))
    {
      double a = real_to_double (x), b = real_to_double (y);
      return ORDER_OF (a, b);
    }
  if (is_beyond_exact (x))
    return ORDER_OF (flonum_of (x), 0);
  if (is_beyond_exact (y))
    return ORDER_OF (0, flonum_of (y));
  struct view a, b;
  int sign = rank_of (x) <= RANK_BIGNUM && rank_of (y) <= RANK_BIGNUM
                 ? mpz_cmp (view_integer (&a, x), view_integer (&b, y))
                 : mpq_cmp (view_rational (&a, number_to_exact (vm, x)),
                            view_rational (&b, number_to_exact (vm, y)));
  return ORDER_OF (sign, 0);
}

static inline enum order
compare_quickly (struct vm *vm, value x, value y)
{
  return are_fixnums (x, y) ? ORDER_OF ((int64_t)x, (int64_t)y)
                            : compare_reals (vm, x, y);
}

static inline enum order
compare_numbers (struct vm *vm, value x, value y)
{
  if (are_fixnums (x, y))
    return x == y ? SAME : UNORDERED;
  check_number (vm, x);
  check_number (vm, y);
  return compare_reals (vm, real_part (x), real_part (y))
         & compare_reals (vm, imaginary_part (x), imaginary_part (y)) & SAME;
}

PRIMITIVE (same, "=", 1, ANY)
{
  return compare_all (vm, args, argc, compare_numbers, SAME);
}

PRIMITIVE (less, "<", 1, ANY)
{
  return compare_all (vm, args, argc, compare_quickly, LESS);
}

PRIMITIVE (greater, ">", 1, ANY)
{
  return compare_all (vm, args, argc, compare_quickly, GREATER);
}

PRIMITIVE (at_most, "<=", 1, ANY)
{
  return compare_all (vm, args, argc, compare_quickly, LESS | SAME);
}

PRIMITIVE (at_least, ">=", 1, ANY)
{
  return compare_all (vm, args, argc, compare_quickly, GREATER | SAME);
}

PRIMITIVE (is_zero, "zero?", 1, 1)
{
  return make_boolean (compare_numbers (vm, args[0], make_fixnum (0)) == SAME);
}

PRIMITIVE (is_positive, "positive?", 1, 1)
{
  return make_boolean (compare_quickly (vm, args[0], make_fixnum (0))
                       == GREATER);
}

PRIMITIVE (is_negative, "negative?", 1, 1)
{
  return make_boolean (compare_quickly (vm, args[0], make_fixnum (0)) == LESS);
}

static value
extreme (struct vm *vm, const value *args, size_t argc, enum order better)
{
  value best = check_real (vm, args[0]);
  bool exact = is_exact (best);
  for (size_t i = 1; i < argc; i++)
    {
      enum order order = compare_quickly (vm, args[i], best);
      if (order == better
          || (order == UNORDERED && isnan (real_to_double (args[i]))))
        best = args[i];
      exact &= is_exact (args[i]);
    }
  return exact ? best : number_to_inexact (vm, best);
}

PRIMITIVE (max, "max", 1, ANY) { return extreme (vm, args, argc, GREATER); }

PRIMITIVE (min, "min", 1, ANY) { return extreme (vm, args, argc, LESS); }

PRIMITIVE (abs, "abs", 1, 1)
{
  if (rank_of (args[0]) == RANK_FLONUM)
    return make_flonum (vm, fabs (flonum_of (args[0])));
  return compare_quickly (vm, args[0], make_fixnum (0)) == LESS
             ? negate (vm, args[0])
             : args[0];
}

PRIMITIVE (square, "square", 1, 1)
{
  return number_multiply (vm, check_number (vm, args[0]), args[0]);
}

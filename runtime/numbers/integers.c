/* Division of integers, and rounding to them.  */

#include "numbers/numbers.h"

#include <math.h>

typedef void integer_operation (mpz_ptr, mpz_srcptr, mpz_srcptr);

/* Apply OPERATION to two integers, which may be inexact.  */
static value
operate (struct vm *vm, const char *who, integer_operation *operation, value x,
         value y)
{
  if (!is_integer (x) || !is_integer (y))
    fail_in (vm, who, "not an integer", is_integer (x) ? y : x);
  struct view a, b;
  view_integer (&a, number_to_exact (vm, x));
  view_integer (&b, number_to_exact (vm, y));
  if (mpq_sgn (b.number) == 0 && operation != mpz_gcd && operation != mpz_lcm)
    fail_in (vm, who, "division by zero", NO_VALUE);
  if (operation == mpz_lcm)
    check_result_size (vm, (double)GMP_NUMB_BITS
                               * (mpz_size (mpq_numref (a.number))
                                  + mpz_size (mpq_numref (b.number))));
  operation (mpq_numref (vm->scratch), mpq_numref (a.number),
             mpq_numref (b.number));
  value result = integer_from_mpz (vm, mpq_numref (vm->scratch));
  return is_exact (x) && is_exact (y) ? result
                                      : number_to_inexact (vm, result);
}

value
number_quotient (struct vm *vm, value x, value y)
{
  return operate (vm, "quotient", mpz_tdiv_q, x, y);
}

value
number_remainder (struct vm *vm, value x, value y)
{
  return operate (vm, "remainder", mpz_tdiv_r, x, y);
}

value
number_modulo (struct vm *vm, value x, value y)
{
  return operate (vm, "modulo", mpz_fdiv_r, x, y);
}

PRIMITIVE (quotient, "quotient", 2, 2)
{
  return number_quotient (vm, args[0], args[1]);
}

PRIMITIVE (remainder, "remainder", 2, 2)
{
  return number_remainder (vm, args[0], args[1]);
}

PRIMITIVE (modulo, "modulo", 2, 2)
{
  return number_modulo (vm, args[0], args[1]);
}

PRIMITIVE (floor_quotient, "floor-quotient", 2, 2)
{
  return operate (vm, "floor-quotient", mpz_fdiv_q, args[0], args[1]);
}

PRIMITIVE (gcd, "gcd", 0, ANY)
{
  value result = argc == 2 ? args[0] : make_fixnum (0);
  for (size_t i = argc == 2; i < argc; i++)
    result = operate (vm, "gcd", mpz_gcd, result, args[i]);
  return result;
}

PRIMITIVE (lcm, "lcm", 0, ANY)
{
  value result = make_fixnum (1);
  for (size_t i = 0; i < argc; i++)
    result = operate (vm, "lcm", mpz_lcm, result, args[i]);
  return result;
}

bool
is_odd (struct vm *vm, value x)
{
  if (is_fixnum (x))
    return fixnum_of (x) & 1;
  struct view view;
  mpz_srcptr n = view_integer (
      &view,
      number_to_exact (vm, check (vm, is_integer (x), "not an integer", x)));
  return mpz_odd_p (n);
}

PRIMITIVE (is_odd, "odd?", 1, 1)
{
  return make_boolean (is_odd (vm, args[0]));
}

PRIMITIVE (is_even, "even?", 1, 1)
{
  return make_boolean (!is_odd (vm, args[0]));
}

/* Divide by the positive DIVISOR, rounding to nearest and a tie to even.  */
static void
divide_to_nearest (mpz_ptr quotient, mpz_srcptr dividend, mpz_srcptr divisor)
{
  mpz_t twice_remainder;
  mpz_init (twice_remainder);
  mpz_fdiv_qr (quotient, twice_remainder, dividend, divisor);
  mpz_mul_2exp (twice_remainder, twice_remainder, 1);
  int excess = mpz_cmp (twice_remainder, divisor);
  if (excess > 0 || (excess == 0 && mpz_odd_p (quotient)))
    mpz_add_ui (quotient, quotient, 1);
  mpz_clear (twice_remainder);
}

static value
round_with (struct vm *vm, value x, double (*on_flonum) (double),
            integer_operation *on_ratio)
{
  if (rank_of (check_real (vm, x)) == RANK_FLONUM)
    return make_flonum (vm, on_flonum (flonum_of (x)));
  if (rank_of (x) != RANK_RATIO)
    return x;
  return operate (vm, NULL, on_ratio, object_fields (x)[NUMERATOR],
                  object_fields (x)[DENOMINATOR]);
}

PRIMITIVE (floor, "floor", 1, 1)
{
  return round_with (vm, args[0], floor, mpz_fdiv_q);
}

PRIMITIVE (ceiling, "ceiling", 1, 1)
{
  return round_with (vm, args[0], ceil, mpz_cdiv_q);
}

PRIMITIVE (truncate, "truncate", 1, 1)
{
  return round_with (vm, args[0], trunc, mpz_tdiv_q);
}

PRIMITIVE (round, "round", 1, 1)
{
  return round_with (vm, args[0], rint, divide_to_nearest);
}

PRIMITIVE (exact_integer_sqrt, "exact-integer-sqrt", 1, 1)
{
  struct view view;
  mpz_srcptr n = view_integer (&view, check_exact_integer (vm, args[0]));
  check (vm, mpz_sgn (n) >= 0, "negative argument", args[0]);
  mpz_sqrtrem (mpq_numref (vm->scratch), mpq_denref (vm->scratch), n);
  value results[] = { integer_from_mpz (vm, mpq_numref (vm->scratch)),
                      integer_from_mpz (vm, mpq_denref (vm->scratch)) };
  return make_values (vm, results, 2);
}

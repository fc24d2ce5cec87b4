/* The numeric tower.  Every number has one form: a bignum does not fit a
   fixnum, a ratio is in lowest terms, a boxed flonum cannot be unboxed, and a
   complex number's imaginary part is not an exact zero.  */

#ifndef SCHEME_NUMBERS_H
#define SCHEME_NUMBERS_H

#include "core/objects.h"

/* An operation is done at the higher rank of its operands.  */
enum rank
{
  RANK_FIXNUM,
  RANK_BIGNUM,
  RANK_RATIO,
  RANK_FLONUM,
  RANK_COMPLEX,
  NOT_A_NUMBER
};

/* The fields of a ratio, and of a complex number.  */
enum
{
  NUMERATOR = 0,
  DENOMINATOR = 1,
  REAL_PART = 0,
  IMAGINARY_PART = 1
};

ALWAYS_INLINE enum rank
rank_of (value x)
{
  if (is_fixnum (x))
    return RANK_FIXNUM;
  if (is_unboxed_flonum (x))
    return RANK_FLONUM;
  if (!has_tag (x, TAG_OBJECT))
    return NOT_A_NUMBER;
  switch (header_type (object_fields (x)[-1]))
    {
    case TYPE_POSITIVE_BIGNUM:
    case TYPE_NEGATIVE_BIGNUM:
      return RANK_BIGNUM;
    case TYPE_RATIO:
      return RANK_RATIO;
    case TYPE_FLONUM:
      return RANK_FLONUM;
    case TYPE_COMPLEX:
      return RANK_COMPLEX;
    default:
      return NOT_A_NUMBER;
    }
}

ALWAYS_INLINE bool
is_boxed_number (value x)
{
  return has_tag (x, TAG_OBJECT) && rank_of (x) != NOT_A_NUMBER;
}

ALWAYS_INLINE double
flonum_of (value x)
{
  double d;
  if (LIKELY (is_unboxed_flonum (x)))
    return decode_flonum (x);
  memcpy (&d, object_fields (x), sizeof d);
  return d;
}

ALWAYS_INLINE value
real_part (value x)
{
  return has_type (x, TYPE_COMPLEX) ? object_fields (x)[REAL_PART] : x;
}

ALWAYS_INLINE value
imaginary_part (value x)
{
  return has_type (x, TYPE_COMPLEX) ? object_fields (x)[IMAGINARY_PART]
                                    : make_fixnum (0);
}

static inline value
check_number (struct vm *vm, value x)
{
  return check (vm, rank_of (x) != NOT_A_NUMBER, "not a number", x);
}

static inline value
check_real (struct vm *vm, value x)
{
  return check (vm, rank_of (x) < RANK_COMPLEX, "not a real number", x);
}

static inline value
check_exact_integer (struct vm *vm, value x)
{
  return check (vm, rank_of (x) <= RANK_BIGNUM, "not an exact integer", x);
}

/* The optional radix at ARGS[1].  */
static inline int
check_radix (struct vm *vm, const value *args, size_t argc)
{
  if (argc < 2)
    return 10;
  return fixnum_of (check (vm,
                           is_index (args[1], 37) && fixnum_of (args[1]) >= 2,
                           "not a radix from 2 to 36", args[1]));
}

/* Room to show GMP an exact number without copying it.  */
struct view
{
  mpq_t number;
  mp_limb_t limbs[2];
};

/* representation.c */
mpz_srcptr view_integer (struct view *, value);
mpq_srcptr view_rational (struct view *, value);
value make_integer (struct vm *, int64_t);
value integer_from_mpz (struct vm *, mpz_srcptr);
value rational_from_mpq (struct vm *, mpq_srcptr);
value make_flonum (struct vm *, double);
value make_complex (struct vm *, value real, value imaginary);
void check_result_size (struct vm *, double bits);
double exact_to_double (value);
value number_to_inexact (struct vm *, value);
value number_to_exact (struct vm *, value);
bool is_integer (value);

/* arithmetic.c */
value number_add (struct vm *, value, value);
value number_subtract (struct vm *, value, value);
value number_multiply (struct vm *, value, value);
value number_divide (struct vm *, value, value);
enum order compare_reals (struct vm *, value, value);

/* integers.c */
value number_quotient (struct vm *, value, value);
value number_remainder (struct vm *, value, value);
value number_modulo (struct vm *, value, value);
bool is_odd (struct vm *, value);

/* transcendental.c */
double _Complex number_to_complex (value);
value make_inexact_complex (struct vm *, double _Complex);
value make_polar (struct vm *, value magnitude, value angle);

/* parse.c and format.c */
value parse_number (struct vm *, const uint32_t *chars, size_t length,
                    int radix);
const char *format_number (struct vm *, value number, int radix);

ALWAYS_INLINE double
real_to_double (value x)
{
  return is_fixnum (x)                ? (double)fixnum_of (x)
         : rank_of (x) == RANK_FLONUM ? flonum_of (x)
                                      : exact_to_double (x);
}

ALWAYS_INLINE bool
is_exactly_a_double (value x)
{
  return rank_of (x) == RANK_FLONUM
         || (is_fixnum (x)
             && __builtin_labs (fixnum_of (x)) < (int64_t)1 << 53);
}

/* X must be a number.  */
ALWAYS_INLINE bool
is_exact (value x)
{
  return rank_of (real_part (x)) != RANK_FLONUM;
}

#endif

/* Arithmetic on fixnums and unboxed flonums.  Fixnums are added, subtracted
   and compared with their tags on.  */

#include "vm/steps.h"

typedef value arithmetic (struct vm *, value, value);

/* Have OPERATION do the instruction at PC, whose second operand is a slot or,
   if WIDE, a constant.  */
SLOW
compute (REGISTERS, arithmetic *operation, size_t wide)
{
  save_registers (STATE);
  goto deliver (
      vm, NULL, wide,
      operation (vm, fp[pc->a], wide ? pc->more[0].constant : fp[pc->b]));
}

/* Finish with the flonum RESULT, or let OPERATION box it.  */
STEP
produce_flonum (STEP_REGISTERS, size_t wide, double result,
                arithmetic *operation)
{
  value encoded = encode_flonum (result);
  if (UNLIKELY (!is_unboxed_flonum (encoded)))
    goto compute (STATE, operation, wide);
  goto produce (STEP_STATE, wide, encoded);
}

ALWAYS_INLINE bool
both_fixnums (struct operand_pair o)
{
  return LIKELY (o.wide ? is_fixnum (o.x) : are_fixnums (o.x, o.y));
}

ALWAYS_INLINE bool
both_doubles (struct operand_pair o)
{
  return LIKELY (o.wide ? is_unboxed_flonum (o.x)
                        : are_unboxed_flonums (o.x, o.y));
}

ALWAYS_INLINE double
second_double (struct operand_pair o)
{
  return o.wide ? (double)fixnum_of (o.y) : decode_flonum (o.y);
}

STEP
add (STEP_REGISTERS, struct operand_pair o)
{
  int64_t sum;
  if (both_fixnums (o))
    {
      if (LIKELY (!__builtin_add_overflow ((int64_t)o.x, (int64_t)o.y, &sum)))
        goto produce (STEP_STATE, o.wide, sum);
    }
  else if (both_doubles (o))
    goto produce_flonum (STEP_STATE, o.wide,
                         decode_flonum (o.x) + second_double (o), number_add);
  goto compute (STATE, number_add, o.wide);
}

STEP
subtract (STEP_REGISTERS, struct operand_pair o)
{
  int64_t difference;
  if (both_fixnums (o))
    {
      if (LIKELY (!__builtin_sub_overflow ((int64_t)o.x, (int64_t)o.y,
                                           &difference)))
        goto produce (STEP_STATE, o.wide, difference);
    }
  else if (both_doubles (o))
    goto produce_flonum (STEP_STATE, o.wide,
                         decode_flonum (o.x) - second_double (o),
                         number_subtract);
  goto compute (STATE, number_subtract, o.wide);
}

STEP
multiply (STEP_REGISTERS, struct operand_pair o)
{
  int64_t product;
  if (both_fixnums (o))
    {
      if (LIKELY (!__builtin_mul_overflow ((int64_t)o.x, fixnum_of (o.y),
                                           &product)))
        goto produce (STEP_STATE, o.wide, product);
    }
  else if (both_doubles (o))
    goto produce_flonum (STEP_STATE, o.wide,
                         decode_flonum (o.x) * second_double (o),
                         number_multiply);
  goto compute (STATE, number_multiply, o.wide);
}

STEP
step_add (STEP_REGISTERS)
{
  goto add (STEP_STATE, two_slots (pc, fp));
}

STEP
step_add_k (STEP_REGISTERS)
{
  goto add (STEP_STATE, slot_and_constant (pc, fp));
}

STEP
step_subtract (STEP_REGISTERS)
{
  goto subtract (STEP_STATE, two_slots (pc, fp));
}

STEP
step_subtract_k (STEP_REGISTERS)
{
  goto subtract (STEP_STATE, slot_and_constant (pc, fp));
}

STEP
step_multiply (STEP_REGISTERS)
{
  goto multiply (STEP_STATE, two_slots (pc, fp));
}

STEP
step_multiply_k (STEP_REGISTERS)
{
  goto multiply (STEP_STATE, slot_and_constant (pc, fp));
}

STEP
step_divide (STEP_REGISTERS)
{
  struct operand_pair o = two_slots (pc, fp);
  if (both_doubles (o))
    goto produce_flonum (
        STEP_STATE, 0, decode_flonum (o.x) / second_double (o), number_divide);
  goto compute (STATE, number_divide, 0);
}

/* A positive divisor rules out both errors and overflow.  */
ALWAYS_INLINE bool
divide_simply (struct operand_pair o)
{
  return both_fixnums (o) && LIKELY ((int64_t)o.y > 0);
}

STEP
step_quotient (STEP_REGISTERS)
{
  struct operand_pair o = two_slots (pc, fp);
  if (!divide_simply (o))
    goto compute (STATE, number_quotient, 0);
  goto produce (STEP_STATE, 0, make_fixnum ((int64_t)o.x / (int64_t)o.y));
}

STEP
step_remainder (STEP_REGISTERS)
{
  struct operand_pair o = two_slots (pc, fp);
  if (!divide_simply (o))
    goto compute (STATE, number_remainder, 0);
  goto produce (STEP_STATE, 0, (int64_t)o.x % (int64_t)o.y);
}

STEP
step_modulo (STEP_REGISTERS)
{
  struct operand_pair o = two_slots (pc, fp);
  if (!divide_simply (o))
    goto compute (STATE, number_modulo, 0);
  int64_t remainder = (int64_t)o.x % (int64_t)o.y;
  goto produce (STEP_STATE, 0,
                remainder < 0 ? remainder + o.y : (value)remainder);
}

/* Whether X and Y stand in one of the orders WANTED, which is a constant.  */
#define RELATED(x, y, wanted)                                                 \
  ((wanted) == LESS            ? (x) < (y)                                    \
   : (wanted) == GREATER       ? (x) > (y)                                    \
   : (wanted) == SAME          ? (x) == (y)                                   \
   : (wanted) == (LESS | SAME) ? (x) <= (y)                                   \
                               : (x) >= (y))

STEP
compare (TEST_REGISTERS, struct operand_pair o, int wanted)
{
  if (both_fixnums (o))
    goto decide (STEP_STATE, use, o.wide,
                 RELATED ((int64_t)o.x, (int64_t)o.y, wanted));
  if (both_doubles (o))
    goto decide (STEP_STATE, use, o.wide,
                 RELATED (decode_flonum (o.x), second_double (o), wanted));
  goto out_of_line (STATE);
}

STEP
step_less (TEST_REGISTERS)
{
  goto compare (STEP_STATE, use, two_slots (pc, fp), LESS);
}

STEP
step_less_k (TEST_REGISTERS)
{
  goto compare (STEP_STATE, use, slot_and_constant (pc, fp), LESS);
}

STEP
step_greater (TEST_REGISTERS)
{
  goto compare (STEP_STATE, use, two_slots (pc, fp), GREATER);
}

STEP
step_greater_k (TEST_REGISTERS)
{
  goto compare (STEP_STATE, use, slot_and_constant (pc, fp), GREATER);
}

STEP
step_at_most (TEST_REGISTERS)
{
  goto compare (STEP_STATE, use, two_slots (pc, fp), LESS | SAME);
}

STEP
step_at_most_k (TEST_REGISTERS)
{
  goto compare (STEP_STATE, use, slot_and_constant (pc, fp), LESS | SAME);
}

STEP
step_at_least (TEST_REGISTERS)
{
  goto compare (STEP_STATE, use, two_slots (pc, fp), GREATER | SAME);
}

STEP
step_at_least_k (TEST_REGISTERS)
{
  goto compare (STEP_STATE, use, slot_and_constant (pc, fp), GREATER | SAME);
}

STEP
step_same (TEST_REGISTERS)
{
  goto compare (STEP_STATE, use, two_slots (pc, fp), SAME);
}

STEP
step_same_k (TEST_REGISTERS)
{
  goto compare (STEP_STATE, use, slot_and_constant (pc, fp), SAME);
}

STEP
step_zero (TEST_REGISTERS)
{
  if (UNLIKELY (!is_fixnum (fp[pc->a])))
    goto out_of_line (STATE);
  goto decide (STEP_STATE, use, 0, fp[pc->a] == make_fixnum (0));
}

STEP
has_parity (TEST_REGISTERS, int parity)
{
  if (UNLIKELY (!is_fixnum (fp[pc->a])))
    goto out_of_line (STATE);
  goto decide (STEP_STATE, use, 0, (fixnum_of (fp[pc->a]) & 1) == parity);
}

STEP
step_even (TEST_REGISTERS)
{
  goto has_parity (STEP_STATE, use, 0);
}

STEP
step_odd (TEST_REGISTERS)
{
  goto has_parity (STEP_STATE, use, 1);
}

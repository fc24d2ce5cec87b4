/* Pairs, vectors, strings, records and multiple values.  A step does the
   common case only.  For the rest, errors included, it goes to `out_of_line',
   which calls the primitive that the instruction stands for.  */

#include "vm/steps.h"

STEP
step_is_false (TEST_REGISTERS)
{
  goto decide (STEP_STATE, use, 0, fp[pc->a] == FALSE_VALUE);
}

STEP
step_eq (TEST_REGISTERS)
{
  goto decide (STEP_STATE, use, 0, fp[pc->a] == fp[pc->b]);
}

STEP
step_eq_k (TEST_REGISTERS)
{
  goto decide (STEP_STATE, use, 1, fp[pc->a] == pc->more[0].constant);
}

STEP
step_null (TEST_REGISTERS)
{
  goto decide (STEP_STATE, use, 0, fp[pc->a] == NIL);
}

STEP
step_pair (TEST_REGISTERS)
{
  goto decide (STEP_STATE, use, 0, is_pair (fp[pc->a]));
}

STEP
step_symbol (TEST_REGISTERS)
{
  goto decide (STEP_STATE, use, 0, is_symbol (fp[pc->a]));
}

STEP
step_is_vector (TEST_REGISTERS)
{
  goto decide (STEP_STATE, use, 0, is_vector (fp[pc->a]));
}

STEP
step_eof (TEST_REGISTERS)
{
  goto decide (STEP_STATE, use, 0, fp[pc->a] == END_OF_FILE);
}

STEP
step_eqv (TEST_REGISTERS)
{
  value x = fp[pc->a], y = fp[pc->b];
  if (UNLIKELY (x != y && is_boxed_number (x)))
    goto out_of_line (STATE);
  goto decide (STEP_STATE, use, 0, x == y);
}

SLOW
compare_structures (REGISTERS, enum use use)
{
  if (nursery_is_full (vm, hp))
    goto collect (STATE);
  save_registers (STATE);
  bool answer = is_equal (vm, fp[pc->a], fp[pc->b]);
  hp = vm->hp;
  goto decide (STATE, NULL, use, 0, answer);
}

STEP
step_equal (TEST_REGISTERS)
{
  value x = fp[pc->a], y = fp[pc->b];
  if (x != y && is_pointer (x & y) && !is_symbol (x))
    goto compare_structures (STATE, use);
  goto decide (STEP_STATE, use, 0, x == y);
}

STEP
step_same_char (TEST_REGISTERS)
{
  value x = fp[pc->a], y = fp[pc->b];
  if (UNLIKELY (!is_char (x) || !is_char (y)))
    goto out_of_line (STATE);
  goto decide (STEP_STATE, use, 0, x == y);
}

STEP
step_cons (STEP_REGISTERS)
{
  if (nursery_is_full (vm, hp))
    goto collect (STATE);
  hp[CAR] = fp[pc->a];
  hp[CDR] = fp[pc->b];
  hp += PAIR_WORDS;
  goto produce (STEP_STATE, 0, tag_address (hp - PAIR_WORDS, TAG_PAIR));
}

STEP
take_field (STEP_REGISTERS, value x, enum field field)
{
  if (UNLIKELY (!is_pair (x)))
    goto out_of_line (STATE);
  goto produce (STEP_STATE, 0, pair_fields (x)[field]);
}

STEP
take_fields (STEP_REGISTERS, value x, enum field first, enum field second)
{
  if (UNLIKELY (!is_pair (x)))
    goto out_of_line (STATE);
  goto take_field (STEP_STATE, pair_fields (x)[first], second);
}

STEP
step_car (STEP_REGISTERS)
{
  goto take_field (STEP_STATE, fp[pc->a], CAR);
}

STEP
step_cdr (STEP_REGISTERS)
{
  goto take_field (STEP_STATE, fp[pc->a], CDR);
}

STEP
step_caar (STEP_REGISTERS)
{
  goto take_fields (STEP_STATE, fp[pc->a], CAR, CAR);
}

STEP
step_cadr (STEP_REGISTERS)
{
  goto take_fields (STEP_STATE, fp[pc->a], CDR, CAR);
}

STEP
step_cdar (STEP_REGISTERS)
{
  goto take_fields (STEP_STATE, fp[pc->a], CAR, CDR);
}

STEP
step_cddr (STEP_REGISTERS)
{
  goto take_fields (STEP_STATE, fp[pc->a], CDR, CDR);
}

STEP
step_caddr (STEP_REGISTERS)
{
  if (UNLIKELY (!is_pair (fp[pc->a])))
    goto out_of_line (STATE);
  goto take_fields (STEP_STATE, cdr (fp[pc->a]), CDR, CAR);
}

/* Store X in SLOT, as a procedure that has no useful result.  */
STEP
assign (STEP_REGISTERS, size_t wide, value *slot, value x)
{
  fp[pc->d] = UNSPECIFIED;
  goto mutate (STEP_STATE, wide, slot, x);
}

STEP
set_field (STEP_REGISTERS, enum field field)
{
  if (UNLIKELY (!is_pair (fp[pc->a])))
    goto out_of_line (STATE);
  goto assign (STEP_STATE, 0, &pair_fields (fp[pc->a])[field], fp[pc->b]);
}

STEP
step_set_car (STEP_REGISTERS)
{
  goto set_field (STEP_STATE, CAR);
}

STEP
step_set_cdr (STEP_REGISTERS)
{
  goto set_field (STEP_STATE, CDR);
}

STEP
step_list (STEP_REGISTERS)
{
  if (nursery_is_full (vm, hp))
    goto collect (STATE);
  value list = NIL;
  for (size_t i = pc->a; i-- > 0; hp += PAIR_WORDS)
    list = place_pair (hp, fp[slot_list (pc->more)[i]], list);
  goto produce (STEP_STATE, slot_list_words (pc->a), list);
}

/* Make an object of TYPE from the listed slots.  */
STEP
build_from_slots (STEP_REGISTERS, enum type type, enum tag tag)
{
  if (nursery_is_full (vm, hp))
    goto collect (STATE);
  size_t count = pc->a;
  value *object = hp;
  hp += 1 + count;
  object[0] = make_header (type, count);
  gather (object + 1, fp, pc->more, count);
  goto produce (STEP_STATE, slot_list_words (count),
                tag_address (object, tag));
}

STEP
step_vector (STEP_REGISTERS)
{
  goto build_from_slots (STEP_STATE, TYPE_VECTOR, TAG_VECTOR);
}

STEP
step_vector_length (STEP_REGISTERS)
{
  if (UNLIKELY (!is_vector (fp[pc->a])))
    goto out_of_line (STATE);
  goto produce (STEP_STATE, 0, make_fixnum (vector_length (fp[pc->a])));
}

ALWAYS_INLINE bool
has_item (value vector, value index)
{
  return LIKELY (is_vector (vector)
                 && is_index (index, vector_length (vector)));
}

STEP
take_item (STEP_REGISTERS, struct operand_pair o)
{
  if (!has_item (o.x, o.y))
    goto out_of_line (STATE);
  goto produce (STEP_STATE, o.wide, vector_items (o.x)[fixnum_of (o.y)]);
}

STEP
step_vector_ref (STEP_REGISTERS)
{
  goto take_item (STEP_STATE, two_slots (pc, fp));
}

STEP
step_vector_ref_k (STEP_REGISTERS)
{
  goto take_item (STEP_STATE, slot_and_constant (pc, fp));
}

STEP
step_vector_set (STEP_REGISTERS)
{
  value vector = fp[pc->a], index = fp[pc->b];
  if (!has_item (vector, index))
    goto out_of_line (STATE);
  goto assign (STEP_STATE, 0, &vector_items (vector)[fixnum_of (index)],
               fp[pc->c]);
}

ALWAYS_INLINE bool
has_element (value x, enum type type, value index)
{
  return LIKELY (has_type (x, type) && is_index (index, object_length (x)));
}

STEP
step_string_length (STEP_REGISTERS)
{
  if (UNLIKELY (!is_string (fp[pc->a])))
    goto out_of_line (STATE);
  goto produce (STEP_STATE, 0, make_fixnum (object_length (fp[pc->a])));
}

STEP
step_string_ref (STEP_REGISTERS)
{
  value string = fp[pc->a], index = fp[pc->b];
  if (!has_element (string, TYPE_STRING, index))
    goto out_of_line (STATE);
  goto produce (STEP_STATE, 0,
                make_char (string_chars (string)[fixnum_of (index)]));
}

STEP
step_char_to_integer (STEP_REGISTERS)
{
  if (UNLIKELY (!is_char (fp[pc->a])))
    goto out_of_line (STATE);
  goto produce (STEP_STATE, 0, make_fixnum (char_of (fp[pc->a])));
}

STEP
step_byte_ref (STEP_REGISTERS)
{
  value bytes = fp[pc->a], index = fp[pc->b];
  if (!has_element (bytes, TYPE_BYTEVECTOR, index))
    goto out_of_line (STATE);
  goto produce (STEP_STATE, 0,
                make_fixnum (bytevector_bytes (bytes)[fixnum_of (index)]));
}

STEP
step_byte_set (STEP_REGISTERS)
{
  value bytes = fp[pc->a], index = fp[pc->b], byte = fp[pc->c];
  if (!has_element (bytes, TYPE_BYTEVECTOR, index)
      || UNLIKELY (!is_index (byte, 256)))
    goto out_of_line (STATE);
  bytevector_bytes (bytes)[fixnum_of (index)] = fixnum_of (byte);
  goto produce (STEP_STATE, 0, UNSPECIFIED);
}

STEP
step_values (STEP_REGISTERS)
{
  if (pc->a == 1)
    goto produce (STEP_STATE, 1, fp[slot_list (pc->more)[0]]);
  goto build_from_slots (STEP_STATE, TYPE_VALUES, TAG_OBJECT);
}

STEP
step_value_count (TEST_REGISTERS)
{
  goto decide (STEP_STATE, use, 1,
               make_fixnum (value_count (fp[pc->a])) == pc->more[0].constant);
}

/* The compiler has made sure that there are several values, and enough.  */
STEP
step_value_ref (STEP_REGISTERS)
{
  goto produce (STEP_STATE, 1,
                object_fields (fp[pc->a])[fixnum_of (pc->more[0].constant)]);
}

STEP
step_extent (STEP_REGISTERS)
{
  goto produce (STEP_STATE, 0, vm->roots[ROOT_EXTENT]);
}

STEP
step_set_extent (STEP_REGISTERS)
{
  vm->roots[ROOT_EXTENT] = fp[pc->a];
  goto produce (STEP_STATE, 0, fp[pc->a]);
}

ALWAYS_INLINE value
record_type_at (const struct instruction *pc)
{
  return procedure_of (pc->more[0].constant)->free[RECORD_PROCEDURE_TYPE];
}

STEP
step_record (STEP_REGISTERS)
{
  goto build (STEP_STATE, TYPE_RECORD, TAG_OBJECT, record_type_at (pc));
}

STEP
step_is_record (TEST_REGISTERS)
{
  goto decide (STEP_STATE, use, 1,
               is_record_of (fp[pc->a], record_type_at (pc)));
}

STEP
step_record_ref (STEP_REGISTERS)
{
  if (UNLIKELY (!is_record_of (fp[pc->a], record_type_at (pc))))
    goto out_of_line (STATE);
  goto produce (STEP_STATE, 1, record_of (fp[pc->a])->fields[pc->b]);
}

STEP
step_record_set (STEP_REGISTERS)
{
  if (UNLIKELY (!is_record_of (fp[pc->a], record_type_at (pc))))
    goto out_of_line (STATE);
  goto assign (STEP_STATE, 1, &record_of (fp[pc->a])->fields[pc->c],
               fp[pc->b]);
}

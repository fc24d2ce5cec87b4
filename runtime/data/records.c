/* Records.  A record type's procedures are primitives that carry the type, a
   field's index and their own name as free variables, which lets the compiler
   recognise and inline them.  */

#include "core/objects.h"

static const value *
own_data (const struct vm *vm)
{
  return procedure_of (vm->roots[ROOT_CALLEE])->free;
}

/* The field of RECORD that the running accessor or modifier is for.  */
static value *
own_field (struct vm *vm, value record)
{
  value type = own_data (vm)[RECORD_PROCEDURE_TYPE];
  if (!is_record_of (record, type))
    fail_as (vm, "error", own_data (vm)[RECORD_PROCEDURE_NAME],
             "not a record of type",
             LIST (vm, record_type_name (type), record));
  return &record_of (record)
              ->fields[fixnum_of (own_data (vm)[RECORD_PROCEDURE_FIELD])];
}

/* A constructor's index is the number of fields.  */
PRIMITIVE (record_constructor, "%record-constructor", 0, ANY)
{
  value expected = own_data (vm)[RECORD_PROCEDURE_FIELD];
  if (make_fixnum (argc) != expected)
    fail_arity (vm, vm->roots[ROOT_CALLEE], argc, fixnum_of (expected),
                fixnum_of (expected));
  struct record *record = (struct record *)allocate (vm, 2 + argc);
  record->header = make_header (TYPE_RECORD, 1 + argc);
  record->type = own_data (vm)[RECORD_PROCEDURE_TYPE];
  copy_words (record->fields, args, argc);
  return tag_address (record, TAG_OBJECT);
}

PRIMITIVE (record_predicate, "%record-predicate", 1, 1)
{
  return make_boolean (
      is_record_of (args[0], own_data (vm)[RECORD_PROCEDURE_TYPE]));
}

PRIMITIVE (record_accessor, "%record-accessor", 1, 1)
{
  return *own_field (vm, args[0]);
}

PRIMITIVE (record_modifier, "%record-modifier", 2, 2)
{
  store (vm, own_field (vm, args[0]), args[1]);
  return UNSPECIFIED;
}

/* (%make-record-type name field-names) */
PRIMITIVE (make_record_type, "%make-record-type", 2, 2)
{
  return make_object (vm, TYPE_RECORD_TYPE, args, 2);
}

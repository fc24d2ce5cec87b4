/* Bytevectors.  */

#include "data/sequences.h"

PRIMITIVE (is_bytevector, "bytevector?", 1, 1)
{
  return make_boolean (has_type (args[0], TYPE_BYTEVECTOR));
}

PRIMITIVE (make_bytevector, "make-bytevector", 1, 2)
{
  return make (vm, args, argc, BYTES);
}

PRIMITIVE (bytevector, "bytevector", 0, ANY)
{
  return of_arguments (vm, args, argc, BYTES);
}

PRIMITIVE (bytevector_length, "bytevector-length", 1, 1)
{
  return length (vm, args, BYTES);
}

PRIMITIVE (bytevector_ref, "bytevector-u8-ref", 2, 2)
{
  return ref (vm, args, BYTES);
}

PRIMITIVE (bytevector_set, "bytevector-u8-set!", 3, 3)
{
  return set (vm, args, BYTES);
}

PRIMITIVE (bytevector_copy, "bytevector-copy", 1, 3)
{
  return copy (vm, args, argc, BYTES);
}

PRIMITIVE (bytevector_copy_into, "bytevector-copy!", 3, 5)
{
  return copy_into (vm, args, argc, BYTES);
}

PRIMITIVE (bytevector_append, "bytevector-append", 0, ANY)
{
  return append (vm, args, argc, BYTES);
}

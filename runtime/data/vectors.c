/* Vectors.  */

#include "data/sequences.h"

PRIMITIVE (is_vector, "vector?", 1, 1)
{
  return make_boolean (is_vector (args[0]));
}

PRIMITIVE (make_vector, "make-vector", 1, 2)
{
  return make_vector (vm, check_size (vm, args[0]),
                      argc > 1 ? args[1] : make_fixnum (0));
}

PRIMITIVE (list_to_vector, "list->vector", 1, 1)
{
  return list_to_vector (vm, args[0]);
}

PRIMITIVE (vector, "vector", 0, ANY)
{
  return of_arguments (vm, args, argc, VECTOR);
}

PRIMITIVE (vector_length, "vector-length", 1, 1)
{
  return length (vm, args, VECTOR);
}

PRIMITIVE (vector_ref, "vector-ref", 2, 2) { return ref (vm, args, VECTOR); }

PRIMITIVE (vector_set, "vector-set!", 3, 3) { return set (vm, args, VECTOR); }

PRIMITIVE (vector_copy, "vector-copy", 1, 3)
{
  return copy (vm, args, argc, VECTOR);
}

PRIMITIVE (vector_copy_into, "vector-copy!", 3, 5)
{
  return copy_into (vm, args, argc, VECTOR);
}

PRIMITIVE (vector_fill, "vector-fill!", 2, 4)
{
  return fill (vm, args, argc, VECTOR);
}

PRIMITIVE (vector_append, "vector-append", 0, ANY)
{
  return append (vm, args, argc, VECTOR);
}

PRIMITIVE (vector_to_list, "vector->list", 1, 3)
{
  return to_list (vm, args, argc, VECTOR);
}

PRIMITIVE (string_to_vector, "string->vector", 1, 3)
{
  return convert (vm, args, argc, VECTOR);
}

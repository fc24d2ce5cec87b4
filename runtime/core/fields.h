/* The fields of each kind of object.  Numbers, ports, tables and continuations
   are described beside the code that works on them.  */

#ifndef SCHEME_FIELDS_H
#define SCHEME_FIELDS_H

#include "core/value.h"

enum field
{
  CAR,
  CDR,
  PAIR_WORDS
};

ALWAYS_INLINE bool
is_pair (value x)
{
  return has_tag (x, TAG_PAIR);
}

ALWAYS_INLINE value *
pair_fields (value x)
{
  return (value *)(x - TAG_PAIR);
}

ALWAYS_INLINE value
car (value x)
{
  return pair_fields (x)[CAR];
}

ALWAYS_INLINE value
cdr (value x)
{
  return pair_fields (x)[CDR];
}

ALWAYS_INLINE bool
is_vector (value x)
{
  return has_tag (x, TAG_VECTOR);
}

ALWAYS_INLINE value *
vector_items (value x)
{
  return (value *)(x - TAG_VECTOR) + 1;
}

ALWAYS_INLINE size_t
vector_length (value x)
{
  return header_length (vector_items (x)[-1]);
}

ALWAYS_INLINE void *
object_of (value x)
{
  return (void *)(x - TAG_OBJECT);
}

ALWAYS_INLINE value *
object_fields (value x)
{
  return (value *)object_of (x) + 1;
}

ALWAYS_INLINE size_t
object_length (value x)
{
  return header_length (object_fields (x)[-1]);
}

ALWAYS_INLINE bool
has_type (value x, enum type type)
{
  return has_tag (x, TAG_OBJECT)
         && (uint16_t)object_fields (x)[-1] == make_header (type, 0);
}

ALWAYS_INLINE bool
is_string (value x)
{
  return has_type (x, TYPE_STRING);
}

ALWAYS_INLINE uint32_t *
string_chars (value x)
{
  return (uint32_t *)object_fields (x);
}

ALWAYS_INLINE uint8_t *
bytevector_bytes (value x)
{
  return (uint8_t *)object_fields (x);
}

struct symbol
{
  value header;
  uint64_t hash;
  uint32_t chars[];
};

ALWAYS_INLINE bool
is_symbol (value x)
{
  return has_type (x, TYPE_SYMBOL);
}

ALWAYS_INLINE struct symbol *
symbol_of (value x)
{
  return object_of (x);
}

/* Several values, or none, travel as one object.  */
ALWAYS_INLINE size_t
value_count (value x)
{
  return has_type (x, TYPE_VALUES) ? object_length (x) : 1;
}

/* Closures, primitives and continuations all start like this.  */
struct procedure
{
  value header;
  struct code *code;
  value free[];
};

ALWAYS_INLINE bool
is_procedure (value x)
{
  return has_tag (x, TAG_PROCEDURE);
}

ALWAYS_INLINE struct procedure *
procedure_of (value x)
{
  return (struct procedure *)(x - TAG_PROCEDURE);
}

ALWAYS_INLINE size_t
free_count (value procedure)
{
  return header_length (procedure_of (procedure)->header) - 1;
}

/* A global variable.  */
struct cell
{
  value header;
  value contents;
  value name;
  value state; /* An enum cell_state, as a fixnum.  */
  value home;  /* The environment that may assign it.  */
};

enum cell_state
{
  CELL_STEADY,  /* The compiler may inline its contents.  */
  CELL_INLINED, /* Some code depends on its contents.  */
  CELL_CHANGING /* Known to be assigned: not to be inlined.  */
};

ALWAYS_INLINE struct cell *
cell_of (value x)
{
  return object_of (x);
}

struct record
{
  value header;
  value type;
  value fields[];
};

struct record_type
{
  value header;
  value name;
  value field_names;
};

ALWAYS_INLINE struct record *
record_of (value x)
{
  return object_of (x);
}

ALWAYS_INLINE value
record_type_name (value type)
{
  return ((struct record_type *)object_of (type))->name;
}

ALWAYS_INLINE bool
is_record_of (value x, value type)
{
  return has_type (x, TYPE_RECORD) && record_of (x)->type == type;
}

/* The free variables of a record's constructor, predicate, accessors and
   modifiers.  */
enum
{
  RECORD_PROCEDURE_TYPE,
  RECORD_PROCEDURE_FIELD,
  RECORD_PROCEDURE_NAME
};

#endif

/* How a Scheme value is held in a machine word.

   The low bits of a word say what it is:

     000  fixnum, 61 bits         001  pair: two words, no header
     100  character or constant   011  procedure
     x10  flonum, unboxed         101  any other object
                                  111  vector

   So a word is a pointer exactly when it is odd, and an aligned C address
   passes for a fixnum.  Every object but a pair starts with a header word,
   which no value resembles: the heap can be read from end to end.  */

#ifndef SCHEME_VALUE_H
#define SCHEME_VALUE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef uint64_t value;

_Static_assert(sizeof (void *) == sizeof (value),
               "a value must hold a pointer exactly");

#define LIKELY(condition) __builtin_expect (!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect (!!(condition), 0)
#define ALWAYS_INLINE static inline __attribute__ ((always_inline))
#define COUNT_OF(array) (sizeof (array) / sizeof *(array))

enum tag
{
  TAG_PAIR = 1,
  TAG_FLONUM = 2,
  TAG_PROCEDURE = 3,
  TAG_OBJECT = 5,
  TAG_VECTOR = 7,
  TAG_MASK = 7,
  TAG_CHAR = 0x0c,
  TAG_HEADER = 0x14
};

#define FALSE_VALUE ((value)0x004)
#define TRUE_VALUE ((value)0x104)
#define NIL ((value)0x204)
#define UNSPECIFIED ((value)0x304)
#define END_OF_FILE ((value)0x404)
/* Held by a variable that has no value yet.  */
#define UNBOUND ((value)0x504)
/* Never seen by a program: marks moved pairs and vacant entries.  */
#define NO_VALUE ((value)0x604)

#define FIXNUM_MAX (((int64_t)1 << 60) - 1)
#define FIXNUM_MIN (-FIXNUM_MAX - 1)

/* The types up to TYPE_LAST_TRACED consist of values alone.  */
enum type
{
  TYPE_VECTOR,
  TYPE_PROCEDURE,
  TYPE_CONTINUATION,
  TYPE_RECORD,
  TYPE_RECORD_TYPE,
  TYPE_BOX,
  TYPE_CELL,
  TYPE_VALUES,
  TYPE_RATIO,
  TYPE_COMPLEX,
  TYPE_TABLE,
  TYPE_LAST_TRACED = TYPE_TABLE,
  TYPE_PORT,
  TYPE_FLONUM,
  TYPE_POSITIVE_BIGNUM,
  TYPE_NEGATIVE_BIGNUM,
  TYPE_STRING,
  TYPE_SYMBOL,
  TYPE_BYTEVECTOR
};

/* Immediate values.  */

ALWAYS_INLINE bool
is_fixnum (value x)
{
  return (x & TAG_MASK) == 0;
}

ALWAYS_INLINE bool
are_fixnums (value x, value y)
{
  return is_fixnum (x | y);
}

ALWAYS_INLINE bool
fits_fixnum (int64_t n)
{
  return n >= FIXNUM_MIN && n <= FIXNUM_MAX;
}

ALWAYS_INLINE value
make_fixnum (int64_t n)
{
  return (value)n << 3;
}

ALWAYS_INLINE int64_t
fixnum_of (value x)
{
  return (int64_t)x >> 3;
}

ALWAYS_INLINE value
make_boolean (bool b)
{
  return b ? TRUE_VALUE : FALSE_VALUE;
}

ALWAYS_INLINE bool
is_char (value x)
{
  return (uint8_t)x == TAG_CHAR;
}

ALWAYS_INLINE bool
is_scalar_value (uint64_t c)
{
  return c < 0xd800 || (c > 0xdfff && c <= 0x10ffff);
}

ALWAYS_INLINE value
make_char (uint32_t c)
{
  return (value)c << 8 | TAG_CHAR;
}

ALWAYS_INLINE uint32_t
char_of (value x)
{
  return x >> 8;
}

/* Adding this bias gives two exponent bits the pattern TAG_FLONUM for zero,
   the infinities, NaN and all magnitudes from 2^-127 to 2^129.  A rotation
   then brings those bits to the bottom.  Other doubles are boxed.  */
#define FLONUM_BIAS (((value)1 << 59) + ((value)TAG_FLONUM << 60))

ALWAYS_INLINE bool
is_unboxed_flonum (value x)
{
  return ((x - TAG_FLONUM) & 3) == 0;
}

ALWAYS_INLINE bool
are_unboxed_flonums (value x, value y)
{
  return (((x - TAG_FLONUM) | (y - TAG_FLONUM)) & 3) == 0;
}

/* The result is a value only if it satisfies is_unboxed_flonum.  */
ALWAYS_INLINE value
encode_flonum (double d)
{
  value bits;
  memcpy (&bits, &d, sizeof bits);
  bits += FLONUM_BIAS;
  return bits << 4 | bits >> 60;
}

ALWAYS_INLINE double
decode_flonum (value x)
{
  value bits = (x >> 4 | x << 60) - FLONUM_BIAS;
  double d;
  memcpy (&d, &bits, sizeof d);
  return d;
}

/* Pointers and headers.  */

ALWAYS_INLINE bool
is_pointer (value x)
{
  return x & 1;
}

ALWAYS_INLINE bool
has_tag (value x, enum tag tag)
{
  return ((x - tag) & TAG_MASK) == 0;
}

ALWAYS_INLINE value *
address_of (value x)
{
  return (value *)(x & ~(value)TAG_MASK);
}

ALWAYS_INLINE value
tag_address (const void *address, enum tag tag)
{
  return (value)address + tag;
}

/* LENGTH counts characters in a string or symbol, bytes in a bytevector, and
   otherwise the words after the header.  */
ALWAYS_INLINE value
make_header (enum type type, size_t length)
{
  return (value)length << 16 | type << 8 | TAG_HEADER;
}

ALWAYS_INLINE bool
is_header (value word)
{
  return (uint8_t)word == TAG_HEADER;
}

ALWAYS_INLINE enum type
header_type (value header)
{
  return (uint8_t)(header >> 8);
}

ALWAYS_INLINE size_t
header_length (value header)
{
  return header >> 16;
}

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

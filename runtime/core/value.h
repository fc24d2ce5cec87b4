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

#endif

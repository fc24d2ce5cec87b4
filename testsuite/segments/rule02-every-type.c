/* Values of every class swap places while they move between the registers and
   the stack.  */
/* { dg-do run } */
/* { dg-options "-Wno-psabi" } */
/* { dg-options "-Wno-psabi -msse2" { target i386 } } */
/* { dg-options "-w" { target !gcc5 } } */

#include "check.h"

static int finished;

/* Define the test NAME, which carries the two values given last.  SAME
   compares A with B.  */
#define CARRY(name, type, same, ...)                                          \
  static type name##_values[2] = { __VA_ARGS__ };                             \
  static int name##_is (type a, int index)                                    \
  {                                                                           \
    type b = name##_values[index];                                            \
    return same;                                                              \
  }                                                                           \
  static __code name##_early (type, type, int);                               \
  static OPAQUE __code name##_late (int left, WIDE_PARAMETERS, type x,        \
                                    char gap, type y)                         \
  {                                                                           \
    CHECK_WIDE ();                                                            \
    CHECK_EQ (gap, 'g');                                                      \
    goto name##_early (y, x, left - 1);                                       \
  }                                                                           \
  static OPAQUE __code name##_early (type x, type y, int left)                \
  {                                                                           \
    CHECK (name##_is (x, left % 2) && name##_is (y, 1 - left % 2));           \
    if (left > 0)                                                             \
      goto name##_late (left, WIDE_VALUES, x, 'g', y);                        \
    finished++;                                                               \
  }

#define RUN(name) name##_early (name##_values[0], name##_values[1], 4)
#define SAME_BYTES (memcmp (&a, &b, sizeof a) == 0)

typedef int int4 __attribute__ ((vector_size (16)));
typedef float float8 __attribute__ ((vector_size (32)));
struct bytes
{
  char byte[3];
};
struct floats
{
  float x, y, z;
};
struct mixed
{
  char tag;
  double real;
};
struct nested
{
  struct
  {
    short low, high;
  } part[2];
  float real;
  void *pointer;
};
struct words
{
  long a, b, c, d, e, f;
};
struct bits
{
  unsigned low : 3;
  int middle : 11;
  unsigned long long high : 40;
};
struct packed
{
  char tag;
  long long value;
} __attribute__ ((packed));
struct aligned
{
  long value;
} __attribute__ ((aligned (64)));
struct extended
{
  long double real;
};
struct large
{
  char text[201];
};
struct empty
{
};
union number
{
  double real;
  long long bits;
};

CARRY (boolean, _Bool, a == b, 1, 0)
CARRY (byte, signed char, a == b, -128, 127)
CARRY (half, unsigned short, a == b, 65535, 1)
CARRY (quad, long long, a == b, -0x123456789abcdefLL, 1LL << 62)
CARRY (single, float, a == b, 1.5f, -0.25f)
CARRY (extended, long double, a == b, 1.0L / 3, -1e300L)
CARRY (complex_single, _Complex float, a == b, 1 + 2.0fi, 3 - 4.0fi)
CARRY (complex_double, _Complex double, a == b, 1 + 2.0i, 3 - 4.0i)
CARRY (complex_extended, _Complex long double, a == b, 1 + 2.0Li, 3 - 4.0Li)
CARRY (vector, int4, SAME_BYTES, { 1, 2, 3, 4 }, { 5, 6, 7, 8 })
CARRY (long_vector, float8, SAME_BYTES, { 1, 2, 3, 4, 5, 6, 7, 8 }, { 9 })
CARRY (bytes, struct bytes, SAME_BYTES, { "ab" }, { "cd" })
CARRY (floats, struct floats, SAME_BYTES, { 1, 2, 3 }, { 4, 5, 6 })
CARRY (mixed, struct mixed, a.tag == b.tag && a.real == b.real, { 1, 2.5 },
       { 3, 4.5 })
CARRY (nested, struct nested,
       a.part[0].low == b.part[0].low && a.part[1].high == b.part[1].high
           && a.real == b.real && a.pointer == b.pointer,
       { { { 1, 2 }, { 3, -4 } }, 5, events },
       { { { -6, 7 }, { 8, 9 } }, 10, NULL })
CARRY (words, struct words, SAME_BYTES, { 1, 2, 3, 4, 5, 6 },
       { 7, 8, 9, 10, 11, 12 })
CARRY (bits, struct bits,
       a.low == b.low && a.middle == b.middle && a.high == b.high,
       { 5, -1000, 1ULL << 39 }, { 2, 1000, 1 })
CARRY (packed, struct packed, SAME_BYTES, { 1, -2 }, { 3, 1LL << 60 })
CARRY (aligned, struct aligned, a.value == b.value, { 1 }, { 2 })
CARRY (wrapped, struct extended, a.real == b.real, { 1.0L / 3 }, { 2 })
CARRY (large, struct large, SAME_BYTES, { { 1, [200] = 2 } },
       { { 3, [100] = 4, [200] = 5 } })
CARRY (empty, struct empty, sizeof a == sizeof b, {}, {})
CARRY (number, union number, a.bits == b.bits, { 1.5 },
       { .bits = 0x7ff0000000000001LL })
#ifdef __SIZEOF_INT128__
CARRY (widest, __int128, a == b, (__int128)5 << 100, -7)
#else
CARRY (widest, unsigned long long, a == b, -1ULL, 7)
#endif

int
main (void)
{
  RUN (boolean);
  RUN (byte);
  RUN (half);
  RUN (quad);
  RUN (widest);
  RUN (single);
  RUN (extended);
  RUN (complex_single);
  RUN (complex_double);
  RUN (complex_extended);
  RUN (vector);
  RUN (long_vector);
  RUN (bytes);
  RUN (floats);
  RUN (mixed);
  RUN (nested);
  RUN (words);
  RUN (bits);
  RUN (packed);
  RUN (aligned);
  RUN (wrapped);
  RUN (large);
  RUN (empty);
  RUN (number);
  CHECK_EQ (finished, 24);
  return passed ();
}

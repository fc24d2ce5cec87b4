/* Any result type comes back, from the running chain and from deeper ones.  */
/* { dg-do run } */
/* { dg-options "-Wno-psabi" } */
/* { dg-options "-Wno-psabi -msse2" { target i386 } } */

#include "check.h"

#define RETURNS(name, type)                                                   \
  static OPAQUE __code name##_gives (int depth, type value,                   \
                                     __code (*ret) (type, void *), void *env) \
  {                                                                           \
    if (depth > 0)                                                            \
      name##_gives (depth - 1, value, ret, env);                              \
    goto ret (value, env);                                                    \
  }                                                                           \
  static OPAQUE type name (int depth, type value)                             \
  {                                                                           \
    goto name##_gives (depth, value, __return, __environment);                \
  }

typedef int int4 __attribute__ ((vector_size (16)));
typedef int (*function) (void);
struct mixed
{
  float real;
  char tag;
  long word;
};
struct large
{
  long word[40];
};
struct aligned
{
  int value;
} __attribute__ ((aligned (64)));
union either
{
  double real;
  char text[12];
};

RETURNS (byte, signed char)
RETURNS (quad, long long)
RETURNS (pointer, function)
RETURNS (single, float)
RETURNS (extended, long double)
RETURNS (both, _Complex double)
RETURNS (vector, int4)
RETURNS (mixed, struct mixed)
RETURNS (large, struct large)
RETURNS (aligned, struct aligned)
RETURNS (either, union either)

int
main (void)
{
  volatile long double third = 1.0L / 3;

  for (int depth = 0; depth < 10; depth++)
    {
      int4 sent = { 1, 2, 3, depth }, received = vector (depth, sent);
      struct mixed three = mixed (depth, (struct mixed){ 1.5f, 't', -9 });
      struct large big = large (depth, (struct large){ { 1, [39] = 2 } });
      CHECK_EQ (byte (depth, -100), -100);
      CHECK (quad (depth, -(1LL << 50)) == -(1LL << 50));
      CHECK (pointer (depth, passed) == passed);
      CHECK (single (depth, 0.75f) == 0.75f);
      CHECK (extended (depth, third) == third);
      CHECK (both (depth, 1 + 2.0i) == 1 + 2.0i);
      CHECK (memcmp (&sent, &received, sizeof sent) == 0);
      CHECK (three.real == 1.5f && three.tag == 't' && three.word == -9);
      CHECK (big.word[0] == 1 && big.word[20] == 0 && big.word[39] == 2);
      CHECK_EQ (aligned (depth, (struct aligned){ 64 }).value, 64);
      CHECK_EQ (
          either (depth, (union either){ .text = "0123456789x" }).text[10],
          'x');
    }
  return passed ();
}

/* What the test programs share.  */

#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Enough gotos that losing one word of stack to each would be noticed.  */
#ifndef STEPS
#define STEPS 100000
#endif

/* GCC may still clone such a function, and learn from its body.  */
#define NOT_INLINED __attribute__ ((noinline))

#if __GNUC__ >= 8
#define NEVER_INLINE __attribute__ ((noipa))
#else
#define NEVER_INLINE __attribute__ ((noinline, noclone))
#endif

/* Keeps a function apart, so that arguments really travel.  One variant of
   each test defines it away, to see what the optimizers do.  */
#ifndef OPAQUE
#define OPAQUE NEVER_INLINE
#endif

#define HELPER static __attribute__ ((unused))
#define CLEANUP(function) __attribute__ ((cleanup (function)))

#define CHECK(condition) check (!!(condition), #condition, __LINE__)
#define CHECK_EQ(actual, expected)                                            \
  check_eq (actual, expected, #actual, __LINE__)
#define CHECK_TYPE(expression, type)                                          \
  CHECK (__builtin_types_compatible_p (__typeof__ (expression), type))
#define UNREACHED() check (0, "this line is not reached", __LINE__)

/* Check that the events noted since the last such check are EXPECTED.  */
#define CHECK_EVENTS(expected) check_events (expected, __LINE__)

/* Check that the stack is about as deep as on the first visit to this line. */
#define CHECK_STACK_FLAT()                                                    \
  do                                                                          \
    {                                                                         \
      static char *first_depth;                                               \
      check_stack (&first_depth, __LINE__);                                   \
    }                                                                         \
  while (0)

HELPER void
check (int holds, const char *text, int line)
{
  if (holds)
    return;
  fprintf (stderr, "line %d: false: %s\n", line, text);
  abort ();
}

HELPER void
check_eq (long actual, long expected, const char *text, int line)
{
  if (actual == expected)
    return;
  fprintf (stderr, "line %d: %s is %ld, not %ld\n", line, text, actual,
           expected);
  abort ();
}

HELPER char events[256];

HELPER NEVER_INLINE void
note (int event)
{
  size_t count = strlen (events);
  CHECK (count + 1 < sizeof events);
  events[count] = event;
  events[count + 1] = '\0';
}

/* A cleanup that notes the variable's value.  */
HELPER void
note_char (char *event)
{
  note (*event);
}

HELPER NEVER_INLINE void
check_events (const char *expected, int line)
{
  if (strcmp (events, expected) != 0)
    {
      fprintf (stderr, "line %d: events \"%s\", not \"%s\"\n", line, events,
               expected);
      abort ();
    }
  events[0] = '\0';
}

HELPER NEVER_INLINE char *
stack_pointer (void)
{
  char *frame = __builtin_frame_address (0);
  __asm__ volatile("" : "+r"(frame));
  return frame;
}

/* The slack allows for copies of a segment in frames of different sizes.  */
HELPER NEVER_INLINE void
check_stack (char **first_depth, int line)
{
  char *depth = stack_pointer ();
  if (!*first_depth)
    *first_depth = depth;
  check (labs (depth - *first_depth) < 65536, "the stack is flat", line);
}

/* Return VALUE, which the optimizers then cannot know.  */
HELPER NEVER_INLINE long
hide (long value)
{
  __asm__ volatile("" : "+r"(value));
  return value;
}

/* Make the optimizers assume that *OBJECT is read and written.  */
HELPER NEVER_INLINE void
lend (void *object)
{
  __asm__ volatile("" : : "r"(object) : "memory");
}

/* Overwrite whatever is dead on the stack.  */
HELPER NEVER_INLINE void
scribble (void)
{
  char junk[4096];
  memset (junk, 0x5a, sizeof junk);
  lend (junk);
}

/* Call FUNCTION while every register that C preserves holds a live value.  */
HELPER NEVER_INLINE void
check_registers_survive (void (*function) (void))
{
  long a = hide (1), b = hide (2), c = hide (3), d = hide (4), e = hide (5);
  long f = hide (6), g = hide (7), h = hide (8), i = hide (9), j = hide (10);
  volatile double seed = 0.5;
  double p = seed, q = seed + 1, r = seed + 2, s = seed + 3;
  double t = seed + 4, u = seed + 5, v = seed + 6, w = seed + 7;
  function ();
  CHECK (a == 1 && b == 2 && c == 3 && d == 4 && e == 5);
  CHECK (f == 6 && g == 7 && h == 8 && i == 9 && j == 10);
  CHECK (p == 0.5 && q == 1.5 && r == 2.5 && s == 3.5);
  CHECK (t == 4.5 && u == 5.5 && v == 6.5 && w == 7.5);
}

/* More integer parameters than any convention has registers.  */
#define WIDE_PARAMETERS                                                       \
  long a, long b, long c, long d, long e, long f, long g, long h, long i,     \
      long j, long k, long l, long m, long n
#define WIDE_NAMES a, b, c, d, e, f, g, h, i, j, k, l, m, n
#define WIDE_VALUES                                                           \
  101L, 102L, 103L, 104L, 105L, 106L, 107L, 108L, 109L, 110L, 111L, 112L,     \
      113L, 114L
#define CHECK_WIDE()                                                          \
  CHECK (a == 101 && b == 102 && c == 103 && d == 104 && e == 105 && f == 106 \
         && g == 107 && h == 108 && i == 109 && j == 110 && k == 111          \
         && l == 112 && m == 113 && n == 114)

/* What main returns when it has got to its end.  */
HELPER int
passed (void)
{
  puts ("passed");
  return 0;
}

#endif

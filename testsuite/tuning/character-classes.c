/* A segment that looks a character up in a table must sort every byte as the
   tests would have.  The same tests in a C function are left alone.  */
/* { dg-do run } */
/* { dg-options "-Wno-clobbered" } */

#include "check.h"

#include <setjmp.h>

#define LETTER(c) (((c) | 32) >= 'a' && ((c) | 32) <= 'z')
#define DIGIT(c) ((c) >= '0' && (c) <= '9')

static long result;

static NEVER_INLINE void
report (long value)
{
  result = result * 3 + value;
}

#define COMPARE(name, type, ...)                                              \
  static NEVER_INLINE __code name##_segment (const type *p, long n)           \
  {                                                                           \
    __VA_ARGS__                                                               \
  }                                                                           \
  static NEVER_INLINE void name##_function (const type *p, long n)            \
  {                                                                           \
    __VA_ARGS__                                                               \
  }                                                                           \
  static void name (void)                                                     \
  {                                                                           \
    int value;                                                                \
    for (value = -128; value < 256; value++)                                  \
      {                                                                       \
        const type text[] = { value, 'a', 255 - value, 0 };                   \
        long expected;                                                        \
        result = 0;                                                           \
        name##_function (text, value % 3);                                    \
        expected = result;                                                    \
        result = 0;                                                           \
        name##_segment (text, value % 3);                                     \
        CHECK_EQ (result, expected);                                          \
      }                                                                       \
  }

/* clang-format off */
COMPARE (names, unsigned char,
  while (LETTER (*p) || DIGIT (*p) || *p == '_')
    p++, n += *p;
  report (n);)

COMPARE (signed_names, signed char,
  if (*p < -100 || LETTER (*p) || *p == -1 || DIGIT (*p))
    report (n + 1);)

COMPARE (brackets, unsigned char,
  switch (*p)
    {
    case '(': case '[': case 200: report (1); break;
    case ')': case '}': report (n); report (2); break;
    case 0: return;
    }
  report (5);)

/* The routes end in one place, but with different values.  */
COMPARE (digits, char,
  long digit = -1;
  if (DIGIT (*p))
    digit = *p - '0';
  else if (*p >= 'a' && *p <= 'f')
    digit = *p - 'a' + 10;
  else if (*p >= 'A' && *p <= 'F')
    digit = n;
  report (digit);)

COMPARE (effects, unsigned char,
  if (LETTER (*p) || (result++, DIGIT (*p)) || (report (9), *p == ' '))
    report (n);)

COMPARE (other_values, unsigned char,
  if (LETTER (*p) || n == 1 || DIGIT (*p) || DIGIT (p[2]) || *p == ' ')
    report (7);)

COMPARE (quotients, unsigned char,
  if (LETTER (*p) || *p == '0' || 1000 / (*p - '0') > 150 || *p % 7 == 4)
    report (8);)
/* clang-format on */

/* The byte that is tested has been overwritten, and lives across a setjmp.  */
static NEVER_INLINE __code
tests_old_byte (const unsigned char *p, unsigned char c)
{
  static jmp_buf again;
  int old;
  if (setjmp (again))
    goto report (c);
  note ('a');
  old = c;
  c = *p;
  if ((old >= 'a' && old <= 'z') || DIGIT (old) || old == '_')
    note ('b');
  goto report (c);
}

int
main (void)
{
  names ();
  signed_names ();
  brackets ();
  digits ();
  effects ();
  other_values ();
  quotients ();
  tests_old_byte ((const unsigned char *)"?", '7');
  CHECK_EVENTS ("ab");
  return passed ();
}

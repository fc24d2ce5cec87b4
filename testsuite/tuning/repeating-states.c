/* A state that fills several places of its table is made to loop.  It must
   still go wherever the table says at the time, with its locals dead.  */
/* { dg-do run } */

#include "check.h"

typedef __code (*state) (const char *, long, long);

static state table[128];
static long result;

static __code
finish (const char *p, long a, long b)
{
  result = 1000 * a + b;
}

static __code
swaps (const char *p, long a, long b)
{
  goto table[(int)p[1]](p + 1, b, a + 1);
}

static __code
retires (const char *p, long a, long b)
{
  char event CLEANUP (note_char) = *p;
  table['y'] = finish;
  goto table[(int)p[1]](p + 1, a, b);
}

static __code
allocates (const char *p, long left, long b)
{
  char *scratch = __builtin_alloca (hide (256));
  memset (scratch, 0, 256);
  CHECK_STACK_FLAT ();
  goto table[left ? 'A' + left % 2 : 0](p, left - 1, b + hide (scratch[9]));
}

static __code
nests (const char *p, long a, long b)
{
  table[(int)p[1]](p + 1, a + 1, b);
  note (*p);
}

int
main (void)
{
  int c;
  for (c = 'a'; c <= 'z'; c++)
    table[c] = c < 'x' ? swaps : retires;
  table['A'] = allocates;
  table['B'] = allocates;
  table['1'] = nests;
  table['2'] = nests;
  table[0] = finish;

  swaps ("abc", 10, 20);
  CHECK_EQ (result, 21012);
  retires ("xzyz", 1, 2);
  CHECK_EVENTS ("xz");
  CHECK_EQ (result, 1002);
  allocates ("", STEPS, 5);
  CHECK_EQ (result, -995);
  nests ("122", 0, 0);
  CHECK_EVENTS ("221");
  CHECK_EQ (result, 3000);
  return passed ();
}

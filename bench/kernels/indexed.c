/* The state holds a short array, and each step indexes it by numbers that are
   known only then.  */

#include "kernel.h"

struct machine
{
  const struct step *step;
  long count;
  word cells[8];
};

struct step
{
  __code (*run) (struct machine);
  int to, from;
};

static __code
add (struct machine m)
{
  m.cells[m.step->to] += m.cells[m.step->from] ^ m.count;
  m.step++;
  goto m.step->run (m);
}

static __code
repeat (struct machine m)
{
  if (--m.count == 0)
    {
      print_word (m.cells[0]);
      return;
    }
  m.step -= m.step->from;
  goto m.step->run (m);
}

static const struct step program[]
    = { { add, 0, 1 }, { add, 1, 2 }, { add, 2, 0 }, { repeat, 0, 3 } };

int
main (void)
{
  struct machine m = { program + opaque (0), opaque (15000000), { 1, 2, 3 } };
  m.step->run (m);
  return 0;
}

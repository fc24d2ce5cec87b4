/* A hot loop in C, with values of its own to keep, that runs a chain of three
   segments for each event.  */

#include "kernel.h"

struct filter
{
  __code (*run) (const struct filter *, word event, word *result);
  word setting;
};

static __code
scale (const struct filter *filter, word event, word *result)
{
  goto filter[1].run (filter + 1, event * filter->setting, result);
}

static __code
offset (const struct filter *filter, word event, word *result)
{
  goto filter[1].run (filter + 1, event + filter->setting, result);
}

static __code
deliver (const struct filter *filter, word event, word *result)
{
  *result = event & filter->setting;
}

struct filter pipeline[]
    = { { scale, 5 }, { offset, 11 }, { deliver, 0xffff } };

int
main (void)
{
  word sum = 0, parity = 0;
  for (long event = opaque (30000000); event > 0; event--)
    {
      word result;
      pipeline->run (pipeline, event, &result);
      sum += result;
      parity ^= sum;
    }
  print_word (sum + parity);
  return 0;
}

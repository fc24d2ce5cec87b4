/* Floating-point state in separate parameters: the Lorenz system, integrated
   one variable at a time in an order that is chosen at run time.  */

#include "kernel.h"

#define STATE                                                                 \
  const struct stage *stage, long steps, double x, double y, double z,        \
      double peak, double dt
#define NEXT_STAGE                                                            \
  goto stage->next->run (stage->next, steps, x, y, z, peak, dt)

struct stage
{
  __code (*run) (STATE);
  const struct stage *next;
};

static __code
advance_x (STATE)
{
  x += dt * 10 * (y - x);
  NEXT_STAGE;
}

static __code
advance_y (STATE)
{
  y += dt * (x * (28 - z) - y);
  NEXT_STAGE;
}

static __code
advance_z (STATE)
{
  z += dt * (x * y - 8.0 / 3 * z);
  NEXT_STAGE;
}

static __code
observe (STATE)
{
  peak = z > peak ? z : peak;
  if (--steps > 0)
    NEXT_STAGE;
  printf ("%.6f %.6f %.6f %.6f\n", x, y, z, peak);
}

static const struct stage scheme[] = {
  { advance_x, scheme + 1 },
  { advance_y, scheme + 2 },
  { advance_z, scheme + 3 },
  { observe, scheme },
};

int
main (void)
{
  const struct stage *first = scheme + opaque (0);
  first->run (first, opaque (12000000), 1, 1, 1, 0, 1e-4);
  return 0;
}

/* Parallel regions may start chains, and segments may hold parallel regions.
 */
/* { dg-do run } */
/* { dg-require -fopenmp } */
/* { dg-options "-fopenmp" } */

#include "check.h"

static OPAQUE __code
triangle (int n, long sum, long *result)
{
  if (n > 0)
    goto triangle (n - 1, sum + n, result);
  *result = sum;
}

static OPAQUE __code
rounds (int left, long total, WIDE_PARAMETERS)
{
  CHECK_STACK_FLAT ();
  CHECK_WIDE ();
  if (left == 0)
    goto note (total == 3 * 1540 ? 'p' : '?');
#pragma omp parallel for reduction(+ : total) num_threads(2)
  for (int n = 1; n <= 20; n++)
    {
      long result;
      triangle (n, a - 101, &result);
      total += result;
    }
  goto rounds (left - 1, total, WIDE_NAMES);
}

int
main (void)
{
  rounds (3, 0, WIDE_VALUES);
  CHECK_EVENTS ("p");
  return passed ();
}

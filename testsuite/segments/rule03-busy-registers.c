/* A segment's body may need the very registers that its arguments are in.  */
/* { dg-do run } */
/* { dg-options "-fPIC" } */

#include "check.h"

struct block
{
  long word[64];
};

__thread long per_thread;
static struct block source = { { [63] = 63 } }, copy;

static __code busy (long, WIDE_PARAMETERS);

static __code (*volatile again) (long, WIDE_PARAMETERS) = busy;

static OPAQUE __code
busy (long left, WIDE_PARAMETERS)
{
  CHECK_STACK_FLAT ();
  switch (left % 8)
    {
    case 1:
      a = (a * left + a / 200) / left;
      break;
    case 2:
      b = b << (c - 100) >> (d - 101);
      break;
    case 3:
      copy = source;
      source.word[63] = copy.word[63] + 1;
      break;
    case 4:
      per_thread += n - m;
      break;
    case 5:
      e = __sync_val_compare_and_swap (&copy.word[0], 0, f) + e;
      copy.word[0] = 0;
      break;
    case 6:
#ifdef __x86_64__
      __asm__ volatile(
          "xor %%ebx, %%ebx; xor %%r12d, %%r12d; xor %%r15d, %%r15d"
          :
          :
          : "rbx", "r12", "r15", "cc");
#endif
      break;
    case 7:
      g = (long)((long double)g * h / h);
      break;
    }
  CHECK_WIDE ();
  if (left > 0)
    goto again (left - 1, WIDE_NAMES);
}

static void
run (void)
{
  busy (8 * 20000, WIDE_VALUES);
}

int
main (void)
{
  check_registers_survive (run);
  CHECK_EQ (per_thread, 20000);
  CHECK_EQ (source.word[63], 20063);
  return passed ();
}

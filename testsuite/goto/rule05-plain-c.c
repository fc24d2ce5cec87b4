/* Labels, computed gotos and `asm goto' keep their meaning in a segment.  */
/* { dg-do run } */

#include "check.h"

typedef int type_name;

#define ASM __asm__
#define ASM_GOTO(label) ASM goto("" : : : : label)

static OPAQUE void *
same (void *address)
{
  return address;
}
static OPAQUE __code
next (int event)
{
  note (event);
}

/* clang-format off */
static OPAQUE __code
labels (int event)
{
  static void *const table[] = { &&first, &&second };
  goto next;
 next:
  goto type_name;
 type_name:
  { __label__ local; goto local; local: note ('a'); }
  goto *table[hide (0)];
 second:
  note ('c');
  goto *same (&&third);
 first:
  note ('b');
  goto *(table[1]);
 third:
  __asm__ goto ("" : : : : skipped);
  __asm__ __volatile__ goto ("" : : "r" (event) : "memory" : skipped);
  ASM_GOTO (skipped);
#if __GNUC__ >= 9
  __asm__ goto volatile ("" : : : : skipped);
  __asm__ inline goto ("" : : : : skipped);
#endif
#if defined __x86_64__ || defined __i386__
  __asm__ goto ("jmp %l0" : : : : taken);
#elif defined __aarch64__
  __asm__ goto ("b %l0" : : : : taken);
#else
  goto taken;
#endif
 skipped:
  goto next ('?');
 taken:
  goto next (event);
}
/* clang-format on */

int
main (void)
{
  labels ('d');
  CHECK_EVENTS ("abcd");
  return passed ();
}

/* A struct that is tied to a register is not moved into the area.  */
/* { dg-do run } */
/* { dg-require x86_64 } */

#include "check.h"

struct bytes
{
  char byte[8];
};

static OPAQUE __code
expects (struct bytes bytes)
{
  CHECK (bytes.byte[0] == 2 && bytes.byte[1] == 2);
}

static OPAQUE __code
increments (struct bytes bytes)
{
  register struct bytes held __asm__("rcx") = bytes;
  __asm__ volatile("incq %%rcx" : "+r"(held));
  goto expects (held);
}

int
main (void)
{
  struct bytes bytes = { { 1, 2 } };
  increments (bytes);
  return passed ();
}

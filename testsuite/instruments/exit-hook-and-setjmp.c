/* After a setjmp, each call ends its block, but the exit hook must be moved to
   the middle of one.  */
/* { dg-do compile } */
/* { dg-require gcc7 } */
/* { dg-options "-finstrument-functions -fchecking" } */

#include <setjmp.h>

__code next (int);
void work (jmp_buf);

__code
catches (int value)
{
  jmp_buf buffer;
  if (!setjmp (buffer))
    work (buffer);
  goto next (value);
}

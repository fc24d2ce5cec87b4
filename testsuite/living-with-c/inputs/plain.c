/* C that comes close to CbC without using any of it.  */

#define _GNU_SOURCE
#include <netdb.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>

#define LABEL(name) label_##name
#define DONE done

struct record
{
  long word[12];
  int code, environment;
};

int typedefrec = 2;

void opaque (void *);
long many (long, long, long, long, long, long, long, long, struct record);

int
code (int code)
{
  return code + 1;
}

int
member_of_glibc (struct gaicb *request)
{
  struct gaicb copy = { .__return = 1 };
  return request->__return + copy.__return;
}

long
sibling_call (struct record record, long n)
{
  return many (n, 1, 2, 3, 4, 5, 6, n, record);
}

void
void_sibling_call (void (*next) (int), int n)
{
  next (n);
}

int
gotos (int n)
{
  static void *const table[] = { &&label_a, &&done };
  if (n > 5)
    goto LABEL (a);
  if (n > 4)
    goto DONE;
  __asm__ goto("" : : : : done);
  goto *table[n & 1];
label_a:
  n = printf ("goto f (x); __code __return\n");
done:
  return n;
}

int
frames (int n, ...)
{
  char aligned[64] __attribute__ ((aligned (64), cleanup (opaque)));
  char sized[n];
  jmp_buf handler;
  va_list list;
  void nested (void) { opaque (sized); }

  va_start (list, n);
  opaque (va_arg (list, void *));
  va_end (list);
  if (setjmp (handler))
    nested ();
  return aligned[0];
}

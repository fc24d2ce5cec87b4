/* Addresses that outlive the segment, or that are not passed, are accepted. */
/* { dg-do run } */
/* GCC's own warning is about what may be, and cannot see through `hide'.  */
/* { dg-options "-Wno-dangling-pointer" { target gcc12 } } */

#include "check.h"

struct node
{
  int value, more[2];
};

static int global = 'g';

static OPAQUE __code
take (const int *pointer)
{
  note (*pointer);
}
static OPAQUE __code
take_value (long value)
{
  note (value);
}
static OPAQUE __code
take_text (const char *text)
{
  note (*text);
}
static OPAQUE int *
forget (int *lent)
{
  return *lent ? &global : NULL;
}

static OPAQUE __code
passes (int which, struct node *node, int array[2])
{
  static int lasting = 's';
  extern int outside;
  int local = 'l', *pointer = &local;
  int *pointers[1] = { &global };
  char text[4] = "xyz";

  lend (pointer);
  switch (which)
    {
    case 0:
      goto take (&lasting);
    case 1:
      goto take (&outside);
    case 2:
      goto take (&node->value);
    case 3:
      goto take (node->more + 1);
    case 4:
      goto take (&array[1]);
    case 5:
      goto take (pointers[0]);
    case 6:
      goto take (forget (&local));
    case 7:
      pointer = &global;
      goto take (pointer);
    case 8:
      goto take_value (*&local);
    case 9:
      goto take_value (*pointer);
    case 10:
      goto take_value ('0' + (strchr (text, 'z') - text));
    case 11:
      goto take_value ('0' + (pointer == &local));
    case 12:
      goto take_text (__func__);
    case 13:
      goto take_text (&"abc"[text[1] - 'x']);
    case 14:
      goto take (((void)lend (&local), &global));
    case 15:
      if (hide (1))
        pointer = &global;
      goto take (pointer);
    default:
      take (&local);
    }
}

int outside = 'o';

int
main (void)
{
  struct node node = { 'v', { 'm', 'n' } };
  for (int which = 0; which <= 16; which++)
    passes (which, &node, node.more);
  CHECK_EVENTS ("sovnngggll21pbggl");
  return passed ();
}

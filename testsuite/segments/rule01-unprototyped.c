/* Before C23, `()' leaves a segment's parameters open, and the arguments get
   the default promotions.  */
/* { dg-do run } */
/* { dg-options "-std=gnu99" } */

#include "check.h"

struct pair
{
  long first, second;
};
struct record
{
  long word[9];
};
struct context
{
  __code (*next) ();
};

__code declared_open ();
static __code loop (long, __code (*) ());

static OPAQUE __code
promoted (int c, int s, double f, const char *text)
{
  CHECK (c == -3 && s == 60000 && f == 1.5 && strcmp (text, "text") == 0);
  note ('p');
}

static OPAQUE __code
wide (WIDE_PARAMETERS)
{
  CHECK_WIDE ();
  note ('w');
}

static OPAQUE __code
aggregates (struct pair pair, double real, struct record record, int last)
{
  CHECK (pair.first == 1 && pair.second == 2 && real == 2.5 && last == 7);
  CHECK (record.word[0] == 3 && record.word[8] == 4);
  note ('a');
}

static OPAQUE __code
empty_list ()
{
  note ('e');
}

/* clang-format off */
static OPAQUE __code
old_style (c, f, text)
     char c;
     float f;
     const char *text;
{
  CHECK (c == 'c' && f == 0.25f && *text == 't');
  note ('o');
}
/* clang-format on */

static OPAQUE __code
dispatch (int which, __code (*next) ())
{
  struct pair pair = { 1, 2 };
  struct record record = { { 3, 0, 0, 0, 0, 0, 0, 0, 4 } };

  switch (which)
    {
    case 0:
      goto next ((signed char)-3, (unsigned short)60000, 1.5f, "text");
    case 1:
      goto (*next) (WIDE_VALUES);
    case 2:
      goto next (pair, 2.5, record, 7);
    case 3:
      goto next ();
    case 4:
      goto next ('c', 0.25f, "text");
    default:
      goto(hide (1) ? declared_open : loop) ((long)STEPS, next);
    }
}

static OPAQUE __code
loop (long count, __code (*next) ())
{
  CHECK_STACK_FLAT ();
  if (count == 0)
    goto empty_list ();
  goto next (count - 1, next);
}

__code
declared_open (long count, __code (*next) ())
{
  goto next (count, next);
}

static int
from_c (struct context *context)
{
  goto context->next (WIDE_VALUES);
}

int
main (void)
{
  __code (*targets[]) ()
      = { promoted, wide, aggregates, empty_list, old_style, loop };
  struct context context = { wide };

  for (int which = 0; which < 6; which++)
    dispatch (which, targets[which]);
  CHECK_EVENTS ("pwaeoe");
  CHECK_EQ (from_c (&context), 0);
  CHECK_EVENTS ("w");
  return passed ();
}

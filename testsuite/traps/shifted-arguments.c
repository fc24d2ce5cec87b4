/* GCC PR34109 and LLVM issue 72390: wrong code when stack arguments move by
   one place, or a struct is forwarded to where it partly is already.  */
/* { dg-do run } */

#include "check.h"

struct record
{
  long word[17];
};

static void
check_record (struct record record, long first)
{
  for (int index = 0; index < 17; index++)
    CHECK_EQ (record.word[index], first + index);
}

static OPAQUE __code
down (WIDE_PARAMETERS, struct record x, struct record y)
{
  CHECK_WIDE ();
  check_record (x, 0);
  check_record (y, 100);
  note ('s');
}

static OPAQUE __code
up (long extra, WIDE_PARAMETERS, struct record x, long gap, struct record y)
{
  CHECK (extra == 114 && gap == 1);
  goto down (WIDE_NAMES, x, y);
}

static OPAQUE __code
in_place (WIDE_PARAMETERS, struct record x, struct record y)
{
  goto up (n, WIDE_NAMES, x, x.word[1], y);
}

static OPAQUE __code
start (WIDE_PARAMETERS, struct record x, struct record y)
{
  goto in_place (WIDE_NAMES, x, y);
}

int
main (void)
{
  struct record x, y;
  for (int index = 0; index < 17; index++)
    {
      x.word[index] = index;
      y.word[index] = 100 + index;
    }
  start (WIDE_VALUES, x, y);
  check_record (x, 0);
  CHECK_EVENTS ("s");
  return passed ();
}

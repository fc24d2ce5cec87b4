/* GCC PR121023: refused after cloning changed a signature.  These segments
   have parameters that are constant, unused, or only read through.  */
/* { dg-do run } */

#include "check.h"

struct pair
{
  long first, second;
};
struct record
{
  long word[12];
};

static __code second (long, struct record, int, const struct pair *);

static NOT_INLINED __code
first (long left, int constant, WIDE_PARAMETERS, const struct pair *pair)
{
  CHECK_STACK_FLAT ();
  CHECK (constant == 5 && n == 114 && pair->first == 1);
  if (left > 0)
    goto second (left, (struct record){ { 1 } }, 6, pair);
  note ('c');
}

static NOT_INLINED __code
second (long left, struct record record, int constant, const struct pair *pair)
{
  goto first (left - record.word[0], constant - 1, WIDE_VALUES, pair);
}

static NOT_INLINED __code
known_target (long left,
              __code (*next) (long, struct record, int, const struct pair *),
              struct pair *pair)
{
  goto next (left, (struct record){ { 0, 2 } }, pair->second * 3, pair);
}

int
main (void)
{
  static struct pair pair = { 1, 2 };
  known_target (STEPS, second, &pair);
  first (0, 5, WIDE_VALUES, &pair);
  CHECK_EVENTS ("cc");
  return passed ();
}

/* The pieces of a parameter survive being made into a complex number.  */
/* { dg-do run } */

#include "check.h"

struct pair
{
  double real, imaginary;
};

static OPAQUE __code
takes (double first, _Complex double number, struct pair pair)
{
  _Complex double other;
  __real__ other = pair.real;
  __imag__ other = pair.imaginary;
  other *= number;
  CHECK (first == 1 && __real__ number == 2 && __imag__ number == 3);
  CHECK (__real__ other == -7 && __imag__ other == 22);
  note ('c');
}

int
main (void)
{
  struct pair pair = { 4, 5 };
  _Complex double number;
  __real__ number = hide (2);
  __imag__ number = hide (3);
  takes (1, number, pair);
  CHECK_EVENTS ("c");
  return passed ();
}

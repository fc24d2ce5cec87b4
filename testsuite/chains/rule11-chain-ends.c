/* When a chain ends, the function that started it returns zero of its type. */
/* { dg-do run } */

#include "check.h"

struct small
{
  char tag;
  double real;
};
struct large
{
  long word[20];
  void *pointer;
};
union either
{
  char byte;
  long word[3];
};

static OPAQUE __code
ends (int early)
{
  scribble ();
  if (early)
    return;
  note ('e');
}

#define STARTER(name, type)                                                   \
  static OPAQUE type name (int early)                                         \
  {                                                                           \
    scribble ();                                                              \
    goto ends (early);                                                        \
    UNREACHED ();                                                             \
  }

STARTER (gives_void, void)
STARTER (gives_char, char)
STARTER (gives_quad, long long)
STARTER (gives_pointer, void *)
STARTER (gives_float, float)
STARTER (gives_extended, long double)
STARTER (gives_complex, _Complex double)
STARTER (gives_small, struct small)
STARTER (gives_large, struct large)
STARTER (gives_union, union either)

static OPAQUE int
returns_or_starts (int start)
{
  if (start)
    goto ends (1);
  return 7;
}

/* GCC would build NAMED in the place of the result.  */
static OPAQUE struct large
named_result (int start)
{
  struct large named = { { 1, 2, 3 }, events };
  if (start)
    goto ends (1);
  return named;
}

static OPAQUE __code
finishes (void)
{
  passed ();
}

int
main (void)
{
  static const struct large zero;

  gives_void (0);
  CHECK_EVENTS ("e");
  for (int early = 0; early < 2; early++)
    {
      struct small small = gives_small (early);
      struct large large = gives_large (early);
      CHECK (gives_char (early) == 0 && gives_quad (early) == 0);
      CHECK (gives_pointer (early) == NULL && gives_float (early) == 0);
      CHECK (gives_extended (early) == 0 && gives_complex (early) == 0);
      CHECK (small.tag == 0 && small.real == 0);
      CHECK (memcmp (&large, &zero, sizeof zero) == 0);
      CHECK_EQ (gives_union (early).word[2], 0);
      CHECK_EVENTS (early ? "" : "eeeeeeeee");
    }
  CHECK (returns_or_starts (0) == 7 && returns_or_starts (1) == 0);
  CHECK (named_result (0).word[2] == 3 && named_result (1).word[2] == 0);
  goto finishes ();
  return 1;
}

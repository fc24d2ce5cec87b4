/* `__return' and `__environment' are ordinary expressions of known types.  */
/* { dg-do run } */

#include "check.h"

typedef __code (*int_return) (int, void *);

struct continuation
{
  int_return ret;
  void *env;
};

static struct continuation saved;

static OPAQUE __code
gives (int value, int_return ret, void *env)
{
  goto ret (value, env);
}
static OPAQUE __code
gives_saved (int value)
{
  goto saved.ret (value, saved.env);
}
static OPAQUE __code
gives_nothing (__code (*ret) (void *), void *env)
{
  note ('v');
  goto ret (env);
}

static OPAQUE int
in_arguments (void)
{
  CHECK_TYPE (__return, int_return);
  CHECK_TYPE (__environment, void *);
  CHECK_EQ (sizeof __environment, sizeof (void *));
  goto gives (1, __return, __environment);
}

static OPAQUE int
long_names (void)
{
  goto gives (2, _CbC_return, _CbC_environment);
}

static OPAQUE int
separately (void)
{
  {
    void *env = _CbC_environment;
    saved.env = env;
  }
  scribble ();
  if (hide (1))
    saved.ret = __return;
  goto gives_saved (3);
}

static OPAQUE int
assigned_in_arguments (void)
{
  goto gives (4, saved.ret = __return, saved.env = __environment);
}

static OPAQUE int
many_times (int which)
{
  struct continuation all[3];
  for (int index = 0; index < 3; index++)
    all[index] = (struct continuation){ __return, __environment };
  goto gives (5, which ? __return : all[1].ret, all[which].env);
}

static OPAQUE int
directly (void)
{
  goto __return (6, __environment);
}

static OPAQUE int
through_storage (void)
{
  void *erased = (void *)__return;
  goto gives (7, (int_return)erased, (void *)hide ((long)__environment));
}

static OPAQUE int
never_used (void)
{
  saved.ret = __return;
  saved.env = __environment;
  return 8;
}

static OPAQUE int
only_one_of_them (int which)
{
  return which ? __return != NULL : 0;
}
static OPAQUE int
only_the_other (void)
{
  return __environment != NULL;
}

static inline __attribute__ ((always_inline)) int
always_inlined (int value)
{
  goto gives (value, __return, __environment);
}

static OPAQUE void
without_result (void)
{
  CHECK_TYPE (__return, __code (*) (void *));
  goto gives_nothing (__return, __environment);
}

int
main (void)
{
  CHECK_EQ (in_arguments (), 1);
  CHECK_EQ (long_names (), 2);
  CHECK_EQ (separately (), 3);
  CHECK_EQ (assigned_in_arguments (), 4);
  CHECK_EQ (many_times (0) + many_times (2), 10);
  CHECK_EQ (directly (), 6);
  CHECK_EQ (through_storage (), 7);
  CHECK_EQ (never_used (), 8);
  CHECK (only_one_of_them (1) && only_the_other ());
  CHECK_EQ (always_inlined (10) + always_inlined (20), 30);
  without_result ();
  CHECK_EVENTS ("v");
  goto gives (passed (), __return, __environment);
}

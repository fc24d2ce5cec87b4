/* The state is one struct, which each segment changes in place and passes on
   by value.  */

#include "kernel.h"

struct account
{
  const struct stage *stage;
  long days;
  word balance, fees;
};

struct stage
{
  __code (*run) (struct account);
  const struct stage *next;
};

static __code
deposit (struct account account)
{
  account.balance += account.days;
  account.stage = account.stage->next;
  goto account.stage->run (account);
}

static __code
charge (struct account account)
{
  account.fees += account.balance & 15;
  account.stage = account.stage->next;
  goto account.stage->run (account);
}

static __code
end_day (struct account account)
{
  if (--account.days == 0)
    {
      print_word (account.balance - account.fees);
      return;
    }
  account.stage = account.stage->next;
  goto account.stage->run (account);
}

static const struct stage day[]
    = { { deposit, day + 1 }, { charge, day + 2 }, { end_day, day } };

int
main (void)
{
  struct account account = { day + opaque (0), opaque (25000000), 0, 0 };
  account.stage->run (account);
  return 0;
}

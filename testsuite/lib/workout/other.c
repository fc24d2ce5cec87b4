#include "workout.h"

__code
lap_start (long left, struct exit *exit)
{
  struct record record;
  if (left == 0)
    goto give (42, exit);
  memset (&record, 0, sizeof record);
  record.real = 2.5;
  goto lap_wide (left, WIDE_VALUES, record, exit);
}

long
call_back (__code (*segment) (long, struct exit *))
{
  struct exit exit;
  exit.env = __environment;
  exit.ret = __return;
  goto segment (7, &exit);
}

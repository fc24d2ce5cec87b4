/* Files by name, the clock and the environment.  */

#include "numbers/numbers.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum
{
  NANOSECONDS_PER_SECOND = 1000000000
};

PRIMITIVE (file_exists, "file-exists?", 1, 1)
{
  return make_boolean (access (check_name (vm, args[0]), F_OK) == 0);
}

PRIMITIVE (delete_file, "delete-file", 1, 1)
{
  if (unlink (check_name (vm, args[0])) != 0)
    fail_system (vm, args[0]);
  return UNSPECIFIED;
}

static int64_t
nanoseconds (clockid_t clock)
{
  struct timespec now;
  clock_gettime (clock, &now);
  return (int64_t)now.tv_sec * NANOSECONDS_PER_SECOND + now.tv_nsec;
}

PRIMITIVE (current_second, "current-second", 0, 0)
{
  return make_flonum (vm, (double)nanoseconds (CLOCK_REALTIME)
                              / NANOSECONDS_PER_SECOND);
}

PRIMITIVE (current_jiffy, "current-jiffy", 0, 0)
{
  return make_integer (vm, nanoseconds (CLOCK_MONOTONIC));
}

PRIMITIVE (jiffies_per_second, "jiffies-per-second", 0, 0)
{
  return make_fixnum (NANOSECONDS_PER_SECOND);
}

PRIMITIVE (get_environment_variable, "get-environment-variable", 1, 1)
{
  const char *text = getenv (check_name (vm, args[0]));
  return text ? string_from_c (vm, text) : FALSE_VALUE;
}

PRIMITIVE (get_environment_variables, "get-environment-variables", 0, 0)
{
  value alist = NIL;
  for (char **entry = environ; *entry; entry++)
    {
      const char *equals = strchr (*entry, '=');
      if (equals)
        alist = cons (vm,
                      cons (vm, string_from_utf8 (vm, *entry, equals - *entry),
                            string_from_c (vm, equals + 1)),
                      alist);
    }
  return list_reverse (vm, alist);
}

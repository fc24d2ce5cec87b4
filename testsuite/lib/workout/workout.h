/* A program in two files that touches every part of the language.  It is
   strict C89, so that it can be built with any flags and in any kind of link.
 */

#include "check.h"

struct record
{
  long word[9];
  double real;
};

typedef __code (*long_return) (long, void *);

struct exit
{
  long_return ret;
  void *env;
};

/* In main.c.  */
__code lap_wide (long left, WIDE_PARAMETERS, struct record, struct exit *);
__code give (long value, struct exit *);

/* In other.c.  */
__code lap_start (long left, struct exit *);
long call_back (__code (*segment) (long, struct exit *));

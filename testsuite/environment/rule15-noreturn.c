/* What a noreturn function stores before it goes to `__return' is there
   afterwards.  GCC's analysis of side effects leaves such functions out.  */
/* { dg-do run } */

#include "check.h"

typedef __code (*exit_segment) (int, void *);

struct report
{
  int code, *line;
};

static int failures;
static struct report *last_report;

static NOT_INLINED __attribute__ ((noreturn)) void
fails (struct report *report, exit_segment done, void *env)
{
  failures++;
  last_report = report;
  report->code = 5;
  *report->line = 6;
  goto done (1, env);
}

static __code
checks (long bad, struct report *report, exit_segment done, void *env)
{
  if (bad)
    fails (report, done, env);
}

static int
by_goto (long bad, struct report *report)
{
  goto checks (bad, report, __return, __environment);
}

static NOT_INLINED int
out_of_line (long bad, struct report *report)
{
  goto checks (bad, report, __return, __environment);
}

static int
by_call (long bad, struct report *report)
{
  if (bad)
    fails (report, __return, __environment);
  return 0;
}

static int
with_cleanup (long bad, struct report *report)
{
  char event CLEANUP (note_char) = 'c';
  goto checks (bad, report, __return, __environment);
}

#define SEES_STORES(owner)                                                    \
  do                                                                          \
    {                                                                         \
      long bad = hide (1);                                                    \
      int line = 0;                                                           \
      struct report report = { 0, &line };                                    \
      failures = 10;                                                          \
      int result = owner (bad, &report);                                      \
      CHECK (result == 1 && failures == 11 && report.code == 5 && line == 6); \
      last_report->code++;                                                    \
      CHECK_EQ (report.code, 6);                                              \
    }                                                                         \
  while (0)

int
main (void)
{
  for (long count = hide (3); count > 0; count--)
    {
      SEES_STORES (by_goto);
      SEES_STORES (out_of_line);
      SEES_STORES (by_call);
      SEES_STORES (with_cleanup);
    }
  CHECK_EVENTS ("ccc");
  return passed ();
}

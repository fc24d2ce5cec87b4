/* Anywhere in a struct's members, `__rectype' is the struct.  */
/* { dg-do run } */

#include "check.h"

typedef struct
{
  int value;
  __rectype *next, *children[2];
} node;

struct interface
{
  int event;
  __code (*next) (__rectype *, double);
  __rectype *(*self) (const __rectype *);
};

struct outer
{
  struct inner
  {
    __rectype *same;
    int depth;
  } inner;
  __rectype *same;
};

static OPAQUE __code
shows (struct interface *interface, double offset)
{
  note (interface->event + offset);
}
static struct interface *
self (const struct interface *interface)
{
  return (struct interface *)interface;
}

static OPAQUE __code
walks (node *list, struct interface *interface)
{
  /* A struct in a segment's body has its own meaning for the word.  */
  struct local
  {
    __rectype *link;
  } local = { &local };
  __rectype *again = walks;
  CHECK (local.link->link == &local);
  if (!list)
    goto interface->self (interface)->next (interface, 1);
  note (list->value);
  goto again (list->next, interface);
}

int
main (void)
{
  node last = { 'b', NULL, { NULL, NULL } },
       first = { 'a', &last, { &last, &first } };
  struct interface interface = { 'b', shows, self };
  struct outer outer;

  walks (first.children[1], &interface);
  CHECK_EVENTS ("abc");
  CHECK_EQ (first.next->value, 'b');
  CHECK_TYPE (first.next, node *);
  CHECK_TYPE (outer.same, struct outer *);
  CHECK_TYPE (outer.inner.same, struct inner *);
  return passed ();
}

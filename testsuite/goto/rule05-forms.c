/* Any call expression may follow `goto', wherever a statement may stand.  */
/* { dg-do run } */

#include "check.h"

struct object
{
  __code (*method) (int);
  struct object *self;
};

static OPAQUE __code
show (int event)
{
  note (event);
}
static __code (*choose (int ignored)) (int) { return show; }
static __code (*table[2]) (int) = { NULL, show };

static OPAQUE __code
targets (int which, __code (*p) (int), struct object s, void *erased)
{
  switch (which)
    {
    case 0:
      goto show ('a');
    case 1:
      goto p ('b');
    case 2:
      goto (*p) ('c');
    case 3:
      goto s.method ('d');
    case 4:
      goto s.self->self->method ('e');
    case 5:
      goto table[which - 4]('f');
    case 6:
      goto(((struct object *)erased)->method) ('g');
    case 7:
      goto(show) ('h');
    case 8:
      goto (&show) ('i');
    case 9:
      goto(which ? p : NULL) ('j');
    case 10:
      goto choose (0) ('k');
    case 11:
      goto(note ('l'), p) ('m');
    case 12:
      goto((struct object){ show, NULL }).method ('n');
    case 13:
      goto (***p) (({
        int event = 'o';
        event;
      }));
    case 14:
      goto 1 [table]('p');
    }
  UNREACHED ();
}

/* clang-format off */
static OPAQUE __code
places (int which)
{
  if (which == 0) goto show ('a'); else if (which == 1) goto show ('b'); else {}
  while (which == 2) goto show ('c');
  for (; which == 3; UNREACHED ()) goto show ('d');
  if (which == 4) do goto show ('e'); while (UNREACHED (), 1);
  if (which == 5) switch (which) default: goto show ('f');
  if (which == 6) note (({ if (hide (1)) goto show ('g'); '?'; }));
  if (which == 7) goto show (({ if (hide (1)) goto show ('h'); '?'; }));
  if (which == 8) goto/**/show/**/('i');
  if (which == 9) go\
to show ('j');
  if (which == 10) goto labeled;
  goto
    /* Over several lines.  */
    show

    (
     'l'
    )
    ;
  UNREACHED ();
 labeled: goto show ('k');
}
/* clang-format on */

int
main (void)
{
  struct object object = { show, &object };
  for (int which = 0; which < 15; which++)
    targets (which, show, object, &object);
  CHECK_EVENTS ("abcdefghijklmnop");
  for (int which = 0; which < 12; which++)
    places (which);
  CHECK_EVENTS ("abcdefghijkl");
  return passed ();
}

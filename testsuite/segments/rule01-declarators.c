/* `__code' works in every kind of declarator, with every specifier.  */
/* { dg-do run } */

#include "check.h"

typedef __code step_type (int);
typedef __code (*step_pointer) (int);

__code prototyped (int);
extern __code prototyped (int event);
step_type declared_by_typedef;
static __typeof__ (prototyped) declared_by_typeof;
__code attribute_after (int) __attribute__ ((cold, nothrow));
__code renamed (int) __asm__("renamed_in_assembly");

__code
prototyped (int event)
{
  note (event);
}
__code
declared_by_typedef (int event)
{
  goto prototyped (event);
}
static __code
declared_by_typeof (int event)
{
  goto prototyped (event);
}
__code
attribute_after (int event)
{
  goto prototyped (event);
}
__code
renamed (int event)
{
  goto prototyped (event);
}
__code aliased (int) __attribute__ ((alias ("prototyped")));

static inline __code
inlined (int event)
{
  goto prototyped (event);
}
static inline __attribute__ ((always_inline)) __code
always_inlined (int event)
{
  goto inlined (event);
}
__attribute__ ((noinline, aligned (64))) __code
attribute_before (int event)
{
  goto always_inlined (event);
}
__code __attribute__ ((weak)) attribute_between (int event)
{
  goto attribute_before (event);
}
__attribute__ ((section (".text.elsewhere"), visibility ("hidden"))) __code
in_section (int event)
{
  goto attribute_between (event);
}
static __code (parenthesized) (register const int event)
{
  goto in_section (event);
}

static __code
takes_function (__code next (int), int event)
{
  goto next (event);
}
static __code
takes_typedef (step_type next, int event)
{
  goto takes_function (next, event);
}
static __code takes_abstract (__code (*) (__code (int), int), int);
static __code
takes_abstract (__code (*next) (__code (int), int), int event)
{
  goto next (prototyped, event);
}

static __code (*returns_segment (void)) (int) { return prototyped; }

struct machine
{
  int event;
  __code (*next) (int);
  step_pointer table[2];
  union
  {
    step_type *member;
    long bits;
  } either;
};

static __code (*const table[2][2]) (int)
    = { { prototyped, inlined }, { &renamed, aliased } };

static __code
through_storage (int which, struct machine *machine)
{
  static __code (*volatile pointer) (int) = prototyped;
  __code (*volatile * pointer_to_pointer) (int) = &pointer;
  extern __code declared_in_block (int);
  void *erased = (void *)prototyped;

  switch (which)
    {
    case 0:
      goto machine->next ('0');
    case 1:
      goto machine->table[1]('1');
    case 2:
      goto machine->either.member ('2');
    case 3:
      goto table[1][0]('3');
    case 4:
      goto table[1][1]('4');
    case 5:
      goto (**pointer_to_pointer) ('5');
    case 6:
      goto((__code (*) (int))erased) ('6');
    case 7:
      goto returns_segment () ('7');
    default:
      goto declared_in_block ('8');
    }
}

__code
declared_in_block (int event)
{
  goto prototyped (event);
}

int
main (void)
{
  struct machine machine = { 0, prototyped, { NULL, inlined }, { renamed } };

  declared_by_typedef ('a');
  declared_by_typeof ('b');
  attribute_after ('c');
  parenthesized ('d');
  takes_typedef (prototyped, 'e');
  takes_abstract (takes_function, 'f');
  CHECK_EVENTS ("abcdef");

  for (int which = 0; which < 9; which++)
    through_storage (which, &machine);
  CHECK_EVENTS ("012345678");

  CHECK (machine.next == prototyped && machine.next != declared_by_typedef);
  CHECK_EQ (sizeof (__code (*) (int)), sizeof (void (*) (int)));
  CHECK_TYPE (hide (0) ? prototyped : inlined, step_pointer);
  return passed ();
}

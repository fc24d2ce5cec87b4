/* Walks over what the printer shows, and the datum labels that they find.  A
   walk keeps its stack in VM's work buffer, so depth costs no C stack.  */

#ifndef SCHEME_LABELS_H
#define SCHEME_LABELS_H

#include "core/objects.h"

enum labelling
{
  LABEL_NOTHING,
  LABEL_CYCLES,
  LABEL_SHARED
};

/* What the table of labels says of an object, until it has a number.  */
#define UNSEEN NIL
#define BEING_VISITED UNSPECIFIED
#define VISITED FALSE_VALUE
#define NEEDS_LABEL TRUE_VALUE

/* An object whose parts from NEXT on are yet to be done.  */
struct visit
{
  value object;
  size_t next;
};

static inline bool
has_parts (value x)
{
  return is_pair (x) || is_vector (x) || has_type (x, TYPE_RECORD)
         || has_type (x, TYPE_VALUES);
}

static inline struct span
parts_of (value x)
{
  struct layout layout = layout_of (address_of (x));
  size_t hidden = has_type (x, TYPE_RECORD);
  return (struct span){ layout.fields + hidden, layout.count - hidden };
}

static inline void
push_visit (struct vm *vm, value x)
{
  *(struct visit *)buffer_extend (vm, &vm->work, sizeof (struct visit))
      = (struct visit){ x, 0 };
}

static inline struct visit *
top_visit (const struct vm *vm)
{
  return buffer_last (&vm->work, sizeof (struct visit));
}

static inline void
pop_visit (struct vm *vm)
{
  vm->work.used -= sizeof (struct visit);
}

value find_labels (struct vm *, value, enum labelling);

#endif

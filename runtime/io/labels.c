/* Finding the cycles and the shared parts of a datum.  */

#include "io/labels.h"

/* Whether a walk over X ends soon enough to show that it has no cycle.  This
   is much quicker than marking each part.

   Most cycles end the walk early, by Brent's method: it comes to a milestone
   again while it is still among that object's parts.  */
static bool
is_surely_a_tree (struct vm *vm, value x)
{
  int64_t steps_left = words_in_use (vm);
  value milestone = NO_VALUE;
  size_t milestone_depth = 0;
  vm->work.used = 0;
  if (has_parts (x))
    push_visit (vm, x);
  for (size_t count = 1; vm->work.used > 0; count++)
    {
      x = top_visit (vm)->object;
      pop_visit (vm);
      if (vm->work.used < milestone_depth || (count & (count - 1)) == 0)
        {
          milestone = x;
          milestone_depth = vm->work.used;
        }
      else if (x == milestone)
        return false;
      struct span parts = parts_of (x);
      if ((steps_left -= 2 * parts.count) < 0)
        return false;
      for (size_t i = parts.count; i-- > 0;)
        if (has_parts (parts.start[i]))
          push_visit (vm, parts.start[i]);
    }
  return true;
}

/* Return a table in which the parts of X that need a label have that mark.  */
static value
mark_parts (struct vm *vm, value x, enum labelling labelling)
{
  value labels = make_table (vm, BY_EQV);
  vm->work.used = 0;
  table_set (vm, labels, x, BEING_VISITED);
  for (push_visit (vm, x); vm->work.used > 0;)
    {
      struct visit *visit = top_visit (vm);
      struct span parts = parts_of (visit->object);
      if (visit->next == parts.count)
        {
          if (table_ref (vm, labels, visit->object, UNSEEN) == BEING_VISITED)
            table_set (vm, labels, visit->object, VISITED);
          pop_visit (vm);
        }
      else if (has_parts (x = parts.start[visit->next++]))
        {
          value mark = table_ref (vm, labels, x, UNSEEN);
          if (mark == UNSEEN)
            {
              table_set (vm, labels, x, BEING_VISITED);
              push_visit (vm, x);
            }
          else if (mark == BEING_VISITED || labelling == LABEL_SHARED)
            table_set (vm, labels, x, NEEDS_LABEL);
        }
    }
  return labels;
}

/* Return a table as `mark_parts' does, or false if X surely needs no label. */
value
find_labels (struct vm *vm, value x, enum labelling labelling)
{
  if (!has_parts (x) || labelling == LABEL_NOTHING
      || (labelling == LABEL_CYCLES && is_surely_a_tree (vm, x)))
    return FALSE_VALUE;
  return mark_parts (vm, x, labelling);
}

/* Whether a walk over this object would end, and within the heap's size.  */
PRIMITIVE (is_tree, "%tree?", 1, 1)
{
  return make_boolean (is_surely_a_tree (vm, args[0]));
}

/* Whether a walk over this object would never end.  */
PRIMITIVE (is_circular, "%circular?", 1, 1)
{
  value labels = find_labels (vm, args[0], LABEL_CYCLES);
  value marks = labels == FALSE_VALUE ? NIL : table_to_alist (vm, labels);
  while (marks != NIL && cdr (car (marks)) != NEEDS_LABEL)
    marks = cdr (marks);
  return make_boolean (marks != NIL);
}

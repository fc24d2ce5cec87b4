/* Lists.  */

#include "numbers/numbers.h"

/* The length of LIST, or -1 if it is improper or circular.  */
int64_t
list_length (value list)
{
  /* Brent's method: a cycle leads back to the last milestone.  */
  value milestone = list;
  int64_t length = 0;
  while (is_pair (list))
    {
      list = cdr (list);
      if (list == milestone)
        return -1;
      length++;
      if ((length & (length - 1)) == 0)
        milestone = list;
    }
  return list == NIL ? length : -1;
}

/* A walk along a list that fails if the list is improper or circular.  */
struct walk
{
  value list, rest;
  size_t steps_left;
};

ALWAYS_INLINE struct walk
start_walk (const struct vm *vm, value list)
{
  return (struct walk){ list, list, words_in_use (vm) };
}

ALWAYS_INLINE bool
has_more (struct vm *vm, struct walk *walk)
{
  if (LIKELY (is_pair (walk->rest) && walk->steps_left-- > 0))
    return true;
  check (vm, walk->rest == NIL, "not a proper list", walk->list);
  return false;
}

/* The same, for a list that may be improper.  */
ALWAYS_INLINE bool
has_pair (struct vm *vm, struct walk *walk)
{
  return is_pair (walk->rest) && has_more (vm, walk);
}

#define FOR_EACH_PAIR(vm, walk, list)                                         \
  for (struct walk walk = start_walk (vm, list); has_more (vm, &walk);        \
       walk.rest = cdr (walk.rest))

static value
reverse_onto (struct vm *vm, value list, value tail)
{
  FOR_EACH_PAIR (vm, walk, list)
    tail = cons (vm, car (walk.rest), tail);
  return tail;
}

value
list_reverse (struct vm *vm, value list)
{
  return reverse_onto (vm, list, NIL);
}

value
list_to_vector (struct vm *vm, value list)
{
  value vector = make_vector (vm, check_list (vm, list), 0);
  for (value *item = vector_items (vector); list != NIL; list = cdr (list))
    *item++ = car (list);
  return vector;
}

PRIMITIVE (is_null, "null?", 1, 1) { return make_boolean (args[0] == NIL); }

PRIMITIVE (is_list, "list?", 1, 1)
{
  return make_boolean (list_length (args[0]) >= 0);
}

PRIMITIVE (list, "list", 0, ANY) { return make_list (vm, args, argc, NIL); }

PRIMITIVE (cons_star, "cons*", 1, ANY)
{
  return make_list (vm, args, argc - 1, args[argc - 1]);
}

PRIMITIVE (length, "length", 1, 1)
{
  return make_fixnum (check_list (vm, args[0]));
}

PRIMITIVE (reverse, "reverse", 1, 1) { return list_reverse (vm, args[0]); }

PRIMITIVE (append_reverse, "append-reverse", 2, 2)
{
  return reverse_onto (vm, args[0], args[1]);
}

PRIMITIVE (last_pair, "last-pair", 1, 1)
{
  value last = check_pair (vm, args[0]);
  for (struct walk walk = start_walk (vm, last); has_pair (vm, &walk);
       walk.rest = cdr (walk.rest))
    last = walk.rest;
  return last;
}

/* The length of a list to make, which must be able to fit the heap.  */
static size_t
check_new_length (struct vm *vm, value x)
{
  size_t length = check_size (vm, x);
  if (length > vm->heap.limit / PAIR_WORDS)
    fail_memory (vm);
  return length;
}

/* (%iota count start step), where every element must be a fixnum.  */
PRIMITIVE (iota, "%iota", 3, 3)
{
  value list = NIL;
  for (size_t i = check_new_length (vm, args[0]); i-- > 0;)
    list = cons (vm, args[1] + i * args[2], list);
  return list;
}

PRIMITIVE (make_list, "make-list", 1, 2)
{
  value list = NIL;
  for (size_t n = check_new_length (vm, args[0]); n > 0; n--)
    list = cons (vm, argc > 1 ? args[1] : UNSPECIFIED, list);
  return list;
}

/* Add X to the new list that ends at END, and return its new end.  */
ALWAYS_INLINE value *
extend (struct vm *vm, value *end, value x)
{
  *end = cons (vm, x, NIL);
  return &pair_fields (*end)[CDR];
}

PRIMITIVE (append, "append", 0, ANY)
{
  value result = NIL, *end = &result;
  for (size_t i = 0; i + 1 < argc; i++)
    FOR_EACH_PAIR (vm, walk, args[i])
      end = extend (vm, end, car (walk.rest));
  *end = argc > 0 ? args[argc - 1] : NIL;
  return result;
}

PRIMITIVE (list_copy, "list-copy", 1, 1)
{
  value result, *end = &result;
  struct walk walk = start_walk (vm, args[0]);
  for (; has_pair (vm, &walk); walk.rest = cdr (walk.rest))
    end = extend (vm, end, car (walk.rest));
  *end = walk.rest;
  return result;
}

/* (%cars who lists tail) is the first elements of the lists in front of the
   tail, or false if one of them has ended.  */
PRIMITIVE (cars, "%cars", 3, 3)
{
  value result, *end = &result;
  for (value lists = args[1]; lists != NIL; lists = cdr (lists))
    {
      if (car (lists) == NIL)
        return FALSE_VALUE;
      if (!is_pair (car (lists)))
        fail_as (vm, "error", args[0], "not a proper list",
                 LIST (vm, car (lists)));
      end = extend (vm, end, car (car (lists)));
    }
  *end = args[2];
  return result;
}

PRIMITIVE (cdrs, "%cdrs", 1, 1)
{
  value result = NIL, *end = &result;
  for (value lists = args[0]; lists != NIL; lists = cdr (lists))
    end = extend (vm, end, cdr (check_pair (vm, car (lists))));
  return result;
}

/* (%reversed->vector list length) */
PRIMITIVE (reversed_to_vector, "%reversed->vector", 2, 2)
{
  value vector = make_vector (vm, fixnum_of (args[1]), 0);
  value *item = vector_items (vector) + vector_length (vector);
  for (value list = args[0]; list != NIL; list = cdr (list))
    *--item = car (list);
  return vector;
}

/* Drop as many pairs as ARGS[1] says from the list ARGS[0].  */
static value
drop (struct vm *vm, const value *args)
{
  value list = args[0];
  for (size_t n = check_size (vm, args[1]); n > 0; n--)
    {
      check (vm, is_pair (list), "index out of range", args[1]);
      list = cdr (list);
    }
  return list;
}

static value *
element (struct vm *vm, const value *args)
{
  value pair = drop (vm, args);
  check (vm, is_pair (pair), "index out of range", args[1]);
  return pair_fields (pair);
}

PRIMITIVE (take, "take", 2, 2)
{
  value result = NIL, *end = &result, list = args[0];
  for (size_t n = check_size (vm, args[1]); n > 0; n--, list = cdr (list))
    {
      check (vm, is_pair (list), "index out of range", args[1]);
      end = extend (vm, end, car (list));
    }
  return result;
}

PRIMITIVE (list_tail, "list-tail", 2, 2) { return drop (vm, args); }

PRIMITIVE (list_ref, "list-ref", 2, 2) { return *element (vm, args); }

PRIMITIVE (list_set, "list-set!", 3, 3)
{
  store (vm, element (vm, args), args[2]);
  return UNSPECIFIED;
}

enum sameness
{
  EQ,
  EQV,
  EQUAL
};

enum target
{
  ELEMENTS,
  KEYS
};

ALWAYS_INLINE value
search (struct vm *vm, value key, value list, enum sameness sameness,
        enum target target)
{
  FOR_EACH_PAIR (vm, walk, list)
    {
      value holder
          = target == KEYS ? check_pair (vm, car (walk.rest)) : walk.rest;
      value x = car (holder);
      if (x == key || (sameness == EQV && is_eqv (key, x))
          || (sameness == EQUAL && is_equal (vm, key, x)))
        return holder;
    }
  return FALSE_VALUE;
}

/* Most keys are the same as nothing but themselves.  */
ALWAYS_INLINE value
find (struct vm *vm, const value *args, enum sameness sameness,
      enum target target)
{
  value key = args[0];
  bool unique = sameness == EQV ? !is_boxed_number (key)
                                : !is_pointer (key) || is_symbol (key);
  return unique ? search (vm, key, args[1], EQ, target)
                : search (vm, key, args[1], sameness, target);
}

PRIMITIVE (memq, "memq", 2, 2)
{
  return search (vm, args[0], args[1], EQ, ELEMENTS);
}

PRIMITIVE (memv, "memv", 2, 2) { return find (vm, args, EQV, ELEMENTS); }

PRIMITIVE (member, "%member", 2, 2)
{
  return find (vm, args, EQUAL, ELEMENTS);
}

PRIMITIVE (assq, "assq", 2, 2)
{
  return search (vm, args[0], args[1], EQ, KEYS);
}

PRIMITIVE (assv, "assv", 2, 2) { return find (vm, args, EQV, KEYS); }

PRIMITIVE (assoc, "%assoc", 2, 2) { return find (vm, args, EQUAL, KEYS); }

/* Equivalence, and hash values that agree with it.  */

#include "numbers/numbers.h"

/* Whether two objects without values in them have the same contents.  */
static bool
have_same_bytes (value x, value y)
{
  const value *a = address_of (x), *b = address_of (y);
  if (a[0] != b[0])
    return false;
  size_t words = layout_of (address_of (x)).size - 1;
  return words == 0
         || (a[words] == b[words]
             && memcmp (a + 1, b + 1, (words - 1) * sizeof (value)) == 0);
}

bool
is_eqv (value x, value y)
{
  if (x == y)
    return true;
  if (!is_boxed_number (x) || rank_of (x) != rank_of (y) || !is_pointer (y))
    return false;
  if (rank_of (x) == RANK_BIGNUM || rank_of (x) == RANK_FLONUM)
    return have_same_bytes (x, y);
  return is_eqv (object_fields (x)[0], object_fields (y)[0])
         && is_eqv (object_fields (x)[1], object_fields (y)[1]);
}

static bool
is_plain_data (value x)
{
  return is_string (x) || has_type (x, TYPE_BYTEVECTOR);
}

/* For values of which one at least is neither a pair nor a vector.  */
ALWAYS_INLINE bool
are_equal_atoms (value x, value y)
{
  if (!has_tag (x, TAG_OBJECT) || !has_tag (y, TAG_OBJECT) || is_symbol (x))
    return false;
  return is_plain_data (x) ? have_same_bytes (x, y) : is_eqv (x, y);
}

/* The representative of X's class in a union-find forest.  */
static value
representative (struct vm *vm, value forest, value x)
{
  value root = x;
  for (value parent;
       (parent = table_ref (vm, forest, root, NO_VALUE)) != NO_VALUE;)
    root = parent;
  while (x != root)
    {
      value parent = table_ref (vm, forest, x, root);
      table_set (vm, forest, x, root);
      x = parent;
    }
  return root;
}

/* Assume from now on that X and Y are equal.  Return whether that was assumed
   already.  */
static bool
assume_equal (struct vm *vm, value *forest, value x, value y)
{
  if (*forest == FALSE_VALUE)
    *forest = make_table (vm, BY_EQV);
  x = representative (vm, *forest, x);
  y = representative (vm, *forest, y);
  if (x != y)
    table_set (vm, *forest, x, y);
  return x == y;
}

/* Fields that are yet to be compared.  */
struct pending
{
  const value *x, *y;
  size_t count;
};

/* The walk takes turns, as in Adams and Dybvig's "Efficient Nondestructive
   Equality Checking for Trees and Graphs": many steps as if over trees, then a
   few with union-find, which go on for as long as they meet sharing.  So trees
   cost little extra, and cycles and shared parts take linear time.  */
enum
{
  QUICK_STEPS = 5000,
  CAREFUL_STEPS = 16
};

static bool
are_equal_structures (struct vm *vm, value first, value second)
{
  struct pending now = { &first, &second, 1 };
  int64_t steps_left = QUICK_STEPS;
  value forest = FALSE_VALUE;
  size_t depth = 0;
  for (;;)
    {
      if (now.count == 0)
        {
          if (depth == 0)
            return true;
          now = ((struct pending *)vm->work.data)[--depth];
        }
      value x = *now.x++, y = *now.y++;
      now.count--;
      if (x == y)
        continue;
      struct pending inner;
      if (is_pair (x) && is_pair (y))
        inner = (struct pending){ pair_fields (x), pair_fields (y), 2 };
      else if (is_vector (x) && is_vector (y)
               && vector_length (x) == vector_length (y))
        inner = (struct pending){ vector_items (x), vector_items (y),
                                  vector_length (x) };
      else if (are_equal_atoms (x, y))
        continue;
      else
        return false;

      if (LIKELY (steps_left > 0))
        steps_left -= (int64_t)inner.count < steps_left ? (int64_t)inner.count
                                                        : steps_left;
      else if (assume_equal (vm, &forest, x, y))
        {
          steps_left = 0;
          continue;
        }
      else if (--steps_left == -CAREFUL_STEPS)
        steps_left = QUICK_STEPS;
      while (inner.count > 0 && *inner.x == *inner.y)
        inner = (struct pending){ inner.x + 1, inner.y + 1, inner.count - 1 };
      if (now.count > 0)
        {
          if (UNLIKELY (++depth * sizeof now > vm->work.capacity))
            buffer_reset (vm, &vm->work, depth * sizeof now);
          ((struct pending *)vm->work.data)[depth - 1] = now;
        }
      now = inner;
    }
}

bool
is_equal (struct vm *vm, value x, value y)
{
  if (x == y)
    return true;
  return is_pair (x) || is_vector (x) ? are_equal_structures (vm, x, y)
                                      : are_equal_atoms (x, y);
}

static uint64_t
mix (uint64_t hash, uint64_t word)
{
  hash = (hash ^ word) * 0x9e3779b97f4a7c15;
  return hash ^ hash >> 32;
}

static uint64_t
hash_atom (value x)
{
  if (!is_pointer (x))
    return x;
  if (is_symbol (x))
    return symbol_of (x)->hash;
  if (has_type (x, TYPE_RATIO) || has_type (x, TYPE_COMPLEX))
    return mix (hash_atom (object_fields (x)[0]),
                hash_atom (object_fields (x)[1]));
  /* The rest are equal only to themselves, and their addresses change.  */
  if (!is_plain_data (x) && !is_boxed_number (x))
    return 0;
  uint64_t hash = 0;
  for (size_t i = 0, size = layout_of (address_of (x)).size; i < size; i++)
    hash = mix (hash, address_of (x)[i]);
  return hash;
}

/* Hash the first few parts of X, breadth first.  */
uint64_t
hash_equal (value x)
{
  enum
  {
    PARTS = 256
  };

  value queue[PARTS];
  size_t count = 1;
  uint64_t hash = 0;
  queue[0] = x;
  for (size_t next = 0; next < count; next++)
    {
      x = queue[next];
      if (!is_pair (x) && !is_vector (x))
        {
          hash = mix (hash, hash_atom (x));
          continue;
        }
      struct layout layout = layout_of (address_of (x));
      hash = mix (hash, layout.size);
      for (size_t i = 0; i < layout.count && count < PARTS; i++)
        queue[count++] = layout.fields[i];
    }
  return hash;
}

PRIMITIVE (is_eq, "eq?", 2, 2) { return make_boolean (args[0] == args[1]); }

PRIMITIVE (is_eqv, "eqv?", 2, 2)
{
  return make_boolean (is_eqv (args[0], args[1]));
}

PRIMITIVE (is_equal, "equal?", 2, 2)
{
  return make_boolean (is_equal (vm, args[0], args[1]));
}

PRIMITIVE (not, "not", 1, 1) { return make_boolean (args[0] == FALSE_VALUE); }

static bool
is_boolean (value x)
{
  return x == FALSE_VALUE || x == TRUE_VALUE;
}

static enum order
compare_booleans (struct vm *vm, value x, value y)
{
  check (vm, is_boolean (x) && is_boolean (y), "not a boolean",
         is_boolean (x) ? y : x);
  return x == y ? SAME : UNORDERED;
}

PRIMITIVE (is_boolean, "boolean?", 1, 1)
{
  return make_boolean (is_boolean (args[0]));
}

PRIMITIVE (boolean_equal, "boolean=?", 1, ANY)
{
  return compare_all (vm, args, argc, compare_booleans, SAME);
}

PRIMITIVE (equal_hash, "%hash", 1, 1)
{
  return make_fixnum (hash_equal (args[0]) & FIXNUM_MAX);
}

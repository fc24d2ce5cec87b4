/* Hash tables for `eqv?' and `equal?'.

   Entries are kept in the order of their arrival, and chained from buckets by
   index.  A key that is equal only to itself is hashed by its address.  A
   minor collection can move only the keys that came since the last one, which
   are at the end, so only those are chained again.  */

#include "numbers/numbers.h"

/* Every field is a value: the counts are fixnums.  */
struct table
{
  value header;
  value entries; /* A vector of keys and data; a deleted key is NO_VALUE.  */
  value index; /* A bytevector: a struct link and a bucket for each entry.  */
  value equivalence, used, size;
  value first_movable; /* The first entry whose key may still be young.  */
  value has_addresses;
  value collections, major_collections; /* When the hashes were last right.  */
};

/* The words of an entry.  */
enum part
{
  KEY,
  DATUM,
  BOTH
};

/* Chains hold an entry's index plus one, so that zero ends them.  */
struct link
{
  uint32_t hash, next;
};

enum
{
  FIRST_CAPACITY = 8,
  MAX_CAPACITY = 1 << 30
};

ALWAYS_INLINE size_t
capacity_of (const struct table *t)
{
  return vector_length (t->entries) / 2;
}

ALWAYS_INLINE struct link *
links_of (const struct table *t)
{
  return (struct link *)bytevector_bytes (t->index);
}

ALWAYS_INLINE value *
entry_at (const struct table *t, size_t i)
{
  return vector_items (t->entries) + 2 * i;
}

ALWAYS_INLINE uint32_t *
bucket_for (const struct table *t, uint32_t hash)
{
  return (uint32_t *)(links_of (t) + capacity_of (t))
         + (hash & (capacity_of (t) - 1));
}

ALWAYS_INLINE bool
is_hashed_by_contents (const struct table *t, value key)
{
  if (is_boxed_number (key))
    return true;
  return t->equivalence == make_fixnum (BY_EQUAL)
         && (is_pair (key) || is_vector (key) || is_string (key)
             || has_type (key, TYPE_BYTEVECTOR));
}

ALWAYS_INLINE bool
is_hashed_by_address (const struct table *t, value key)
{
  return is_pointer (key) && !is_symbol (key)
         && !is_hashed_by_contents (t, key);
}

ALWAYS_INLINE uint32_t
hash_key (const struct table *t, value key)
{
  if (is_symbol (key))
    return symbol_of (key)->hash;
  if (is_hashed_by_contents (t, key))
    return hash_equal (key);
  /* Neighbouring keys get neighbouring buckets, which the cache likes.  */
  return (key >> 3) + (((key >> 11) ^ (key >> 40)) * 0x9e3779b97f4a7c15 >> 32);
}

static void
chain (struct table *t, size_t i, uint32_t hash)
{
  uint32_t *bucket = bucket_for (t, hash);
  links_of (t)[i] = (struct link){ hash, *bucket };
  *bucket = i + 1;
}

static void
unchain (struct table *t, size_t i)
{
  uint32_t *from = bucket_for (t, links_of (t)[i].hash);
  while (*from != i + 1)
    from = &links_of (t)[*from - 1].next;
  *from = links_of (t)[i].next;
}

/* Chain again the keys that collections have moved.  */
static void
follow_moves (struct vm *vm, struct table *t)
{
  bool compacted
      = t->major_collections != make_fixnum (vm->heap.major_collections);
  for (size_t i = compacted ? 0 : fixnum_of (t->first_movable);
       make_fixnum (i) < t->used; i++)
    {
      value key = entry_at (t, i)[KEY];
      if (is_hashed_by_address (t, key)
          && hash_key (t, key) != links_of (t)[i].hash)
        {
          unchain (t, i);
          chain (t, i, hash_key (t, key));
        }
    }
  t->first_movable = t->used;
  t->collections = make_fixnum (vm->heap.collections);
  t->major_collections = make_fixnum (vm->heap.major_collections);
}

/* Give T room for CAPACITY entries, and drop the deleted ones.  */
static void
resize (struct vm *vm, struct table *t, size_t capacity)
{
  if (capacity > MAX_CAPACITY)
    fail_memory (vm);
  struct table old = *t;
  size_t bytes = capacity * (sizeof (struct link) + sizeof (uint32_t)),
         count = 0;
  value entries = make_vector (vm, 2 * capacity, 0),
        index = make_bytevector (vm, bytes);
  store (vm, &t->entries, entries);
  store (vm, &t->index, index);
  memset (bucket_for (t, 0), 0, capacity * sizeof (uint32_t));
  for (size_t i = 0; make_fixnum (i) < old.used; i++)
    if (entry_at (&old, i)[KEY] != NO_VALUE)
      {
        copy_words (entry_at (t, count), entry_at (&old, i), 2);
        chain (t, count++, links_of (&old)[i].hash);
      }
  t->used = make_fixnum (count);
  t->first_movable = make_fixnum (0);
}

value
make_table (struct vm *vm, enum equivalence equivalence)
{
  struct table blank = { .equivalence = make_fixnum (equivalence),
                         .has_addresses = FALSE_VALUE };
  value table = make_object (vm, TYPE_TABLE, &blank.entries,
                             words_for (sizeof blank) - 1);
  resize (vm, object_of (table), FIRST_CAPACITY);
  return table;
}

/* The entry for KEY, whose hash is HASH, or null.  */
ALWAYS_INLINE value *
find (struct vm *vm, struct table *t, value key, uint32_t hash)
{
  if (UNLIKELY (t->has_addresses != FALSE_VALUE
                && t->collections != make_fixnum (vm->heap.collections)))
    follow_moves (vm, t);
  for (uint32_t i = *bucket_for (t, hash); i != 0;
       i = links_of (t)[i - 1].next)
    {
      value *entry = entry_at (t, i - 1);
      if (entry[KEY] == key)
        return entry;
      if (links_of (t)[i - 1].hash == hash
          && (t->equivalence == make_fixnum (BY_EQUAL)
                  ? is_equal (vm, key, entry[KEY])
                  : is_eqv (key, entry[KEY])))
        return entry;
    }
  return NULL;
}

value
table_ref (struct vm *vm, value table, value key, value absent)
{
  value *entry
      = find (vm, object_of (table), key, hash_key (object_of (table), key));
  return entry ? entry[DATUM] : absent;
}

void
table_set (struct vm *vm, value table, value key, value datum)
{
  struct table *t = object_of (table);
  uint32_t hash = hash_key (t, key);
  value *entry = find (vm, t, key, hash);
  if (!entry)
    {
      size_t capacity = capacity_of (t);
      if (t->used == make_fixnum (capacity))
        resize (vm, t,
                t->size > make_fixnum (capacity / 2) ? 2 * capacity
                                                     : capacity);
      if (t->has_addresses == FALSE_VALUE && is_hashed_by_address (t, key))
        {
          t->has_addresses = TRUE_VALUE;
          follow_moves (vm, t);
        }
      entry = entry_at (t, fixnum_of (t->used));
      store (vm, &entry[KEY], key);
      chain (t, fixnum_of (t->used), hash);
      t->used += make_fixnum (1);
      t->size += make_fixnum (1);
    }
  store (vm, &entry[DATUM], datum);
}

void
table_delete (struct vm *vm, value table, value key)
{
  struct table *t = object_of (table);
  value *entry = find (vm, t, key, hash_key (t, key));
  if (!entry)
    return;
  unchain (t, (entry - entry_at (t, 0)) / 2);
  entry[KEY] = entry[DATUM] = NO_VALUE;
  t->size -= make_fixnum (1);
}

/* VISIT may delete entries, but not add any.  */
void
table_for_each (value table, void (*visit) (void *, value), void *data)
{
  const struct table *t = object_of (table);
  for (size_t i = 0; make_fixnum (i) < t->used; i++)
    if (entry_at (t, i)[KEY] != NO_VALUE)
      visit (data, entry_at (t, i)[DATUM]);
}

/* List the PART of each entry, in order of arrival.  */
ALWAYS_INLINE value
list_entries (struct vm *vm, value table, enum part part)
{
  const struct table *t = object_of (table);
  value list = NIL;
  for (size_t i = fixnum_of (t->used); i-- > 0;)
    {
      const value *entry = entry_at (t, i);
      if (entry[KEY] != NO_VALUE)
        list = cons (vm,
                     part == BOTH ? cons (vm, entry[KEY], entry[DATUM])
                                  : entry[part],
                     list);
    }
  return list;
}

value
table_to_alist (struct vm *vm, value table)
{
  return list_entries (vm, table, BOTH);
}

/* SRFI 69 wraps these, and checks their arguments.  */

PRIMITIVE (make_eqv_table, "%make-eqv-table", 0, 0)
{
  return make_table (vm, BY_EQV);
}

PRIMITIVE (make_equal_table, "%make-equal-table", 0, 0)
{
  return make_table (vm, BY_EQUAL);
}

PRIMITIVE (table_ref, "%table-ref", 3, 3)
{
  return table_ref (vm, args[0], args[1], args[2]);
}

PRIMITIVE (table_set, "%table-set!", 3, 3)
{
  table_set (vm, args[0], args[1], args[2]);
  return UNSPECIFIED;
}

PRIMITIVE (table_delete, "%table-delete!", 2, 2)
{
  table_delete (vm, args[0], args[1]);
  return UNSPECIFIED;
}

PRIMITIVE (table_size, "%table-size", 1, 1)
{
  return ((struct table *)object_of (args[0]))->size;
}

PRIMITIVE (table_to_alist, "%table->alist", 1, 1)
{
  return table_to_alist (vm, args[0]);
}

PRIMITIVE (table_keys, "%table-keys", 1, 1)
{
  return list_entries (vm, args[0], KEY);
}

PRIMITIVE (table_values, "%table-values", 1, 1)
{
  return list_entries (vm, args[0], DATUM);
}

/* Resizing gives the copy entries and an index of its own.  */
PRIMITIVE (table_copy, "%table-copy", 1, 1)
{
  value copy = make_object (vm, TYPE_TABLE, object_fields (args[0]),
                            object_length (args[0]));
  resize (vm, object_of (copy), capacity_of (object_of (copy)));
  return copy;
}

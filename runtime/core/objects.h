/* Making objects, and defining the primitives that work on them.  */

#ifndef SCHEME_OBJECTS_H
#define SCHEME_OBJECTS_H

#include "gc/heap.h"

typedef value primitive_function (struct vm *, value *args, size_t argc);

#define ANY UINT32_MAX
#define UNUSED __attribute__ ((unused))

/* Define the Scheme procedure NAME, of MIN to MAX arguments.  The build
   gathers the lines that start with this macro into primitives.def.  */
#define PRIMITIVE(function, name, min, max)                                   \
  primitive_function prim_##function;                                         \
  value prim_##function (struct vm *vm UNUSED, value *args UNUSED,            \
                         size_t argc UNUSED)

struct primitive
{
  const char *name;
  primitive_function *function;
  uint32_t min, max;
};

extern const struct primitive primitives[];

/* The most bytes that a character takes in UTF-8.  */
enum
{
  LONGEST_SEQUENCE = 4
};

/* objects.c */
value make_object (struct vm *, enum type, const value *fields, size_t count);
value make_vector (struct vm *, size_t length, value fill);
value make_string (struct vm *, size_t length);
value make_bytevector (struct vm *, size_t length);
value make_cell (struct vm *, value name, value contents, value home);
value make_procedure (struct vm *, struct code *, const value *free,
                      size_t count);
value make_values (struct vm *, const value *items, size_t count);
value make_list (struct vm *, const value *items, size_t count, value tail);
value bytevector_from_bytes (struct vm *, const void *, size_t length);
value string_from_chars (struct vm *, const uint32_t *, size_t length);
value string_from_utf8 (struct vm *, const char *, size_t bytes);
value string_from_c (struct vm *, const char *);
value string_to_utf8 (struct vm *, const uint32_t *, size_t length);
const char *string_to_c (struct vm *, value string);

/* symbols.c */
uint64_t hash_chars (const uint32_t *, size_t length);
value intern (struct vm *, const uint32_t *, size_t length);
value intern_c (struct vm *, const char *);
bool symbols_rebuild (struct vm *, size_t capacity);
void symbols_add (struct vm *, value symbol);

/* data/lists.c */
int64_t list_length (value list);
value list_reverse (struct vm *, value list);
value list_to_vector (struct vm *, value list);

/* data/strings.c */
value string_foldcase (struct vm *, value string);

/* data/equal.c */
bool is_eqv (value, value);
bool is_equal (struct vm *, value, value);
uint64_t hash_equal (value);

/* data/tables.c.  A table is an object of TYPE_TABLE.  */
enum equivalence
{
  BY_EQV,
  BY_EQUAL
};

value make_table (struct vm *, enum equivalence);
value table_ref (struct vm *, value table, value key, value absent);
void table_set (struct vm *, value table, value key, value datum);
void table_delete (struct vm *, value table, value key);
void table_for_each (value table, void (*visit) (void *, value datum), void *);
value table_to_alist (struct vm *, value table);

/* data/procedures.c */
value procedure_name (value procedure);
value parameter_value (struct vm *, value parameter);

/* Make a pair of the PAIR_WORDS words at SPACE.  */
ALWAYS_INLINE value
place_pair (value *space, value first, value rest)
{
  space[CAR] = first;
  space[CDR] = rest;
  return tag_address (space, TAG_PAIR);
}

ALWAYS_INLINE value
cons (struct vm *vm, value first, value rest)
{
  return place_pair (allocate (vm, PAIR_WORDS), first, rest);
}

/* The list of the values that follow VM.  */
#define LIST(vm, ...)                                                         \
  make_list (vm, (value[]){ __VA_ARGS__ },                                    \
             COUNT_OF (((value[]){ __VA_ARGS__ })), NIL)

/* Checks of a primitive's arguments.  */

static inline value
check (struct vm *vm, bool valid, const char *complaint, value x)
{
  if (UNLIKELY (!valid))
    fail (vm, complaint, x);
  return x;
}

static inline value
check_pair (struct vm *vm, value x)
{
  return check (vm, is_pair (x), "not a pair", x);
}

static inline value
check_string (struct vm *vm, value x)
{
  return check (vm, is_string (x), "not a string", x);
}

static inline value
check_symbol (struct vm *vm, value x)
{
  return check (vm, is_symbol (x), "not a symbol", x);
}

static inline value
check_procedure (struct vm *vm, value x)
{
  return check (vm, is_procedure (x), "not a procedure", x);
}

static inline value
check_bytevector (struct vm *vm, value x)
{
  return check (vm, has_type (x, TYPE_BYTEVECTOR), "not a bytevector", x);
}

static inline uint32_t
check_char (struct vm *vm, value x)
{
  return char_of (check (vm, is_char (x), "not a character", x));
}

static inline uint8_t
check_byte (struct vm *vm, value x)
{
  return fixnum_of (
      check (vm, is_fixnum (x) && x <= make_fixnum (255), "not a byte", x));
}

static inline size_t
check_size (struct vm *vm, value x)
{
  return fixnum_of (
      check (vm, is_fixnum (x) && fixnum_of (x) >= 0, "not a valid size", x));
}

ALWAYS_INLINE bool
is_index (value x, size_t length)
{
  return is_fixnum (x) && x >> 3 < length;
}

static inline size_t
check_index (struct vm *vm, value x, size_t length)
{
  return fixnum_of (
      check (vm, is_index (x, length),
             is_fixnum (x) ? "index out of range" : "not an index", x));
}

/* Return the length of X, which must be a proper list.  */
static inline size_t
check_list (struct vm *vm, value x)
{
  int64_t length = list_length (x);
  check (vm, length >= 0, "not a proper list", x);
  return length;
}

const char *check_name (struct vm *, value);

struct range
{
  size_t start, count;
};

/* The optional start and end at ARGS[FIRST], within LENGTH items.  */
struct range check_range (struct vm *, const value *args, size_t argc,
                          size_t first, size_t length);

/* The outcomes of a comparison are bits, so that `<=' is a set of them.  */
enum order
{
  UNORDERED = 0,
  LESS = 1,
  SAME = 2,
  GREATER = 4
};

#define ORDER_OF(x, y)                                                        \
  ((x) < (y) ? LESS : (x) > (y) ? GREATER : (x) == (y) ? SAME : UNORDERED)

typedef enum order comparison (struct vm *, value, value);

/* Whether each of ARGS stands to the next in one of the orders WANTED.  */
ALWAYS_INLINE value
compare_all (struct vm *vm, const value *args, size_t argc,
             comparison *compare, int wanted)
{
  bool holds = true;
  if (argc == 1)
    compare (vm, args[0], args[0]);
  for (size_t i = 1; i < argc; i++)
    holds &= (compare (vm, args[i - 1], args[i]) & wanted) != 0;
  return make_boolean (holds);
}

#endif

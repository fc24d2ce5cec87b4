/* What random programs are written with.  */

#ifndef HARNESS_H
#define HARNESS_H

#include <setjmp.h>
#include <stddef.h>

typedef unsigned u32;
enum tag
{
  TAG_LIMIT = 0xffffffffu
};
#ifdef __SIZEOF_INT128__
typedef unsigned __int128 widest;
#else
typedef unsigned long long widest;
#endif
typedef short v2hi __attribute__ ((vector_size (4)));
#if defined __i386__ && defined __MMX__
/* A vector of eight bytes would go in an MMX register and disable the x87.  */
typedef float v2sf __attribute__ ((vector_size (16)));
#else
typedef float v2sf __attribute__ ((vector_size (8)));
#endif
typedef int v4si __attribute__ ((vector_size (16)));
typedef double v2df __attribute__ ((vector_size (16)));
typedef double v4df __attribute__ ((vector_size (32)));

/* Put a number in both ends of an integer of any width, and read both back. */
#define TOP_SHIFT(type) (8 * sizeof (type) - 32)
#define SPREAD(type, n) ((type)(n) << TOP_SHIFT (type) | (n))
#define GATHER(x) (2 * (u32)(x) + (u32)((x) >> TOP_SHIFT (x)))

/* C23 has no pointers without a prototype.  */
#if __STDC_VERSION__ > 201710L
#define UNPROTOTYPED(...) (__VA_ARGS__)
#else
#define UNPROTOTYPED(...) ()
#endif

struct program
{
  long seed;
  void (*run) (void);
  const u32 *trace;
  size_t trace_length;
};
#define PROGRAM(seed)                                                         \
  {                                                                           \
    seed, program##seed, trace##seed, sizeof trace##seed / sizeof (u32)       \
  }

/* The last has no `run'.  */
extern const struct program programs[];

/* How far the running program has come in its trace.  */
extern const u32 *cursor;

void expect (u32 number, const char *function);
void mismatch (const char *function) __attribute__ ((cold));
#define EXPECT(number) expect (number, __func__)
#define EXPECT_INLINE(number)                                                 \
  (*cursor++ == (number) ? (void)0 : mismatch (__func__))

/* Return whether to run the lap again, and if so rewind the trace.  */
int another_lap (void);

/* Return a function of NUMBER, using all the registers that C may.  */
u32 stir (u32 number);

/* Check the alignment of OBJECT and write to all of it, changing nothing.  */
void borrow (void *object, size_t size, size_t alignment);
#define LEND(variable) borrow (&variable, sizeof variable, 1)

#define COPY_TO_MEMORY(type, name, value)                                     \
  static type name;                                                           \
  name = value;                                                               \
  LEND (name)

#define USE_VLA(name, n)                                                      \
  char name[(n) % 200 + 1];                                                   \
  LEND (name)
#define USE_ALLOCA(name, n) borrow (__builtin_alloca ((n) % 200 + 8), 8, 4)
#define USE_ALIGNED_LOCAL(name, n)                                            \
  char name[24] __attribute__ ((aligned (64)));                               \
  borrow (name, sizeof name, 64)

void jump_to (jmp_buf target);
#define USE_SETJMP(name, n)                                                   \
  jmp_buf name;                                                               \
  if (!setjmp (name))                                                         \
  jump_to (name)

/* When its scope ends, a guard expects NUMBER and overwrites VICTIM.  */
struct guard
{
  u32 number;
  void *victim;
  size_t size;
};
void release (struct guard *guard);
#define GUARD(number, victim)                                                 \
  struct guard guard __attribute__ ((cleanup (release)))                      \
  = { number, &victim, sizeof victim }

#define RETURN_ZERO(type)                                                     \
  static type zero;                                                           \
  return zero

#endif

/* Runs each random program in a process of its own.  Besides the program's
   trace, it watches the stack and the registers that belong to C.  This file
   is plain C, compiled with -O2 and without the plugin.  */

#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "harness.h"

/* Inlining can put the end of a lap in several frames, so depths are compared
   between the first and the last few laps.  */
enum
{
  LAPS = 160,
  SAMPLED_LAPS = 8,
  TIME_LIMIT = 20
};

const u32 *cursor;
static const struct program *running;

static void __attribute__ ((noreturn))
fail (const char *fault, const char *detail)
{
  printf ("program %ld: %s%s, at step %ld\n", running->seed, fault, detail,
          (long)(cursor - running->trace));
  fflush (stdout);
  _exit (1);
}

void
mismatch (const char *function)
{
  fail ("wrong value in ", function);
}

void
expect (u32 number, const char *function)
{
  if (*cursor++ != number)
    mismatch (function);
}

void
release (struct guard *guard)
{
  expect (guard->number, "a cleanup");
  memset (guard->victim, 0x55, guard->size);
}

void
jump_to (jmp_buf target)
{
  longjmp (target, 1);
}

void
borrow (void *object, size_t size, size_t alignment)
{
  volatile char *byte = object;
  volatile uintptr_t address = (uintptr_t)object;
  if (address % alignment != 0)
    fail ("misaligned ", "stack");
  for (; size > 0; size--, byte++)
    *byte = *byte;
}

int
another_lap (void)
{
  static const u32 *start;
  static uintptr_t deepest_early = UINTPTR_MAX, shallowest_late;
  static int lap;
  uintptr_t frame = (uintptr_t)__builtin_frame_address (0);
  /* The very first laps may have been inlined into the starter.  */
  if (lap >= LAPS / 4 && lap < LAPS / 4 + SAMPLED_LAPS
      && frame < deepest_early)
    deepest_early = frame;
  if (lap >= LAPS - SAMPLED_LAPS && frame > shallowest_late)
    shallowest_late = frame;
  if (lap++ == 0)
    start = cursor;
  if (lap < LAPS)
    {
      cursor = start;
      return 1;
    }
  if (shallowest_late < deepest_early)
    fail ("growing ", "stack");
  return 0;
}

/* More values than any target has registers that a callee must save.  */
/* clang-format off */
#define EACH_VALUE(X) \
  X (0) X (1) X (2) X (3) X (4) X (5) X (6) X (7) X (8) X (9) \
  X (10) X (11) X (12) X (13) X (14) X (15) X (16) X (17) X (18)
/* clang-format on */
#define INITIAL(i) 0x9e3779b9ul * (i + 1),
#define LOAD(i)                                                               \
  unsigned long word##i = words[i];                                           \
  double real##i = reals[i];
#define DIFFERS(i) || word##i != words[i] || real##i != reals[i]

static void __attribute__ ((noinline, noclone))
call_with_registers_full (void (*function) (void))
{
  static volatile unsigned long words[] = { EACH_VALUE (INITIAL) };
  static volatile double reals[] = { EACH_VALUE (INITIAL) };
  EACH_VALUE (LOAD)
  function ();
  if (0 EACH_VALUE (DIFFERS))
    fail ("lost ", "register");
}

static void
check_alignment (void)
{
  char probe __attribute__ ((aligned)) = 0;
  borrow (&probe, 1, __alignof__(probe));
}

u32
stir (u32 number)
{
  call_with_registers_full (check_alignment);
  return number * 69069 + 1;
}

/* This sum needs all eight of the x87's registers; with fewer it is a NaN.  */
static void
check_floating_point_stack (void)
{
  static volatile long double one = 1;
  long double a = one, b = one, c = one, d = one;
  long double e = one, f = one, g = one, h = one;
  if (a + (b + (c + (d + (e + (f + (g + h)))))) != 8)
    fail ("leaked ", "floating-point register");
}

static void __attribute__ ((noreturn)) run_program (void)
{
  alarm (TIME_LIMIT);
  cursor = running->trace;
  call_with_registers_full (running->run);
  check_floating_point_stack ();
  if (cursor != running->trace + running->trace_length)
    fail ("unfinished ", "trace");
  _exit (0);
}

int
main (void)
{
  int failures = 0;
  for (running = programs; running->run; running++)
    {
      int status = -1;
      fflush (stdout);
      if (fork () == 0)
        run_program ();
      wait (&status);
      if (WIFSIGNALED (status))
        printf ("program %ld: signal %d\n", running->seed, WTERMSIG (status));
      failures += status != 0;
    }
  return failures != 0;
}

struct instruction
{
  __code (*run) (const __rectype *, long);
};

extern __code (*const handlers[]) (const int *, long);
__code done (long);
void report (long *);

__code
threaded (const struct instruction *pc, long value)
{
  pc++;
  goto pc->run (pc, value);
}

__code
indexed (const int *pc, long value)
{
  pc += 2;
  value ^= pc[-1];
  goto handlers[*pc](pc, value);
}

__code
two_sites (const struct instruction *pc, long value)
{
  if (value)
    {
      pc += 3;
      goto pc->run (pc, value ^ 5);
    }
  pc += 7;
  goto pc->run (pc, 11);
}

__attribute__ ((noinline)) __code
loops (long value, long steps)
{
  if (value == 1)
    goto done (steps);
  goto loops (value & 1 ? 3 * value + 1 : value / 2, steps + 1);
}

__code
branches (long value, long steps)
{
  if (__builtin_expect (value > steps, 0))
    goto loops (value, steps);
  goto done (value);
}

/* The first goto is laid out after code that has a frame, so its label is
   followed by a note for the unwinder.  */
__code
branches_past_frame (long value, long steps)
{
  long kept[2];
  if (__builtin_expect (value < steps, 0))
    goto loops (value, steps);
  report (kept);
  if (kept[0] > 3)
    report (kept + 1);
  report (kept);
  report (kept + 1);
  report (kept);
  goto done (kept[1]);
}

__code
branches_if (const int *pc, long flag)
{
  long offset = pc[1];
  if (flag & 1)
    pc += offset;
  goto handlers[*pc](pc, flag + offset);
}

struct context
{
  __code (*steps[4]) (__rectype *, unsigned);
  unsigned next;
};

__code
passes_its_index (struct context *context)
{
  goto context->steps[context->next](context, context->next);
}

/* Each is too large for GCC to inline at -O2 as a function.  */
#define MIX(x) ((x) = ((x) ^ (x) >> 7) * factor, mixed = (x))
#define MIX_SIX_TIMES(x) MIX (x), MIX (x), MIX (x), MIX (x), MIX (x), MIX (x)

extern long mixed;
static __code pong (long, long), ping (long, long);
__code (*starts[]) (long, long) = { ping, pong };

static __code
ping (long value, long factor)
{
  MIX_SIX_TIMES (value);
  if (value)
    goto pong (value, factor);
}

static __code
pong (long value, long factor)
{
  MIX_SIX_TIMES (value);
  if (value)
    goto ping (value + 1, factor);
}

/* Both are larger than the usual limit, and the second has two sites.  */
static __code shared (long, long);

static __code
forks (long value, long factor)
{
  MIX_SIX_TIMES (value), MIX_SIX_TIMES (value);
  if (value & 1)
    goto shared (value, factor);
  if (value & 2)
    goto shared (mixed - value, factor + 1);
}

static __code
shared (long value, long factor)
{
  MIX_SIX_TIMES (value), MIX_SIX_TIMES (value);
  goto forks (value, factor);
}

__code (*forking) (long, long) = forks;

static __code
halts (long fuel)
{
  mixed = fuel;
}

__code
burns_fuel (const int *pc, long fuel)
{
  if (fuel == 0)
    goto halts (fuel);
  if (*pc)
    goto handlers[1](pc + 1, fuel - 1);
  goto handlers[2](pc - 1, fuel - 1);
}

__attribute__ ((cold)) __code fails (long);

__code
mostly_ends (long value)
{
  if (value < 0)
    goto fails (value);
  mixed = value;
}

struct frame
{
  __code (*resume) (__rectype *, int);
  long saved, unused;
};

__code returned (struct frame *, int);

__code
descends (struct frame *top, int depth)
{
  if (depth < 2)
    goto top->resume (top, depth);
  top[1].resume = returned;
  top[1].saved = depth;
  goto descends (top + 1, depth - 1);
}

/* The handlers must each get a copy of `next', and none of `refuels'.  */
void log_value (long);

static __code
refuels (const int *pc)
{
  for (int i = 0; i < 2; i++)
    {
      log_value (pc[i] * 3), log_value (pc[1] * 5), log_value (pc[2] * 7);
      log_value (pc[3] * 9), log_value (pc[4] * 11), log_value (pc[5] * 13);
      log_value (pc[6] * 3), log_value (pc[7] * 5), log_value (pc[8] * 7);
    }
  goto handlers[*pc](pc, 1000);
}

static inline __code
next (const int *pc, long fuel)
{
  if (__builtin_expect (fuel == 0, 0))
    goto refuels (pc);
  goto handlers[*pc](pc, fuel - 1);
}

#define HANDLER(size)                                                         \
  __code skips_##size (const int *pc, long fuel)                              \
  {                                                                           \
    goto next (pc + size, fuel);                                              \
  }
HANDLER (1)
HANDLER (2)
HANDLER (3)
HANDLER (4)

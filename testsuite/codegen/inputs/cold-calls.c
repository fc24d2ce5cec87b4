#define REGISTERS                                                             \
  long a, long b, long c, long d, long e, long f, long g, long h, long i
#define ARGUMENTS a, b, c, d, e, f, g, h, i
#define RARELY(condition) __builtin_expect (condition, 0)

__code next (REGISTERS);
__code next_with_floats (long, double, double);
long refill (long);

__code
one_cold_call (REGISTERS)
{
  if (RARELY (--a == 0))
    a = refill (h);
  goto next (ARGUMENTS);
}

__code
two_cold_calls (REGISTERS)
{
  if (RARELY (b == 0))
    refill (1);
  c ^= i;
  if (RARELY (c < 0))
    d = refill (g);
  goto next (ARGUMENTS);
}

__code
cold_call_with_floats (long count, double x, double y)
{
  if (RARELY (count < 0))
    refill (count);
  goto next_with_floats (count, x + y, y);
}

struct large
{
  long word[60];
} large;

void takes_large (struct large);

__code
cold_call_with_struct (REGISTERS)
{
  if (RARELY (a == 0))
    takes_large (large);
  goto next (ARGUMENTS);
}

extern __code (*const handlers[]) (const unsigned char *, long *, long);
void collect (long *root);

__code
cold_call_with_address (const unsigned char *pc, long *sp, long top)
{
  if (RARELY (top < 0))
    {
      long root = top;
      collect (&root);
      top = root;
    }
  sp[1] = top;
  sp[2] = pc[0];
  goto handlers[pc[1]](pc + 1, sp + 2, top);
}

struct machine
{
  const int *pc;
  long top, *sp;
};

__code takes_machine (struct machine, long);
void inspect (struct machine *, long *);

__code
cold_call_with_parameters (struct machine machine, long fuel)
{
  machine.top += *machine.pc;
  if (RARELY (--fuel == 0))
    inspect (&machine, &fuel);
  machine.pc++;
  goto takes_machine (machine, fuel);
}

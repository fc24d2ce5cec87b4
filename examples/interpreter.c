/* A stack machine with one segment for each instruction.  The machine's
   registers are the segments' parameters, so they stay in the processor's. The
   program below finds the longest Collatz sequence that starts under 1000.  */

#include <stdio.h>

#define REGISTERS const int *pc, long *sp, long top, long *variables
#define NEXT handlers[*pc](pc + 1, sp, top, variables)

enum opcode
{
  PUSH,
  LOAD,
  STORE,
  ADD,
  MULTIPLY,
  HALVE,
  ODD,
  LESS,
  JUMP,
  JUMP_UNLESS,
  PRINT,
  HALT,
  OPCODES
};

static __code (*const handlers[OPCODES]) (REGISTERS);

static __code
push (REGISTERS)
{
  *sp++ = top;
  top = *pc++;
  goto NEXT;
}

static __code
load (REGISTERS)
{
  *sp++ = top;
  top = variables[*pc++];
  goto NEXT;
}

static __code
store (REGISTERS)
{
  variables[*pc++] = top;
  top = *--sp;
  goto NEXT;
}

static __code
add (REGISTERS)
{
  top += *--sp;
  goto NEXT;
}

static __code
multiply (REGISTERS)
{
  top *= *--sp;
  goto NEXT;
}

static __code
halve (REGISTERS)
{
  top /= 2;
  goto NEXT;
}

static __code
odd (REGISTERS)
{
  top &= 1;
  goto NEXT;
}

static __code
less (REGISTERS)
{
  top = *--sp < top;
  goto NEXT;
}

/* A jump's operand counts from the word after it.  */
static __code
jump (REGISTERS)
{
  pc += 1 + *pc;
  goto NEXT;
}

static __code
jump_unless (REGISTERS)
{
  pc += top ? 1 : 1 + *pc;
  top = *--sp;
  goto NEXT;
}

static __code
print (REGISTERS)
{
  printf ("%ld\n", top);
  top = *--sp;
  goto NEXT;
}

/* With no goto, the chain ends here.  */
static __code
halt (REGISTERS)
{
  (void)pc, (void)sp, (void)top, (void)variables;
}

static __code (*const handlers[OPCODES]) (REGISTERS) = {
  [PUSH] = push,         [LOAD] = load,
  [STORE] = store,       [ADD] = add,
  [MULTIPLY] = multiply, [HALVE] = halve,
  [ODD] = odd,           [LESS] = less,
  [JUMP] = jump,         [JUMP_UNLESS] = jump_unless,
  [PRINT] = print,       [HALT] = halt,
};

enum variable
{
  START,
  N,
  STEPS,
  BEST_START,
  BEST_STEPS,
  VARIABLES
};

/* clang-format off */
static const int program[] = {
  /* do  N = ++START, STEPS = 0  */
  LOAD, START, PUSH, 1, ADD, STORE, START,
  LOAD, START, STORE, N, PUSH, 0, STORE, STEPS,
  /* while (1 < N)  N = N is odd ? 3 * N + 1 : N / 2, STEPS++  */
  PUSH, 1, LOAD, N, LESS, JUMP_UNLESS, 29,
  LOAD, N, ODD, JUMP_UNLESS, 10,
  LOAD, N, PUSH, 3, MULTIPLY, PUSH, 1, ADD, JUMP, 3,
  LOAD, N, HALVE,
  STORE, N, LOAD, STEPS, PUSH, 1, ADD, STORE, STEPS, JUMP, -36,
  /* if (BEST_STEPS < STEPS)  BEST_STEPS = STEPS, BEST_START = START  */
  LOAD, BEST_STEPS, LOAD, STEPS, LESS, JUMP_UNLESS, 8,
  LOAD, STEPS, STORE, BEST_STEPS, LOAD, START, STORE, BEST_START,
  /* until (998 < START)  */
  PUSH, 998, LOAD, START, LESS, JUMP_UNLESS, -73,
  LOAD, BEST_START, PRINT, LOAD, BEST_STEPS, PRINT, HALT,
};
/* clang-format on */

int
main (void)
{
  long stack[8], variables[VARIABLES] = { 0 };
  long *sp = stack, top = 0;
  const int *pc = program;

  /* This frame, with the two arrays, lives until the chain ends.  */
  goto NEXT;
}

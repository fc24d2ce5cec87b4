/* A Forth, which runs the program on its standard input.
   `top' caches the top of the data stack.  The return stack, `rp', also holds
   the limit and index of each loop.  */

#include "forth-primitives.h"

/* clang-format off */
#define OPCODES(X) \
  PRIMITIVES (X) X (literal) X (call) X (exit) X (branch) X (branch_if_zero) \
  X (enter_loop) X (loop) X (step_loop) X (halt)
/* clang-format on */
#define REGISTERS                                                             \
  const struct instruction *pc, long top, long *sp, long *rp, long *cells
#define ARGUMENTS pc, top, sp, rp, cells
#include "dispatch.h"
#include "forth-compiler.h"

BEGIN_INTERPRETER

#define DEFINE_PRIMITIVE(name, spelling, effect)                              \
  INSTRUCTION (name)                                                          \
  {                                                                           \
    effect;                                                                   \
    ADVANCE;                                                                  \
  }
PRIMITIVES (DEFINE_PRIMITIVE)

INSTRUCTION (literal)
{
  PUSH (pc->operand);
  ADVANCE;
}

INSTRUCTION (call)
{
  *++rp = (long)pc;
  pc += pc->operand;
  NEXT;
}

INSTRUCTION (exit)
{
  pc = (const struct instruction *)*rp--;
  ADVANCE;
}

INSTRUCTION (branch)
{
  pc += pc->operand;
  NEXT;
}

INSTRUCTION (branch_if_zero)
{
  long flag = top;
  top = POP;
  if (flag)
    ADVANCE;
  pc += pc->operand;
  NEXT;
}

INSTRUCTION (enter_loop)
{
  *++rp = POP;
  *++rp = top;
  top = POP;
  ADVANCE;
}

INSTRUCTION (loop)
{
  if (++*rp < rp[-1])
    {
      pc += pc->operand;
      NEXT;
    }
  rp -= 2;
  ADVANCE;
}

INSTRUCTION (step_loop)
{
  *rp += top - 1;
  top = POP;
  ADVANCE;
}

INSTRUCTION (halt) { return; }

END_INTERPRETER

int
main (void)
{
  static long stack[1024], return_stack[1024], cells[CELL_COUNT];
  const struct instruction *start = compile ((char *)read_input ());
  interpret (start, 0, stack, return_stack, cells);
  return 0;
}

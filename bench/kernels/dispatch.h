/* Three ways to dispatch one interpreter's instructions: segments, computed
   goto and switch.  The interpreter first defines

     OPCODES (X)  X applied to each instruction, its name first;
     REGISTERS    its parameters, among them `pc';
     ARGUMENTS    their names.

   Its instructions stand between BEGIN_INTERPRETER and END_INTERPRETER, which
   define the C function `interpret (REGISTERS)'.  Each ends with NEXT, to run
   the instruction at `pc', or with `return'.  */

#ifndef DISPATCH_H
#define DISPATCH_H

#include "kernel.h"

#define ENUMERATOR(name, ...) OP_##name,
enum opcode
{
  OPCODES (ENUMERATOR)
};

struct instruction
{
  enum opcode opcode;
  int operand;
};

#if defined SWITCH

#define BEGIN_INTERPRETER                                                     \
  static void interpret (REGISTERS)                                           \
  {                                                                           \
  dispatch:                                                                   \
    switch (pc->opcode)                                                       \
      {                                                                       \
      default:                                                                \
        __builtin_unreachable ();
#define INSTRUCTION(name) case OP_##name:
#define NEXT goto dispatch
#define END_INTERPRETER                                                       \
  }                                                                           \
  }

#elif defined COMPUTED_GOTO

#define ADDRESS(name, ...) &&op_##name,
#define BEGIN_INTERPRETER                                                     \
  static void interpret (REGISTERS)                                           \
  {                                                                           \
    static const void *const handlers[] = { OPCODES (ADDRESS) };              \
    NEXT;
#define INSTRUCTION(name) op_##name:
#define NEXT goto *handlers[pc->opcode]
#define END_INTERPRETER }

#else

#define DECLARATION(name, ...) INSTRUCTION (name);
#define ADDRESS(name, ...) op_##name,
#define BEGIN_INTERPRETER                                                     \
  OPCODES (DECLARATION)                                                       \
  typedef __code (*handler) (REGISTERS);                                      \
  static const handler handlers[] = { OPCODES (ADDRESS) };
#define INSTRUCTION(name) static __code op_##name (REGISTERS)
#define NEXT goto handlers[pc->opcode](ARGUMENTS)
#define END_INTERPRETER                                                       \
  static void interpret (REGISTERS) { handlers[pc->opcode](ARGUMENTS); }

#endif

/* Run the instruction that follows this one.  */
#define ADVANCE                                                               \
  do                                                                          \
    {                                                                         \
      pc++;                                                                   \
      NEXT;                                                                   \
    }                                                                         \
  while (0)

#endif

/* The virtual machine.  Each instruction is a segment whose parameters are the
   machine's registers, and which ends by jumping to the next instruction's.
   The steps are all in one translation unit, so that GCC can inline them into
   the handlers that this file makes from opcodes.def and fusions.def.  */

/* Every step has all the registers, whether it uses them or not.  */
#pragma GCC diagnostic ignored "-Wunused-parameter"

#include "vm/slow-paths.h"
#include "vm/steps-calls.h"
#include "vm/steps-continuations.h"
#include "vm/steps-data.h"
#include "vm/steps-numbers.h"
#include "vm/steps-plain.h"
#include "vm/steps-variables.h"

/* For each opcode NAME, run_NAME does the instruction and goes on to the
   handler it is given, and op_NAME is its own handler.  */
#define HANDLER(name, ...)                                                    \
  STEP run_##name (STEP_REGISTERS) { goto __VA_ARGS__; }                      \
  static inline __code op_##name (REGISTERS) { goto run_##name (STATE, NULL); }
#define OP(step, ...) HANDLER (step, step_##step (STEP_STATE))
#define INLINE OP
#define TEST(step, ...)                                                       \
  HANDLER (step, step_##step (STEP_STATE, STORE_ANSWER))                      \
  HANDLER (if_##step, step_##step (STEP_STATE, JUMP_IF_TRUE))                 \
  HANDLER (unless_##step, step_##step (STEP_STATE, JUMP_IF_FALSE))
#include "vm/opcodes.def"
#undef OP
#undef TEST

/* A fusion does a run of instructions in one handler.  */
#define CHAIN(name, first, rest)                                              \
  static inline __attribute__ ((flatten)) __code name (REGISTERS)             \
  {                                                                           \
    goto run_##first (STATE, rest);                                           \
  }
#define FUSE2(a, b) CHAIN (op_##a##__##b, a, op_##b)
#define FUSE3(a, b, c)                                                        \
  CHAIN (second_of_##a##__##b##__##c, b, op_##c)                              \
  CHAIN (op_##a##__##b##__##c, a, second_of_##a##__##b##__##c)
#define FUSE4(a, b, c, d)                                                     \
  CHAIN (third_of_##a##__##b##__##c##__##d, c, op_##d)                        \
  CHAIN (second_of_##a##__##b##__##c##__##d, b,                               \
         third_of_##a##__##b##__##c##__##d)                                   \
  CHAIN (op_##a##__##b##__##c##__##d, a, second_of_##a##__##b##__##c##__##d)
#include "vm/fusions.def"
#undef FUSE2
#undef FUSE3
#undef FUSE4

segment *const handlers[] = {
  NULL,
#define OP(step, ...) op_##step,
#define TEST(step, ...) op_##step, op_if_##step, op_unless_##step,
#include "vm/opcodes.def"
#define FUSE2(a, b) op_##a##__##b,
#define FUSE3(a, b, c) op_##a##__##b##__##c,
#define FUSE4(a, b, c, d) op_##a##__##b##__##c##__##d,
#include "vm/fusions.def"
};

/* Run START on the registers in VM.  Return true when the last frame has
   returned, and false when `fail' cuts the chain short.  */
static bool
run_chain (struct vm *vm, segment *start)
{
  vm->escape = (struct escape){ __return, __environment };
  start (vm, vm->pc, vm->fp, vm->hp, UNSPECIFIED, vm->argc);
  return true;
}

/* Apply PROCEDURE, which must accept them, to the few ARGUMENTS.  The stack
   must be empty, and any frames below it kept safe by the caller.  Return
   NO_VALUE if the heap is exhausted.  */
value
vm_apply (struct vm *vm, value procedure, value arguments)
{
  struct escape outer = vm->escape;

  vm->roots[ROOT_BELOW] = FALSE_VALUE;
  vm->fp = stack_base (vm);
  vm->fp[RETURN_ADDRESS] = (value)&underflow_landing.handler;
  vm->fp[PROCEDURE] = procedure;
  for (vm->argc = 0; arguments != NIL; arguments = cdr (arguments))
    vm->fp[FIRST_ARGUMENT + vm->argc++] = car (arguments);
  vm->pc = instruction_at (procedure_of (procedure)->code, 0);
  stack_set_limit (vm);

  for (segment *start = vm->pc->handler; !run_chain (vm, start);)
    start = vm->roots[ROOT_FAILURE] == FALSE_VALUE ? collect : raise_failure;

  vm->pc = NULL;
  vm->escape = outer;
  return vm->roots[ROOT_VAL0];
}

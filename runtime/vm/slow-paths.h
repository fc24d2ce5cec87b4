/* What the steps leave to segments that may call C: collection, overflow,
   interrupts, errors, and primitives that cannot be done in line.  */

#include "vm/steps.h"

/* A return address that belongs to no code.  */
struct landing
{
  struct return_point point;
  segment *handler;
};

static segment resume;

static const struct landing underflow_landing = { { 0, 0, 0 }, underflow };
static const struct landing resume_landing = { { 0, 0, UINT32_MAX }, resume };

/* Stop the frame FP at PC, and return a new frame above it.  */
static value *
suspend (struct instruction *pc, value *fp)
{
  size_t size = frame_code (fp)->frame_size + SUSPENSION_WORDS;
  fp += size;
  fp[SUSPENDED_PC] = (value)pc;
  fp[SUSPENDED_SIZE] = make_fixnum (size);
  fp[RETURN_ADDRESS] = (value)&resume_landing.handler;
  return fp;
}

/* Have Scheme raise the error that ROOT_FAILURE describes, at PC.  */
SLOW
raise_failure (REGISTERS)
{
  fp = suspend (pc, fp);
  goto enter_with (STATE, vm->roots[ROOT_ERROR], vm->roots[ROOT_FAILURE]);
}

/* Drop all frames, and tell Scheme whether an interrupt was the reason or a
   heap too full to raise an error in.  */
SLOW
abandon (REGISTERS, bool interrupted)
{
  vm->roots[ROOT_BELOW] = FALSE_VALUE;
  val0 = UNSPECIFIED;
  fp = stack_base (vm);
  goto enter_with (STATE, vm->roots[ROOT_ABORT], make_boolean (interrupted));
}

/* Collect garbage, then run the instruction at PC.  If the heap is exhausted,
   the chain ends here.  */
SLOW
collect (REGISTERS)
{
  save_registers (STATE);
  enum heap_status status = collect_garbage (vm);
  hp = vm->hp;
  fp = vm->fp;
  val0 = vm->roots[ROOT_VAL0];
  if (status == HEAP_EXHAUSTED)
    {
      vm->roots[ROOT_VAL0] = NO_VALUE;
      return;
    }
  if (status == HEAP_FULL)
    goto abandon (STATE, false);
  if (status == HEAP_OVER_LIMIT)
    {
      vm->roots[ROOT_FAILURE] = NIL;
      goto raise_failure (STATE);
    }
  goto NEXT;
}

/* FP is beyond the stack limit, at the start of a procedure or a loop.  */
SLOW
limit_reached (REGISTERS)
{
  save_registers (STATE);
  if (interrupt_is_due (vm))
    {
      vm->interrupted = false;
      stack_set_limit (vm);
      goto abandon (STATE, true);
    }
  stack_make_room (vm);
  fp = vm->fp;
  goto proceed (STATE);
}

SLOW
remember_slot (REGISTERS, value *slot)
{
  save_registers (STATE);
  remember (vm, slot, 1);
  goto proceed (STATE);
}

/* VAL0 cannot be called with ARGC arguments.  */
SLOW
refuse_call (REGISTERS)
{
  save_registers (STATE);
  fail_call (vm, val0, argc);
}

/* The instruction's first wide operand is a cell or a local variable's
   name.  */
SLOW
refuse_unbound (REGISTERS)
{
  value variable = pc->more[0].constant;
  save_registers (STATE);
  if (is_symbol (variable))
    fail_in (vm, NULL, "variable used before its definition", variable);
  fail_in (vm, NULL, "unbound variable", cell_of (variable)->name);
}

/* Copy to ARGS the arguments of the inlined call at PC, and count them.  */
static size_t
inlined_arguments (struct instruction *pc, const value *fp, value *args)
{
  struct operands walk = operands_of (opcode_at (frame_code (fp), pc), pc);
  size_t count = 0;
  while (next_operand (&walk))
    if (walk.kind == 'r')
      args[count++] = fp[*walk.small];
    else if (walk.kind == 'k')
      args[count++] = walk.wide->constant;
    else if (walk.kind == '*')
      {
        gather (args + count, fp, walk.wide, *walk.small);
        count += *walk.small;
      }
  return count;
}

static struct instruction *
next_instruction (struct code *code, struct instruction *pc)
{
  return instruction_at (code, next_offset (code, offset_of (code, pc)));
}

/* Finish the inlined call at PC, whose result is VAL0.  */
SLOW
finish_inlined (REGISTERS)
{
  struct code *code = frame_code (fp);
  enum flow flow = opcodes[opcode_at (code, pc)].flow;
  if (flow == CONTINUES)
    fp[pc->d] = val0;
  bool jumps = flow == (val0 == FALSE_VALUE ? JUMPS_IF_FALSE : JUMPS_IF_TRUE);
  pc = jumps ? jump_target (pc) : next_instruction (code, pc);
  if (nursery_is_full (vm, hp))
    goto collect (STATE);
  goto NEXT;
}

/* Call the primitive that the instruction at PC stands for.  */
SLOW
out_of_line (REGISTERS)
{
  enum opcode opcode = opcode_at (frame_code (fp), pc);
  value callee = opcodes[opcode].primitive
                     ? vector_items (vm->roots[ROOT_INLINED])[opcode]
                     : pc->more[0].constant;
  primitive_function *function
      = instruction_at (procedure_of (callee)->code, 0)->more[0].function;
  save_registers (STATE);
  vm->roots[ROOT_CALLEE] = callee;
  val0 = function (vm, vm->operands, inlined_arguments (pc, fp, vm->operands));
  hp = vm->hp;
  goto finish_inlined (STATE);
}

/* Whether the next instruction returns the result of the one at PC.  */
static bool
is_in_tail_position (struct code *code, struct instruction *pc)
{
  struct instruction *next = next_instruction (code, pc);
  return opcodes[opcode_at (code, pc)].flow == CONTINUES
         && opcode_at (code, next) == OP_return && next->a == pc->d;
}

/* The handler of an instruction that inlined a global variable which has been
   assigned since.  Scheme makes the call that the program spelled out.  */
__code
redefined (REGISTERS)
{
  struct code *code = frame_code (fp);
  argc = 1 + inlined_arguments (pc, fp, vm->operands);
  if (!is_in_tail_position (code, pc))
    fp = suspend (pc, fp);
  fp[FIRST_ARGUMENT] = code_note (code, offset_of (code, pc))[NOTE_FALLBACK];
  copy_words (&fp[SECOND_ARGUMENT], vm->operands, argc - 1);
  goto enter (STATE, vm->roots[ROOT_FALLBACK]);
}

/* That call has returned to the suspended frame.  */
static __code
resume (REGISTERS)
{
  pc = (struct instruction *)fp[SUSPENDED_PC];
  fp -= fixnum_of (fp[SUSPENDED_SIZE]);
  goto finish_inlined (STATE);
}

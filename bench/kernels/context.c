/* All state is behind one pointer, and a meta segment chooses each step from a
   table in it, as in the lab's Gears OS.  The steps use a linked stack.  */

#include "kernel.h"

enum step
{
  PUSH,
  POP,
  PRODUCE,
  CONSUME,
  CHECK,
  STEPS
};

struct node
{
  word value;
  struct node *below;
};

struct context;
typedef __code (*segment) (struct context *, enum step);

struct context
{
  segment steps[STEPS];
  struct node *top, *free;
  long count;
  word sum;
  enum step next;
};

static __code
meta (struct context *context, enum step step)
{
  goto context->steps[step](context, step);
}

static __code
push (struct context *context, enum step step)
{
  *context->free = (struct node){ context->count, context->top };
  context->top = context->free++;
  goto meta (context, context->next);
}

static __code
pop (struct context *context, enum step step)
{
  context->sum += context->top->value;
  context->top = context->top->below;
  context->free--;
  goto meta (context, context->next);
}

static __code
produce (struct context *context, enum step step)
{
  context->next = CONSUME;
  goto meta (context, PUSH);
}

static __code
consume (struct context *context, enum step step)
{
  context->next = CHECK;
  goto meta (context, POP);
}

static __code
check (struct context *context, enum step step)
{
  if (--context->count > 0)
    goto meta (context, PRODUCE);
  print_word (context->sum);
}

int
main (void)
{
  struct node pool[4];
  struct context context = { .steps = { push, pop, produce, consume, check },
                             .free = pool,
                             .count = opaque (20000000) };
  meta (&context, opaque (PRODUCE));
  return 0;
}

struct stack;
typedef __code (*method) (struct stack *, long);

struct stack
{
  method assigned, initialized, varies, given, next;
  long *top;
};

static __code
scales (struct stack *stack, long item)
{
  *stack->top++ = item * 1001;
  goto stack->next (stack, item);
}

static __code
drops (struct stack *stack, long item)
{
  stack->top--;
}

struct stack first = {
  .assigned = 0, .initialized = scales, .varies = scales, .given = scales
};

void
set_up (struct stack *stack, method given)
{
  stack->assigned = scales;
  stack->varies = drops;
  stack->given = given;
}

#define GOES_THROUGH(member)                                                  \
  __code through_##member (struct stack *stack, long item)                    \
  {                                                                           \
    goto stack->member (stack, item);                                         \
  }
GOES_THROUGH (assigned)
GOES_THROUGH (initialized)
GOES_THROUGH (varies)
GOES_THROUGH (given)

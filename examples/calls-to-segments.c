/* Nested C calls, turned into segments step by step.  Each version computes
   the hypotenuse's square, a * a + b * b.  */

#include <stdio.h>

/* Step 0: C.  The compiler keeps a return address and the live variables on
   the stack during each call.  */

static int
square (int x)
{
  return x * x;
}

static int
sum_of_squares (int a, int b)
{
  int first = square (a);
  int second = square (b);
  return first + second;
}

/* Step 1: do the same by hand.  Cut the function at each call.  What the rest
   of it needs goes in a frame, with the segment that is to go on.  */

struct frame
{
  __code (*resume) (int result, struct frame *);
  int saved;
};

static __code
square_1 (int x, struct frame *top)
{
  goto top->resume (x * x, top);
}

static __code
after_second_1 (int second, struct frame *top)
{
  int first = top->saved;
  top--;
  goto top->resume (first + second, top);
}

static __code
after_first_1 (int first, struct frame *top)
{
  int b = top->saved;
  *top = (struct frame){ after_second_1, first };
  goto square_1 (b, top);
}

static __code
sum_of_squares_1 (int a, int b, struct frame *top)
{
  *++top = (struct frame){ after_first_1, b };
  goto square_1 (a, top);
}

static __code
print_1 (int result, struct frame *top)
{
  printf ("step %d: %d\n", top->saved, result);
}

/* Step 2: nothing here is recursive, so one frame is enough, and it can travel
   as arguments.  The stack is gone.  */

static __code
square_2 (int x, int saved, __code resume (int, int))
{
  goto resume (x * x, saved);
}

static __code
after_second_2 (int second, int first)
{
  printf ("step 2: %d\n", first + second);
}

static __code
after_first_2 (int first, int b)
{
  goto square_2 (b, first, after_second_2);
}

static __code
sum_of_squares_2 (int a, int b)
{
  goto square_2 (a, b, after_first_2);
}

/* Step 3: each continuation is known where it is made, so go there directly.
   What is left is a state machine.  */

static __code
add_second_3 (int b, int first)
{
  printf ("step 3: %d\n", first + b * b);
}

static __code
sum_of_squares_3 (int a, int b)
{
  goto add_second_3 (b, a * a);
}

int
main (void)
{
  struct frame stack[2] = { { print_1, 1 } };

  printf ("step 0: %d\n", sum_of_squares (3, 4));

  /* Called without goto, a segment comes back when its chain ends.  */
  sum_of_squares_1 (3, 4, stack);
  sum_of_squares_2 (3, 4);
  sum_of_squares_3 (3, 4);
  return 0;
}

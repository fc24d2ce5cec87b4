/* A struct of nested vectors, integers and a pointer, rebuilt at each goto:
   a ball that bounces in a box.  */

#include "kernel.h"

struct vector
{
  double x, y;
};

struct ball
{
  struct vector position, velocity;
  int steps, bounces;
  const struct phase *phase;
};

struct phase
{
  __code (*run) (struct ball);
};

static __code
accelerate (struct ball ball)
{
  struct vector velocity = { ball.velocity.x, ball.velocity.y - 1e-6 };
  struct ball next
      = { ball.position, velocity, ball.steps, ball.bounces, ball.phase + 1 };
  goto next.phase->run (next);
}

static __code
move (struct ball ball)
{
  struct vector position = { ball.position.x + ball.velocity.x,
                             ball.position.y + ball.velocity.y };
  struct ball next = { position, ball.velocity, ball.steps - 1, ball.bounces,
                       ball.phase + 1 };
  goto next.phase->run (next);
}

static __code
collide (struct ball ball)
{
  if (ball.steps == 0)
    {
      printf ("%d %.6f %.6f\n", ball.bounces, ball.position.x,
              ball.position.y);
      return;
    }
  struct vector velocity = ball.velocity;
  int bounces = ball.bounces;
  if (ball.position.x < 0 || ball.position.x > 1)
    velocity.x = -velocity.x, bounces++;
  if (ball.position.y < 0)
    velocity.y = 1.4e-3, bounces++;
  struct ball next
      = { ball.position, velocity, ball.steps, bounces, ball.phase - 2 };
  goto next.phase->run (next);
}

static const struct phase step[] = { { accelerate }, { move }, { collide } };

int
main (void)
{
  struct ball ball
      = { { 0.5, 1 }, { 3e-4, 0 }, opaque (12000000), 0, step + opaque (0) };
  ball.phase->run (ball);
  return 0;
}

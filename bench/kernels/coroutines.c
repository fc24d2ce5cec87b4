/* Pairs of coroutines, a producer and a consumer with a channel between them,
   under a round-robin scheduler.  Every step is a switch.  */

#include "kernel.h"

enum
{
  PAIRS = 8
};

struct channel
{
  word item;
  int full;
};

struct task
{
  __code (*resume) (struct task *self, long budget);
  struct task *next;
  struct channel *channel;
  word value;
};

static __code
yield (struct task *self, long budget)
{
  if (budget > 0)
    goto self->next->resume (self->next, budget - 1);
}

static __code produce (struct task *self, long budget);

static __code
send (struct task *self, long budget)
{
  if (!self->channel->full)
    {
      *self->channel = (struct channel){ self->value, 1 };
      self->resume = produce;
    }
  goto yield (self, budget);
}

static __code
produce (struct task *self, long budget)
{
  self->value = self->value * 5 + 1;
  self->resume = send;
  goto yield (self, budget);
}

static __code
consume (struct task *self, long budget)
{
  if (self->channel->full)
    {
      self->value += self->channel->item;
      self->channel->full = 0;
    }
  goto yield (self, budget);
}

int
main (void)
{
  static struct channel channels[PAIRS];
  static struct task tasks[2 * PAIRS];
  for (size_t i = 0; i < LENGTH (tasks); i++)
    {
      struct task *next = &tasks[(i + 1) % LENGTH (tasks)];
      tasks[i] = (struct task){ i % 2 ? consume : produce, next,
                                &channels[i / 2], i };
    }
  yield (tasks, opaque (60000000));
  for (size_t i = 1; i < LENGTH (tasks); i += 2)
    print_word (tasks[i].value);
  return 0;
}

/* Coroutines without stacks.  A suspended task is just the segment to go to
   next and its data.  A producer and a consumer share a small buffer, and each
   sleeps until the other wakes it.  */

#include <stdio.h>

enum
{
  CAPACITY = 2,
  ITEMS = 5
};

struct world;

struct task
{
  __code (*resume) (struct world *, struct task *);
  struct task *next;
  int count, total;
};

struct queue
{
  struct task *first, *last;
};

struct world
{
  struct queue ready, sleeping;
  int buffer[CAPACITY];
  int written, read;
};

static void
enqueue (struct queue *queue, struct task *task)
{
  task->next = NULL;
  if (queue->first)
    queue->last->next = task;
  else
    queue->first = task;
  queue->last = task;
}

static struct task *
dequeue (struct queue *queue)
{
  struct task *task = queue->first;
  if (task)
    queue->first = task->next;
  return task;
}

static void
wake_all (struct world *world)
{
  while (world->sleeping.first)
    enqueue (&world->ready, dequeue (&world->sleeping));
}

/* The chain ends when no task is ready.  */
static __code
schedule (struct world *world)
{
  struct task *task = dequeue (&world->ready);
  if (task)
    goto task->resume (world, task);
}

static __code
suspend (struct world *world, struct task *task,
         __code resume (struct world *, struct task *))
{
  task->resume = resume;
  enqueue (&world->sleeping, task);
  goto schedule (world);
}

static __code
produce (struct world *world, struct task *self)
{
  if (self->count == ITEMS)
    goto schedule (world);
  if (world->written - world->read == CAPACITY)
    goto suspend (world, self, produce);
  self->count++;
  int item = self->count * self->count;
  printf ("put %d\n", item);
  world->buffer[world->written++ % CAPACITY] = item;
  wake_all (world);
  goto produce (world, self);
}

static __code
report (struct world *world, struct task *self)
{
  printf ("total %d\n", self->total);
  goto schedule (world);
}

static __code
consume (struct world *world, struct task *self)
{
  if (self->count == ITEMS)
    goto report (world, self);
  if (world->written == world->read)
    goto suspend (world, self, consume);
  int item = world->buffer[world->read++ % CAPACITY];
  printf ("got %d\n", item);
  self->count++;
  self->total += item;
  wake_all (world);
  goto consume (world, self);
}

int
main (void)
{
  struct task consumer = { .resume = consume },
              producer = { .resume = produce };
  struct world world = { .written = 0 };

  enqueue (&world.ready, &consumer);
  enqueue (&world.ready, &producer);
  goto schedule (&world);
}

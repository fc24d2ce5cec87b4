/* A queue is an interface, a struct of segments, with one implementation. Each
   operation goes on to the continuation that it is given.  */

#include "kernel.h"

struct queue;
#define PARAMETERS                                                            \
  struct queue *queue, word item, word sum, long count, void *next
typedef __code (*method) (PARAMETERS);

struct queue
{
  method put, take;
  unsigned head, tail;
  word slots[64];
};

static __code
put_in_ring (PARAMETERS)
{
  queue->slots[queue->tail++ % LENGTH (queue->slots)] = item;
  goto((method)next) (queue, 0, sum, count, NULL);
}

static __code
take_from_ring (PARAMETERS)
{
  word oldest = queue->slots[queue->head++ % LENGTH (queue->slots)];
  goto((method)next) (queue, oldest, sum, count, NULL);
}

static __code produce (PARAMETERS);

static __code
consume (PARAMETERS)
{
  if (queue->tail - queue->head < 8)
    goto produce (queue, item, sum, count, NULL);
  goto queue->take (queue, 0, sum, count, produce);
}

static __code
produce (PARAMETERS)
{
  if (count == 0)
    {
      print_word (sum);
      return;
    }
  goto queue->put (queue, count * 3, sum * 5 + item, count - 1, consume);
}

struct queue ring = { .put = put_in_ring, .take = take_from_ring };

int
main (void)
{
  produce (&ring + opaque (0), 0, 0, opaque (40000000), NULL);
  return 0;
}

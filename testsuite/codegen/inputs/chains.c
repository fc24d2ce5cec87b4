__code outside (long);
__code gives (__code (*) (int, void *), void *);

static __code
stores (long value, long *result)
{
  *result = value;
}

static __code
doubles (long value, long *result)
{
  goto stores (2 * value, result);
}

long
inlines (long value)
{
  long result;
  doubles (value, &result);
  return result;
}

void
enters_often (long count)
{
  do
    {
      outside (count);
      outside (-count);
    }
  while (--count);
}

int
returns (void)
{
  goto gives (__return, __environment);
}

int
recurses (int depth)
{
  if (__builtin_expect (depth > 0, 1))
    return recurses (depth - 1) / depth;
  goto gives (__return, __environment);
}

static __attribute__ ((noinline)) __code
last_step (long value, long *result)
{
  *result = value;
}

static __attribute__ ((noinline)) __code
first_step (long value, long *result)
{
  goto last_step (value + 1, result);
}

void
enters_known_chain (long value, long *result)
{
  first_step (value, result);
}

#define SEARCH                                                                \
  const long *slot, long key, __code (*done) (long, void *), void *env

static __code probes (SEARCH);

static __code
collides (SEARCH)
{
  if (slot[0] == 0)
    goto done (-1, env);
  goto probes (slot + 2, key * 3 ^ slot[1], done, env);
}

static __code
probes (SEARCH)
{
  if (slot[0] == key)
    goto done (slot[1], env);
  goto collides (slot, key, done, env);
}

long
looks_up (const long *table, long key)
{
  goto probes (table, key, __return, __environment);
}

/* It is larger than GCC inlines into C unasked.  */
__code
stirs (long *state)
{
  state[0] += state[1] * state[2];
  state[3] ^= state[4] * state[0];
  state[5] -= state[6] * state[3];
  state[7] |= state[8] * state[5];
  state[9] += state[1] * state[7];
  if (state[9] & 1)
    state[2] ^= state[4] * state[6], state[8] += state[2] * state[3];
  state[4] -= state[8] * state[9];
}

void
stirs_often (long *state, long count)
{
  while (count--)
    stirs (state + count), stirs (state);
}

/* The chain may unwind, but nothing else has the environment.  */
static long
asks (__code (*first) (__code (*) (long, void *), void *))
{
  goto first (__return, __environment);
}

long
asks_often (__code (**firsts) (__code (*) (long, void *), void *))
{
  long sum = 0;
  while (*firsts)
    sum += asks (*firsts++);
  return sum;
}

long
asks_once (__code (*first) (__code (*) (long, void *), void *))
{
  return asks (first) + 1;
}

static __attribute__ ((noinline)) void
passes_on (__code (*done) (int, void *), void *env)
{
  gives (done, env);
}

static __code
tries (__code (*done) (int, void *), void *env)
{
  passes_on (done, env);
  goto done (0, env);
}

static int
catches (void)
{
  goto tries (__return, __environment);
}

int
catches_twice (void)
{
  return catches () + catches ();
}

static __code seeks (long *table, long key, long slot);

static __code
moves_on (long *table, long key, long slot)
{
  goto seeks (table, key, (slot + 2) & 255);
}

static __code
claims (long *table, long key, long slot)
{
  table[slot] = key;
  table[slot + 1] = 1;
}

static __code
seeks (long *table, long key, long slot)
{
  if (table[slot] == 0)
    goto claims (table, key, slot);
  if (table[slot] != key)
    goto moves_on (table, key, slot);
  table[slot + 1]++;
}

void
counts_key (long *table, long key)
{
  seeks (table, key, key * 40502 & 255);
}

long
asks_at_each_level (__code (**firsts) (__code (*) (long, void *), void *),
                    long depth)
{
  long sum = 0;
  for (int i = 0; firsts[i]; i++)
    sum += asks (firsts[i]);
  return depth ? asks_at_each_level (firsts, depth - 1) ^ sum : sum;
}

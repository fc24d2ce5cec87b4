struct machine
{
  const char *cursor;
  long count;
  unsigned cells[8];
};

__code next (struct machine);
void borrow (struct machine *);

__code
indexes (struct machine machine)
{
  machine.cells[machine.count] = 1;
  goto next (machine);
}

__code
counts (struct machine machine)
{
  machine.count++;
  goto next (machine);
}

__code
skips (struct machine machine)
{
  if (*machine.cursor++ == ' ')
    goto skips (machine);
  goto next (machine);
}

__code
shifts (struct machine machine)
{
  int i;
  for (i = 7; i > 0; i--)
    machine.cells[i] = machine.cells[i - 1];
  goto next (machine);
}

__code
reverses (struct machine old)
{
  struct machine machine = old;
  int i;
  for (i = 0; i < 8; i++)
    machine.cells[i] += old.cells[7 - i];
  goto next (machine);
}

__code
lends_rarely (struct machine machine)
{
  if (__builtin_expect (--machine.count == 0, 0))
    borrow (&machine);
  goto next (machine);
}

static inline __attribute__ ((always_inline)) __code
lends_second (struct machine machine)
{
  borrow (&machine);
  goto next (machine);
}

__code
lends_first (struct machine machine)
{
  borrow (&machine);
  goto lends_second (machine);
}

struct bytes
{
  unsigned char byte[8];
};

__code takes_bytes (struct bytes);

__code
changes_byte (struct bytes bytes)
{
  bytes.byte[2]++;
  goto takes_bytes (bytes);
}

struct wrapped
{
  long depth;
  struct machine machine;
};

__code takes_wrapped (struct wrapped);

__code
wraps (struct machine machine)
{
  struct wrapped wrapped;
  machine.cells[machine.count]++;
  wrapped.depth = 1;
  wrapped.machine = machine;
  goto takes_wrapped (wrapped);
}

void
starts (const char *cursor, unsigned a, unsigned b)
{
  struct machine machine = { cursor, 0, { a, b, a, b, a, b, a, b } };
  next (machine);
}

#define EACH(i) for (i = 0; i < 8; i++)

__code
nests (struct machine machine)
{
  int i, j, k, l;
  EACH (i)
  {
    machine.cells[i]++;
    EACH (j)
    {
      machine.cells[j] ^= machine.count;
      EACH (k)
      {
        machine.cells[k] *= 3;
        EACH (l) machine.cells[l] += machine.cells[k] ^ machine.cells[j];
      }
    }
  }
  goto next (machine);
}

struct text
{
  char letter[24];
};

__code takes_text (struct text);
void fill (struct text *);

__code
passes_text (void)
{
  struct text text;
  fill (&text);
  goto takes_text (text);
}

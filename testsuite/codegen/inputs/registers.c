#define ELEVEN                                                                \
  long a, long b, long c, long d, long e, long f, long g, long h, long i,     \
      long j, long k

struct interface
{
  long count, sum;
  char *cursor;
  int line, column;
  struct
  {
    long low, high;
  } range;
};

struct point
{
  double x, y, z;
};

__code takes_eleven (ELEVEN);
__code takes_interface (struct interface);
__code takes_point (struct point, struct point);
__code takes_five (long, long, long, long, long);
void work (void);

__code
eleven (ELEVEN)
{
  a += b, b += c, c += d, d += e, e += f, f += g, g += h, h += i, i += j;
  j += k;
  goto takes_eleven (a, b, c, d, e, f, g, h, i, j, k);
}

__code
rebuilds (struct interface old)
{
  struct interface next = { old.count - 1, old.sum ^ old.count, old.cursor,
                            old.line,      old.column ^ 1,      old.range };
  goto takes_interface (next);
}

__code
moves_point (struct point place, struct point speed)
{
  place.x += speed.x;
  place.y += speed.y;
  place.z += speed.z;
  goto takes_point (place, speed);
}

__code
calls_c (long a, long b, long c, long d, long e)
{
  work ();
  goto takes_five (a, b, c, d, e);
}

struct narrow
{
  char tag;
  short count;
  long total;
};

__code takes_narrow (struct narrow);

__code
narrow (struct narrow state)
{
  state.total++;
  goto takes_narrow (state);
}

struct array
{
  double axis[4];
};

__code takes_array (struct array);

__code
sums_array (struct array state)
{
  int i;
  for (i = 0; i < 3; i++)
    state.axis[i] += state.axis[i + 1];
  goto takes_array (state);
}

__code
narrow_parameters (unsigned char a, short b, _Bool c,
                   __code (*next) (unsigned char, short, _Bool))
{
  goto next (a + 1, b, c);
}

__code
compares (long value, _Bool flag, __code (*next) (long, _Bool))
{
  goto next (value, value < 5);
}

struct bits
{
  unsigned phase : 4, colour : 5;
  union
  {
    unsigned short whole;
    struct
    {
      unsigned char low, high;
    } half;
  } pair;
};

__code takes_bits (struct bits);

__code
sets_bits (struct bits old)
{
  struct bits next = { old.phase + 1, old.colour ^ old.phase, old.pair };
  goto takes_bits (next);
}

__code
sets_half (struct bits bits)
{
  bits.pair.half.high += bits.pair.half.low;
  goto takes_bits (bits);
}

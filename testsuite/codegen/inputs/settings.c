extern int cells[100000];
extern __code (*next) (int);

__code
outlines (int count)
{
  int i;
  for (i = 0; i < count; i++)
    cells[i] += i;
  if (cells[0] == 1)
    {
      cells[1] = 2, cells[5] = 7;
      goto next (count);
    }
  if (cells[0] == 9)
    {
      cells[2] = 3, cells[5] = 7;
      goto next (count);
    }
  cells[3]++, cells[5] = 7;
  goto next (count);
}

#pragma GCC optimize("O2")

static inline int
mix (int x)
{
  x ^= cells[x & 7];
  x *= cells[x & 15];
  x ^= cells[x & 31] >> 3;
  x += cells[x & 63];
  return x ^ cells[x & 3] << 2;
}

__code
helped (int x)
{
  goto next (mix (x));
}

__code
also_helped (int x)
{
  goto next (mix (x + 1));
}

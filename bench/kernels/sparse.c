/* Eleven live values, of which each step changes only a few.  */

#define SUM a += b, d += e, g += h, i += c
#define FOLD b ^= c, e ^= f, h ^= i, g ^= count
#define SPREAD c += d, f += g, i += a, h += 1
#define ROTATE                                                                \
  word first = e;                                                             \
  e = f, f = g, g = h, h = i, i = first

#include "eleven.h"

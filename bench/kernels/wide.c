/* Eleven live values, of which each step mixes nine, as the rounds of a hash
   function do.  */

#define SUM                                                                   \
  a += b, b += c, c += d, d += e, e += f, f += g, g += h, h += i, i += count
#define FOLD                                                                  \
  a ^= e, b ^= f, c ^= g, d ^= h, e ^= i, f ^= a, g ^= b, h ^= c, i ^= d
#define SPREAD                                                                \
  a -= i, b -= h, c -= g, d -= f, e -= count, f -= a, g -= b, h -= c, i -= d
#define ROTATE                                                                \
  word first = a;                                                             \
  a = b, b = c, c = d, d = e, e = f, f = g, g = h, h = i, i = first

#include "eleven.h"

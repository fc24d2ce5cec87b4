/* GCC does not take the end of a segment's scopes for a use after them.  */

#include <stdlib.h>

__code next (char *);
void fill (char *);

__code
small_or_large (size_t size)
{
  char small[8];
  char *buffer = size < sizeof small ? small : malloc (size);
  fill (buffer);
  if (buffer == small)
    goto next (NULL);
  goto next (buffer);
}

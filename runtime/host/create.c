/* The one function that needs the heap image, and so cannot be part of the
   program that makes it.  */

#include "host/embed.h"

extern const uint64_t scheme_image[];

cbc_scheme *
cbc_scheme_create (const struct cbc_scheme_options *options)
{
  return start_interpreter (scheme_image, options);
}

/* A header with CbC in it, to be precompiled.  */

#include "check.h"

typedefrec __code state (int left, state *next);

struct exit
{
  __code (*ret) (int, void *);
  void *env;
};

static inline __code
leave (struct exit exit)
{
  goto exit.ret (5, exit.env);
}

static inline int
from_header (void)
{
  goto leave ((struct exit){ __return, __environment });
}

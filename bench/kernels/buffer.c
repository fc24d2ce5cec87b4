/* Split real text into words.  The state, with a buffer that stays in the
   area, is copied or built anew at each character.  */

#include "kernel.h"

struct scanner
{
  const unsigned char *cursor;
  int length, words;
  word digest;
  char text[32];
};

typedef __code (*handler) (struct scanner);

static handler handlers[256];

static __code
inside (struct scanner s)
{
  struct scanner next = s;
  next.text[next.length++ % sizeof next.text] = *next.cursor++;
  goto handlers[*next.cursor](next);
}

static __code
between (struct scanner s)
{
  struct scanner next = { .cursor = s.cursor + 1,
                          .words = s.words + (s.length > 0),
                          .digest = s.digest * 3 + s.text[0] + s.length };
  goto handlers[*next.cursor](next);
}

static __code
end_of_text (struct scanner s)
{
  print_word (s.digest + s.words);
}

int
main (void)
{
  for (size_t c = 1; c < LENGTH (handlers); c++)
    handlers[c] = c > ' ' ? inside : between;
  handlers['\0'] = end_of_text;

  struct scanner start = { .cursor = read_input () };
  for (int pass = 0; pass < 3; pass++)
    handlers[*start.cursor](start);
  return 0;
}

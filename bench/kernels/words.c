/* Count the lines, words and longest line of real text, with the counts in a
   struct that is rebuilt at each character.  */

#include "kernel.h"

struct counts
{
  const unsigned char *cursor;
  int lines, words, column, widest, in_word;
};

typedef __code (*handler) (struct counts);

static handler handlers[256];

static __code
letter (struct counts c)
{
  struct counts next = { c.cursor + 1, c.lines,  c.words + !c.in_word,
                         c.column + 1, c.widest, 1 };
  goto handlers[*next.cursor](next);
}

static __code
space (struct counts c)
{
  struct counts next
      = { c.cursor + 1, c.lines, c.words, c.column + 1, c.widest, 0 };
  goto handlers[*next.cursor](next);
}

static __code
tab (struct counts c)
{
  struct counts next
      = { c.cursor + 1, c.lines, c.words, (c.column | 7) + 1, c.widest, 0 };
  goto handlers[*next.cursor](next);
}

static __code
newline (struct counts c)
{
  int widest = c.column > c.widest ? c.column : c.widest;
  struct counts next = { c.cursor + 1, c.lines + 1, c.words, 0, widest, 0 };
  goto handlers[*next.cursor](next);
}

static __code
end_of_text (struct counts c)
{
  printf ("%d %d %d\n", c.lines, c.words, c.widest);
}

int
main (void)
{
  for (size_t i = 0; i < LENGTH (handlers); i++)
    handlers[i] = letter;
  handlers[' '] = handlers['\r'] = handlers['\f'] = space;
  handlers['\t'] = tab;
  handlers['\n'] = newline;
  handlers['\0'] = end_of_text;

  struct counts start = { read_input (), 0, 0, 0, 0, 0 };
  for (int pass = 0; pass < 6; pass++)
    handlers[*start.cursor](start);
  return 0;
}

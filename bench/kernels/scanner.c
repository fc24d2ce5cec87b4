/* Finds the preprocessor's directives and the statements in a text.  It tests
   each character with `switch' and `if', where the lexer uses tables.  */

#include "kernel.h"

#define STATE const unsigned char *cursor, long statements, word digest
#define SHIFT(state) goto state (cursor + 1, statements, digest)

static __code text (STATE);

static __code
directive (STATE)
{
  int c = *cursor;
  if ((c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z')
      || (c >= '0' && c <= '9') || c == '_' || c == ' ')
    {
      digest = digest * 31 + c;
      SHIFT (directive);
    }
  goto text (cursor, statements, digest);
}

static __code
text (STATE)
{
  switch (*cursor)
    {
    case '#':
      SHIFT (directive);
    case ';':
    case '}':
      statements++;
      break;
    case '{':
      digest ^= statements;
      break;
    case '\0':
      print_word (hash (digest, statements));
      return;
    }
  SHIFT (text);
}

int
main (void)
{
  const unsigned char *input = read_input ();
  for (int pass = 0; pass < 10; pass++)
    text (input, 0, pass);
  return 0;
}

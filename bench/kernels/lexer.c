/* A lexer for C over megabytes of real source, with one segment for each
   state.  It counts tokens and interns identifiers by calling C.  */

#include <ctype.h>

#include "kernel.h"

enum token
{
  IDENTIFIER,
  NUMBER,
  STRING,
  COMMENT,
  PUNCTUATOR,
  TOKEN_KINDS
};

#define STATE                                                                 \
  const unsigned char *cursor, const unsigned char *start, long line,         \
      word digest, long *counts
#define SHIFT(state) goto state (cursor + 1, start, line, digest, counts)

typedef __code (*state) (STATE);

static state first_states[256];
static unsigned char continues_name[256];

static __code
between_tokens (STATE)
{
  start = cursor;
  SHIFT (first_states[*cursor]);
}

#define ACCEPT(kind)                                                          \
  do                                                                          \
    {                                                                         \
      counts[kind]++;                                                         \
      goto between_tokens (cursor, start, line, digest, counts);              \
    }                                                                         \
  while (0)

static __code
blank (STATE)
{
  line += *start == '\n';
  goto between_tokens (cursor, start, line, digest, counts);
}

static __code
identifier (STATE)
{
  if (continues_name[*cursor])
    SHIFT (identifier);
  digest = hash (digest, *start + (cursor - start));
  ACCEPT (IDENTIFIER);
}

static __code
number (STATE)
{
  if (continues_name[*cursor] || *cursor == '.')
    SHIFT (number);
  ACCEPT (NUMBER);
}

static __code
string (STATE)
{
  if (*cursor == '\\' && cursor[1])
    line += *++cursor == '\n';
  else if (*cursor == *start || *cursor == '\n' || !*cursor)
    {
      cursor += *cursor == *start;
      ACCEPT (STRING);
    }
  SHIFT (string);
}

static __code
line_comment (STATE)
{
  if (*cursor && *cursor != '\n')
    SHIFT (line_comment);
  ACCEPT (COMMENT);
}

static __code block_comment (STATE);

static __code
comment_star (STATE)
{
  if (*cursor != '/')
    goto block_comment (cursor, start, line, digest, counts);
  cursor++;
  ACCEPT (COMMENT);
}

static __code
block_comment (STATE)
{
  if (*cursor == '*')
    SHIFT (comment_star);
  if (!*cursor)
    ACCEPT (COMMENT);
  line += *cursor == '\n';
  SHIFT (block_comment);
}

static __code
punctuator (STATE)
{
  if (*start == '/' && *cursor == '*')
    SHIFT (block_comment);
  if (*start == '/' && *cursor == '/')
    SHIFT (line_comment);
  cursor += *cursor == '=';
  ACCEPT (PUNCTUATOR);
}

static __code
end_of_text (STATE)
{
  for (int kind = 0; kind < TOKEN_KINDS; kind++)
    print_word (counts[kind]);
  print_word (line);
  print_word (digest);
}

int
main (void)
{
  for (int c = 0; c < 256; c++)
    {
      continues_name[c] = isalnum (c) || c == '_';
      first_states[c] = isdigit (c)         ? number
                        : continues_name[c] ? identifier
                        : isspace (c)       ? blank
                                            : punctuator;
    }
  first_states['"'] = first_states['\''] = string;
  first_states['\0'] = end_of_text;

  const unsigned char *text = read_input ();
  long counts[TOKEN_KINDS] = { 0 };
  for (int pass = 0; pass < 12; pass++)
    between_tokens (text, text, 1, 0, counts);
  return 0;
}

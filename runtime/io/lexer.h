/* The tokens of Scheme's written form.  */

#ifndef SCHEME_LEXER_H
#define SCHEME_LEXER_H

#include "io/ports.h"

enum token_kind
{
  TOKEN_END,
  TOKEN_ATOM,
  TOKEN_LIST,
  TOKEN_VECTOR,
  TOKEN_BYTEVECTOR,
  TOKEN_CLOSE,
  TOKEN_DOT,
  TOKEN_QUOTE,    /* Or another abbreviation: the datum is its symbol.  */
  TOKEN_SKIP,     /* #; */
  TOKEN_LABEL,    /* #0= */
  TOKEN_REFERENCE /* #0# */
};

struct position
{
  uint32_t line, column;
};

struct token
{
  enum token_kind kind;
  value datum;
  struct position start;
};

struct char_name
{
  const char *name;
  uint32_t c;
};

/* Each of these ends with a null name.  */
extern const struct char_name char_names[], string_escapes[];

bool is_delimiter (int32_t c);
struct token next_token (struct vm *, struct port *);
FAILS void fail_syntax (struct vm *, const struct port *, struct position,
                        const char *message, value irritant);

#endif

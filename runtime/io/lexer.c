/* From characters to tokens, R7RS section 7.1.1.  */

#include "io/lexer.h"
#include "numbers/numbers.h"

#include <unictype.h>

const struct char_name char_names[]
    = { { "alarm", '\a' },  { "backspace", '\b' }, { "delete", 0x7f },
        { "escape", 0x1b }, { "newline", '\n' },   { "null", 0 },
        { "return", '\r' }, { "space", ' ' },      { "tab", '\t' },
        { NULL, 0 } };

const struct char_name string_escapes[]
    = { { "a", '\a' }, { "b", '\b' }, { "t", '\t' },
        { "n", '\n' }, { "r", '\r' }, { NULL, 0 } };

struct lexer
{
  struct vm *vm;
  struct port *port;
  struct position start;
};

/* IRRITANT may be NO_VALUE.  */
void
fail_syntax (struct vm *vm, const struct port *port, struct position where,
             const char *message, value irritant)
{
  fail_as (vm, "read",
           LIST (vm, port->name, make_fixnum (where.line),
                 make_fixnum (where.column)),
           message, irritant_list (vm, irritant));
}

static FAILS void
reject (const struct lexer *l, const char *message)
{
  fail_syntax (l->vm, l->port, l->start, message, NO_VALUE);
}

static FAILS void
reject_token (const struct lexer *l, const char *message)
{
  fail_syntax (l->vm, l->port, l->start, message, token_string (l->vm));
}

static int32_t
peek (const struct lexer *l)
{
  return peek_char (l->vm, l->port);
}

static int32_t
next (const struct lexer *l)
{
  return read_char (l->vm, l->port);
}

static bool
skip (const struct lexer *l, int32_t c)
{
  return peek (l) == c && next (l) == c;
}

static bool
is_space (int32_t c)
{
  return c < 0x80 ? c == ' ' || (c >= '\t' && c <= '\r')
                  : c == BYTE_ORDER_MARK || uc_is_property_white_space (c);
}

bool
is_delimiter (int32_t c)
{
  return c == END_OF_INPUT || c == '(' || c == ')' || c == '"' || c == ';'
         || c == '|' || is_space (c);
}

static void
skip_line (const struct lexer *l)
{
  for (int32_t c = 0; !is_line_end (c) && c != END_OF_INPUT;)
    c = next (l);
}

static void
skip_block_comment (const struct lexer *l)
{
  for (size_t depth = 1; depth > 0;)
    {
      int32_t c = next (l);
      if (c == END_OF_INPUT)
        reject (l, "unterminated block comment");
      if (c == '|' && skip (l, '#'))
        depth--;
      else if (c == '#' && skip (l, '|'))
        depth++;
    }
}

static void
gather_word (const struct lexer *l)
{
  while (!is_delimiter (peek (l)))
    token_add (l->vm, next (l));
}

static void
fold_token (struct vm *vm)
{
  value folded = string_foldcase (vm, token_string (vm));
  size_t bytes = object_length (folded) * sizeof (uint32_t);
  memcpy (buffer_reset (vm, &vm->token, bytes), string_chars (folded), bytes);
}

static bool
token_is (const struct vm *vm, const char *word)
{
  const uint32_t *chars = vm->token.data;
  size_t i = 0;
  while (word[i] && i < token_length (vm) && chars[i] == (uint32_t)word[i])
    i++;
  return !word[i] && i == token_length (vm);
}

/* The character whose code is the hexadecimal digits of the token from FIRST
   on, or END_OF_INPUT.  */
static int32_t
hex_scalar (struct vm *vm, size_t first)
{
  const uint32_t *digits = (uint32_t *)vm->token.data + first;
  size_t count = token_length (vm) - first;
  for (size_t i = 0; i < count; i++)
    if (!uc_is_xdigit (digits[i]))
      return END_OF_INPUT;
  value code = parse_number (vm, digits, count, 16);
  return is_fixnum (code) && is_scalar_value (fixnum_of (code))
             ? fixnum_of (code)
             : END_OF_INPUT;
}

static void
read_hex_escape (const struct lexer *l)
{
  size_t first = token_length (l->vm);
  gather_word (l);
  int32_t c = hex_scalar (l->vm, first);
  if (c == END_OF_INPUT || !skip (l, ';'))
    reject (l, "bad \\x escape: it needs a character's hexadecimal code and a "
               "semicolon");
  l->vm->token.used = first * sizeof (uint32_t);
  token_add (l->vm, c);
}

static void
skip_blanks (const struct lexer *l)
{
  while (skip (l, ' ') || skip (l, '\t'))
    continue;
}

static bool
skip_line_ending (const struct lexer *l)
{
  bool carriage_return = skip (l, '\r');
  return skip (l, '\n') || carriage_return;
}

/* Read what follows a backslash in a string or a symbol.  */
static void
read_escape (const struct lexer *l)
{
  if (is_space (peek (l)))
    {
      skip_blanks (l);
      if (!skip_line_ending (l))
        reject (l, "text after a line continuation");
      skip_blanks (l);
      return;
    }
  int32_t c = next (l);
  if (c == 'x' || c == 'X')
    {
      read_hex_escape (l);
      return;
    }
  if (c == END_OF_INPUT)
    return;
  const struct char_name *escape = string_escapes;
  while (escape->name && escape->name[0] != c)
    escape++;
  if (!escape->name && c != '"' && c != '\\' && c != '|')
    fail_syntax (l->vm, l->port, l->start, "unknown escape", make_char (c));
  token_add (l->vm, escape->name ? escape->c : (uint32_t)c);
}

/* Gather the text up to CLOSER.  Every kind of line ending is a newline.  */
static void
gather_quoted (const struct lexer *l, int32_t closer)
{
  for (int32_t c; (c = next (l)) != closer;)
    if (c == END_OF_INPUT)
      reject (l,
              closer == '"' ? "unterminated string" : "unterminated |symbol|");
    else if (c == '\\')
      read_escape (l);
    else if (c == '\r')
      {
        skip (l, '\n');
        token_add (l->vm, '\n');
      }
    else
      token_add (l->vm, c);
}

static value
read_character (const struct lexer *l)
{
  struct vm *vm = l->vm;
  int32_t c = next (l);
  if (c == END_OF_INPUT)
    reject (l, "end of input in a character");
  token_add (vm, c);
  if (!is_delimiter (c))
    gather_word (l);
  if (token_length (vm) == 1)
    return make_char (c);
  if (l->port->flags & PORT_FOLD_CASE)
    fold_token (vm);
  for (const struct char_name *known = char_names; known->name; known++)
    if (token_is (vm, known->name))
      return make_char (known->c);
  if ((c != 'x' && c != 'X') || (c = hex_scalar (vm, 1)) == END_OF_INPUT)
    reject_token (l, "unknown character name");
  return make_char (c);
}

static struct token
make_token (const struct lexer *l, enum token_kind kind, value datum)
{
  return (struct token){ kind, datum, l->start };
}

static bool
is_digit (int32_t c)
{
  return c >= '0' && c <= '9';
}

static struct token
read_label (const struct lexer *l)
{
  while (is_digit (peek (l)))
    token_add (l->vm, next (l));
  value number
      = parse_number (l->vm, l->vm->token.data, token_length (l->vm), 10);
  if (skip (l, '='))
    return make_token (l, TOKEN_LABEL, number);
  if (!skip (l, '#'))
    reject (l, "a datum label must end with = or #");
  return make_token (l, TOKEN_REFERENCE, number);
}

/* Read what follows a number sign, unless it is a comment or a directive.  */
static struct token
read_hash (const struct lexer *l)
{
  struct vm *vm = l->vm;
  if (skip (l, '('))
    return make_token (l, TOKEN_VECTOR, NIL);
  if (skip (l, ';'))
    return make_token (l, TOKEN_SKIP, NIL);
  if (skip (l, '\\'))
    return make_token (l, TOKEN_ATOM, read_character (l));
  if (is_digit (peek (l)))
    return read_label (l);
  token_add (vm, '#');
  gather_word (l);
  fold_token (vm);
  if (token_is (vm, "#t") || token_is (vm, "#true"))
    return make_token (l, TOKEN_ATOM, TRUE_VALUE);
  if (token_is (vm, "#f") || token_is (vm, "#false"))
    return make_token (l, TOKEN_ATOM, FALSE_VALUE);
  if (token_is (vm, "#u8") && skip (l, '('))
    return make_token (l, TOKEN_BYTEVECTOR, NIL);
  value number = parse_number (vm, vm->token.data, token_length (vm), 10);
  if (number == FALSE_VALUE)
    reject_token (l, "unknown # syntax");
  return make_token (l, TOKEN_ATOM, number);
}

/* Obey what follows #!, which may be the first line of a script.  */
static void
read_directive (const struct lexer *l)
{
  if (l->start.line == 1 && (peek (l) == '/' || peek (l) == ' '))
    {
      skip_line (l);
      return;
    }
  gather_word (l);
  if (token_is (l->vm, "fold-case"))
    l->port->flags |= PORT_FOLD_CASE;
  else if (token_is (l->vm, "no-fold-case"))
    l->port->flags &= ~PORT_FOLD_CASE;
  else
    reject_token (l, "unknown directive");
}

static struct token
read_word (const struct lexer *l, int32_t first)
{
  struct vm *vm = l->vm;
  token_add (vm, first);
  gather_word (l);
  if (is_digit (first) || first == '+' || first == '-' || first == '.')
    {
      if (token_is (vm, "."))
        return make_token (l, TOKEN_DOT, NIL);
      value number = parse_number (vm, vm->token.data, token_length (vm), 10);
      if (number != FALSE_VALUE)
        return make_token (l, TOKEN_ATOM, number);
    }
  if (l->port->flags & PORT_FOLD_CASE)
    fold_token (vm);
  return make_token (l, TOKEN_ATOM,
                     intern (vm, vm->token.data, token_length (vm)));
}

static struct token
abbreviation (const struct lexer *l, const char *name)
{
  return make_token (l, TOKEN_QUOTE, intern_c (l->vm, name));
}

struct token
next_token (struct vm *vm, struct port *port)
{
  for (buffer_reset (vm, &vm->token, 0);; vm->token.used = 0)
    {
      struct lexer l = { vm, port, { port->line, port->column } };
      int32_t c = next (&l);
      if (is_space (c))
        continue;
      if (c == ';')
        {
          skip_line (&l);
          continue;
        }
      port->flags |= PORT_IN_DATUM;
      switch (c)
        {
        case END_OF_INPUT:
          return make_token (&l, TOKEN_END, END_OF_FILE);
        case '(':
          return make_token (&l, TOKEN_LIST, NIL);
        case ')':
          return make_token (&l, TOKEN_CLOSE, NIL);
        case '\'':
          return abbreviation (&l, "quote");
        case '`':
          return abbreviation (&l, "quasiquote");
        case ',':
          return abbreviation (&l, skip (&l, '@') ? "unquote-splicing"
                                                  : "unquote");
        case '"':
          gather_quoted (&l, c);
          return make_token (&l, TOKEN_ATOM, token_string (vm));
        case '|':
          gather_quoted (&l, c);
          return make_token (&l, TOKEN_ATOM,
                             intern (vm, vm->token.data, token_length (vm)));
        case '[':
        case ']':
        case '{':
        case '}':
          fail_syntax (vm, port, l.start, "reserved character", make_char (c));
        case '#':
          if (skip (&l, '|'))
            skip_block_comment (&l);
          else if (skip (&l, '!'))
            read_directive (&l);
          else
            return read_hash (&l);
          break;
        default:
          return read_word (&l, c);
        }
    }
}

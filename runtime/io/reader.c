/* From tokens to data.  What is open is kept on a stack of our own, so depth
   costs no C stack.  */

#include "io/lexer.h"

/* A token that waits for data: a bracket, a prefix or a label.  */
struct open_token
{
  struct token token;
  value first, last; /* The pairs of the elements so far.  */

  enum
  {
    BEFORE_DOT,
    AFTER_DOT,
    AFTER_TAIL
  } state;
};

struct reader
{
  struct vm *vm;
  struct port *port;
  value places; /* A table from lists to where they start, or false.  */
  size_t file;
  /* From a label's number to its box.  The box stands in for the datum until
     that is complete.  */
  value labels;
  bool has_cycles;
};

/* A place is a fixnum that holds a file's number, a line and a column; see
   lib/places.scm.  */
enum
{
  LINE_BITS = 24,
  COLUMN_BITS = 16
};

static size_t
clamp (size_t n, int bits)
{
  return n >> bits ? ((size_t)1 << bits) - 1 : n;
}

static value
place_at (const struct reader *r, struct position start)
{
  return make_fixnum ((r->file << LINE_BITS | clamp (start.line, LINE_BITS))
                          << COLUMN_BITS
                      | clamp (start.column, COLUMN_BITS));
}

static FAILS void
reject (const struct reader *r, const struct token *token, const char *message)
{
  fail_syntax (r->vm, r->port, token->start, message, NO_VALUE);
}

static struct open_token *
innermost (const struct reader *r)
{
  const struct buffer *stack = &r->vm->work;
  return stack->used ? buffer_last (stack, sizeof (struct open_token)) : NULL;
}

static void
open_token (struct reader *r, struct token token)
{
  struct vm *vm = r->vm;
  if (token.kind == TOKEN_LABEL)
    {
      if (r->labels == FALSE_VALUE)
        r->labels = make_table (vm, BY_EQV);
      value box = make_object (vm, TYPE_BOX, (value[]){ NO_VALUE }, 1);
      table_set (vm, r->labels, token.datum, box);
      token.datum = box;
    }
  *(struct open_token *)buffer_extend (vm, &vm->work,
                                       sizeof (struct open_token))
      = (struct open_token){ token, NIL, NIL, BEFORE_DOT };
}

static value
resolve (value x)
{
  while (has_type (x, TYPE_BOX) && object_fields (x)[0] != NO_VALUE)
    x = object_fields (x)[0];
  return x;
}

static value
labelled_datum (struct reader *r, const struct token *token)
{
  value box = r->labels == FALSE_VALUE
                  ? FALSE_VALUE
                  : table_ref (r->vm, r->labels, token->datum, FALSE_VALUE);
  if (box == FALSE_VALUE)
    fail_syntax (r->vm, r->port, token->start, "undefined datum label",
                 token->datum);
  r->has_cycles |= has_type (resolve (box), TYPE_BOX);
  return resolve (box);
}

static value
list_to_bytevector (const struct reader *r, const struct open_token *open)
{
  value bytes = make_bytevector (r->vm, list_length (open->first));
  uint8_t *out = bytevector_bytes (bytes);
  for (value rest = open->first; rest != NIL; rest = cdr (rest))
    {
      if (!is_index (car (rest), 256))
        reject (r, &open->token,
                "an element of this bytevector is not a byte");
      *out++ = fixnum_of (car (rest));
    }
  return bytes;
}

static bool
is_bracket (enum token_kind kind)
{
  return kind == TOKEN_LIST || kind == TOKEN_VECTOR
         || kind == TOKEN_BYTEVECTOR;
}

/* Return the datum that the closing parenthesis TOKEN completes.  */
static value
close_bracket (struct reader *r, const struct token *token)
{
  struct open_token *open = innermost (r);
  if (!open)
    reject (r, token, "unexpected closing parenthesis");
  if (!is_bracket (open->token.kind) || open->state == AFTER_DOT)
    reject (r, token, "a datum is missing before this parenthesis");
  r->vm->work.used -= sizeof *open;
  if (open->token.kind == TOKEN_VECTOR)
    return list_to_vector (r->vm, open->first);
  if (open->token.kind == TOKEN_BYTEVECTOR)
    return list_to_bytevector (r, open);
  if (r->places != FALSE_VALUE && open->first != NIL)
    table_set (r->vm, r->places, open->first, place_at (r, open->token.start));
  return open->first;
}

static void
read_dot (const struct reader *r, const struct token *token)
{
  struct open_token *open = innermost (r);
  if (!open || open->token.kind != TOKEN_LIST || open->first == NIL
      || open->state != BEFORE_DOT)
    reject (r, token, "unexpected dot");
  open->state = AFTER_DOT;
}

static void
add_element (const struct reader *r, struct open_token *open, value datum)
{
  if (open->state == AFTER_TAIL)
    reject (r, &open->token, "more than one datum after the dot in this list");
  value link = open->state == AFTER_DOT ? datum : cons (r->vm, datum, NIL);
  if (open->first == NIL)
    open->first = link;
  else
    pair_fields (open->last)[CDR] = link;
  open->last = link;
  if (open->state == AFTER_DOT)
    open->state = AFTER_TAIL;
}

/* Give DATUM to what waits for it.  Return the whole datum if that completes
   it, and otherwise NO_VALUE.  */
static value
deliver (struct reader *r, value datum)
{
  for (struct open_token *open; (open = innermost (r));)
    {
      if (is_bracket (open->token.kind))
        {
          add_element (r, open, datum);
          return NO_VALUE;
        }
      r->vm->work.used -= sizeof *open;
      if (open->token.kind == TOKEN_SKIP)
        return NO_VALUE;
      if (open->token.kind == TOKEN_QUOTE)
        datum = LIST (r->vm, open->token.datum, datum);
      else if (datum == open->token.datum)
        reject (r, &open->token, "this label refers only to itself");
      else
        object_fields (open->token.datum)[0] = datum;
    }
  return datum;
}

/* Replace the boxes in DATUM by what their labels came to stand for.  */
static value
tie_cycles (struct vm *vm, value datum)
{
  value seen = make_table (vm, BY_EQV);
  for (value pending = LIST (vm, datum); pending != NIL;)
    {
      value x = car (pending);
      pending = cdr (pending);
      if ((!is_pair (x) && !is_vector (x))
          || table_ref (vm, seen, x, FALSE_VALUE) != FALSE_VALUE)
        continue;
      table_set (vm, seen, x, TRUE_VALUE);
      struct layout layout = layout_of (address_of (x));
      for (size_t i = 0; i < layout.count; i++)
        pending = cons (vm, layout.fields[i] = resolve (layout.fields[i]),
                        pending);
    }
  return datum;
}

/* Read a datum from PORT, or return END_OF_FILE.  Unless PLACES is false, note
   there where each list starts in the source file numbered FILE, and under the
   key #t where the datum does.  */
value
read_datum (struct vm *vm, struct port *port, value places, size_t file)
{
  struct reader r = { vm, port, places, file, FALSE_VALUE, false };
  value datum = NO_VALUE;
  vm->work.used = 0;
  port->flags &= ~PORT_IN_DATUM;
  while (datum == NO_VALUE)
    {
      struct token token = next_token (vm, port);
      if (places != FALSE_VALUE && !innermost (&r))
        table_set (vm, places, TRUE_VALUE, place_at (&r, token.start));
      switch (token.kind)
        {
        case TOKEN_END:
          if (!innermost (&r))
            return END_OF_FILE;
          reject (&r, &innermost (&r)->token,
                  is_bracket (innermost (&r)->token.kind)
                      ? "this parenthesis is never closed"
                      : "a datum is missing after this");
        case TOKEN_ATOM:
          datum = deliver (&r, token.datum);
          break;
        case TOKEN_REFERENCE:
          datum = deliver (&r, labelled_datum (&r, &token));
          break;
        case TOKEN_CLOSE:
          datum = deliver (&r, close_bracket (&r, &token));
          break;
        case TOKEN_DOT:
          read_dot (&r, &token);
          break;
        default:
          open_token (&r, token);
        }
    }
  return r.has_cycles ? tie_cycles (vm, datum) : datum;
}

PRIMITIVE (read, "read", 0, 1)
{
  return read_datum (vm,
                     check_port (vm, args, argc, 0, PORT_INPUT | PORT_TEXTUAL),
                     FALSE_VALUE, 0);
}

/* (%read-source port places file-number) */
PRIMITIVE (read_source, "%read-source", 3, 3)
{
  return read_datum (vm,
                     check_port (vm, args, argc, 0, PORT_INPUT | PORT_TEXTUAL),
                     args[1], fixnum_of (args[2]));
}

PRIMITIVE (fold_case, "%fold-case!", 1, 1)
{
  port_of (args[0])->flags |= PORT_FOLD_CASE;
  return UNSPECIFIED;
}

/* (%name-port! port name) sets the name that syntax errors show.  */
PRIMITIVE (name_port, "%name-port!", 2, 2)
{
  store (vm, &port_of (args[0])->name, args[1]);
  return UNSPECIFIED;
}

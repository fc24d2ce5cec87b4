/* From data to text.  */

#include "io/labels.h"
#include "io/lexer.h"
#include "numbers/numbers.h"

#include <unictype.h>

struct printer
{
  struct vm *vm;
  struct port *port;
  bool readably; /* Whether to `write' rather than `display'.  */
  value labels;  /* A table, or false.  */
  size_t label_count;
};

ALWAYS_INLINE void
put (const struct printer *p, const char *text)
{
  put_bytes (p->vm, p->port, text, strlen (text));
}

static void
put_number (const struct printer *p, const char *before, value number,
            int radix, const char *after)
{
  put (p, before);
  put (p, format_number (p->vm, number, radix));
  put (p, after);
}

static const char *
name_in (const struct char_name *names, uint32_t c)
{
  while (names->name && names->c != c)
    names++;
  return names->name;
}

static bool
is_visible (uint32_t c)
{
  return c < 0x80 ? c >= ' ' && c != 0x7f : uc_is_graph (c);
}

static void
put_quoted (const struct printer *p, const uint32_t *chars, size_t length,
            uint32_t quote)
{
  put_chars (p->vm, p->port, &quote, 1);
  for (const uint32_t *c = chars; c < chars + length; c++)
    if (is_visible (*c))
      {
        if (*c == quote || *c == '\\')
          put (p, "\\");
        put_chars (p->vm, p->port, c, 1);
      }
    else if (name_in (string_escapes, *c))
      {
        put (p, "\\");
        put (p, name_in (string_escapes, *c));
      }
    else
      put_number (p, "\\x", make_fixnum (*c), 16, ";");
  put_chars (p->vm, p->port, &quote, 1);
}

static bool
is_among (uint32_t c, const char *set)
{
  return c > 0 && c < 0x80 && strchr (set, c);
}

/* Whether a reader might take this name for something else.  */
static bool
needs_bars (struct vm *vm, const uint32_t *name, size_t length)
{
  if (length == 0 || is_among (name[0], "#0123456789")
      || (length == 1 && name[0] == '.'))
    return true;
  for (size_t i = 0; i < length; i++)
    if ((name[i] < 'a' || name[i] > 'z')
        && (is_delimiter (name[i]) || !is_visible (name[i])
            || is_among (name[i], "'`,\\[]{}")))
      return true;

  enum
  {
    INFINITY_LENGTH = sizeof "+inf.0" - 1
  };

  return is_among (name[0], "+-.")
         && (parse_number (vm, name, length, 10) != FALSE_VALUE
             || (length > INFINITY_LENGTH
                 && parse_number (vm, name, INFINITY_LENGTH, 10)
                        != FALSE_VALUE));
}

static void
put_symbol (const struct printer *p, value symbol)
{
  const uint32_t *name = symbol_of (symbol)->chars;
  if (p->readably && needs_bars (p->vm, name, object_length (symbol)))
    put_quoted (p, name, object_length (symbol), '|');
  else
    put_chars (p->vm, p->port, name, object_length (symbol));
}

static void
put_character (const struct printer *p, uint32_t c)
{
  if (p->readably)
    put (p, "#\\");
  if (p->readably && name_in (char_names, c))
    put (p, name_in (char_names, c));
  else if (p->readably && (!is_visible (c) || uc_is_property_white_space (c)))
    put_number (p, "x", make_fixnum (c), 16, "");
  else
    put_chars (p->vm, p->port, &c, 1);
}

static void
put_string (const struct printer *p, value string)
{
  if (p->readably)
    put_quoted (p, string_chars (string), object_length (string), '"');
  else
    put_chars (p->vm, p->port, string_chars (string), object_length (string));
}

static void
put_bytevector (const struct printer *p, value bytes)
{
  put (p, "#u8(");
  for (size_t i = 0; i < object_length (bytes); i++)
    put_number (p, i ? " " : "", make_fixnum (bytevector_bytes (bytes)[i]), 10,
                "");
  put (p, ")");
}

static void
put_opaque (const struct printer *p, const char *kind, value name)
{
  put (p, "#<");
  put (p, kind);
  if (name != FALSE_VALUE)
    {
      put (p, " ");
      (is_string (name) ? put_string : put_symbol) (p, name);
    }
  put (p, ">");
}

static void
put_atom (const struct printer *p, value x)
{
  if (is_symbol (x))
    put_symbol (p, x);
  else if (rank_of (x) != NOT_A_NUMBER)
    put (p, format_number (p->vm, x, 10));
  else if (is_string (x))
    put_string (p, x);
  else if (is_char (x))
    put_character (p, char_of (x));
  else if (x == NIL)
    put (p, "()");
  else if (x == TRUE_VALUE || x == FALSE_VALUE)
    put (p, x == TRUE_VALUE ? "#t" : "#f");
  else if (has_type (x, TYPE_BYTEVECTOR))
    put_bytevector (p, x);
  else if (is_procedure (x))
    put_opaque (p, "procedure", procedure_name (x));
  else if (has_type (x, TYPE_PORT))
    put_opaque (p, "port", port_of (x)->name);
  else if (has_type (x, TYPE_CELL))
    put_opaque (p, "global", cell_of (x)->name);
  else if (has_type (x, TYPE_RECORD_TYPE))
    put_opaque (p, "record-type", record_type_name (x));
  else
    put_opaque (p,
                has_type (x, TYPE_TABLE) ? "table"
                : x == END_OF_FILE       ? "eof"
                                         : "unspecified",
                FALSE_VALUE);
}

static value
label_of (const struct printer *p, value x)
{
  return p->labels == FALSE_VALUE ? VISITED
                                  : table_ref (p->vm, p->labels, x, VISITED);
}

/* Print X, or as much as comes before its first part.  */
static void
start_datum (struct printer *p, value x)
{
  if (!has_parts (x))
    {
      put_atom (p, x);
      return;
    }
  value label = label_of (p, x);
  if (is_fixnum (label))
    {
      put_number (p, "#", label, 10, "#");
      return;
    }
  if (label == NEEDS_LABEL)
    {
      label = make_fixnum (p->label_count++);
      table_set (p->vm, p->labels, x, label);
      put_number (p, "#", label, 10, "=");
    }
  put (p, is_pair (x)                 ? "("
          : is_vector (x)             ? "#("
          : has_type (x, TYPE_VALUES) ? "#<values"
                                      : "#<");
  if (has_type (x, TYPE_RECORD))
    put_symbol (p, record_type_name (record_of (x)->type));
  push_visit (p->vm, x);
}

/* Print the next part of the innermost open object, or close it.  */
static void
continue_datum (struct printer *p)
{
  struct visit *visit = top_visit (p->vm);
  value x = visit->object;
  struct span parts = parts_of (x);
  bool at_tail = is_pair (x) && visit->next == 1;
  if (visit->next == parts.count || (at_tail && cdr (x) == NIL))
    {
      put (p, has_tag (x, TAG_OBJECT) ? ">" : ")");
      pop_visit (p->vm);
    }
  else if (at_tail && is_pair (cdr (x)) && label_of (p, cdr (x)) == VISITED)
    {
      put (p, " ");
      *visit = (struct visit){ cdr (x), 0 };
    }
  else
    {
      if (visit->next > 0 || has_tag (x, TAG_OBJECT))
        put (p, at_tail ? " . " : " ");
      start_datum (p, parts.start[visit->next++]);
    }
}

/* Print ARGS[0] to the optional port, stopping after about LIMIT bytes.  */
static value
print (struct vm *vm, const value *args, size_t argc, bool readably,
       enum labelling labelling, size_t limit)
{
  struct printer p
      = { vm, check_port (vm, args, argc, 1, PORT_OUTPUT | PORT_TEXTUAL),
          readably, FALSE_VALUE, 0 };
  p.labels = find_labels (vm, args[0], labelling);
  vm->work.used = 0;
  for (start_datum (&p, args[0]);
       vm->work.used > 0 && p.port->next < limit && !interrupt_is_due (vm);)
    continue_datum (&p);
  port_finish (vm, p.port);
  return UNSPECIFIED;
}

PRIMITIVE (display, "display", 1, 2)
{
  return print (vm, args, argc, false, LABEL_CYCLES, SIZE_MAX);
}

PRIMITIVE (write, "write", 1, 2)
{
  return print (vm, args, argc, true, LABEL_CYCLES, SIZE_MAX);
}

PRIMITIVE (write_shared, "write-shared", 1, 2)
{
  return print (vm, args, argc, true, LABEL_SHARED, SIZE_MAX);
}

PRIMITIVE (write_simple, "write-simple", 1, 2)
{
  return print (vm, args, argc, true, LABEL_NOTHING, SIZE_MAX);
}

/* (%write-start object string-port limit), for messages.  */
PRIMITIVE (write_start, "%write-start", 3, 3)
{
  return print (vm, args, argc, true, LABEL_NOTHING, fixnum_of (args[2]));
}

/* Reading characters and bytes.  */

#include "io/ports.h"

#include <poll.h>
#include <unistr.h>

enum
{
  TEXT = PORT_INPUT | PORT_TEXTUAL,
  BYTES = PORT_INPUT | PORT_BINARY,
  INCOMPLETE_SEQUENCE = -2
};

static bool
has_input (struct vm *vm, struct port *port)
{
  return port->next < port->end || port_fill (vm, port);
}

/* The slow path of `look_ahead'.  A malformed sequence reads as U+FFFD.  */
int32_t
decode_char (struct vm *vm, struct port *port, size_t *width)
{
  ucs4_t c;
  *width = 0;
  if (!has_input (vm, port))
    return END_OF_INPUT;
  while (
      u8_mbtoucr (&c, port_bytes (port) + port->next, port->end - port->next)
          == INCOMPLETE_SEQUENCE
      && port_fill (vm, port))
    continue;
  *width
      = u8_mbtouc (&c, port_bytes (port) + port->next, port->end - port->next);
  return c;
}

static value
char_or_eof (int32_t c)
{
  return c == END_OF_INPUT ? END_OF_FILE : make_char (c);
}

PRIMITIVE (read_char, "read-char", 0, 1)
{
  return char_or_eof (read_char (vm, check_port (vm, args, argc, 0, TEXT)));
}

PRIMITIVE (peek_char, "peek-char", 0, 1)
{
  return char_or_eof (peek_char (vm, check_port (vm, args, argc, 0, TEXT)));
}

PRIMITIVE (read_line, "read-line", 0, 1)
{
  struct port *port = check_port (vm, args, argc, 0, TEXT);
  int32_t c = read_char (vm, port);
  if (c == END_OF_INPUT)
    return END_OF_FILE;
  for (vm->token.used = 0; c != END_OF_INPUT && !is_line_end (c);
       c = read_char (vm, port))
    token_add (vm, c);
  if (c == '\r' && peek_char (vm, port) == '\n')
    read_char (vm, port);
  return token_string (vm);
}

PRIMITIVE (read_string, "read-string", 1, 2)
{
  size_t wanted = check_size (vm, args[0]);
  struct port *port = check_port (vm, args, argc, 1, TEXT);
  int32_t c;
  for (vm->token.used = 0; token_length (vm) < wanted
                           && (c = read_char (vm, port)) != END_OF_INPUT;)
    token_add (vm, c);
  return wanted > 0 && token_length (vm) == 0 ? END_OF_FILE
                                              : token_string (vm);
}

PRIMITIVE (peek_u8, "peek-u8", 0, 1)
{
  struct port *port = check_port (vm, args, argc, 0, BYTES);
  return has_input (vm, port) ? make_fixnum (port_bytes (port)[port->next])
                              : END_OF_FILE;
}

PRIMITIVE (read_u8, "read-u8", 0, 1)
{
  struct port *port = check_port (vm, args, argc, 0, BYTES);
  return has_input (vm, port) ? make_fixnum (port_bytes (port)[port->next++])
                              : END_OF_FILE;
}

/* Gather up to WANTED bytes in VM's text buffer.  Return false if there were
   none left.  */
static bool
gather_bytes (struct vm *vm, struct port *port, size_t wanted)
{
  buffer_reset (vm, &vm->text, 0);
  while (vm->text.used < wanted && has_input (vm, port))
    {
      size_t count = port->end - port->next;
      if (count > wanted - vm->text.used)
        count = wanted - vm->text.used;
      memcpy (buffer_extend (vm, &vm->text, count),
              port_bytes (port) + port->next, count);
      port->next += count;
    }
  return wanted == 0 || vm->text.used > 0;
}

PRIMITIVE (read_bytevector, "read-bytevector", 1, 2)
{
  if (!gather_bytes (vm, check_port (vm, args, argc, 1, BYTES),
                     check_size (vm, args[0])))
    return END_OF_FILE;
  return bytevector_from_bytes (vm, vm->text.data, vm->text.used);
}

PRIMITIVE (read_into_bytevector, "read-bytevector!", 1, 4)
{
  struct range range = check_range (
      vm, args, argc, 2, object_length (check_bytevector (vm, args[0])));
  if (!gather_bytes (vm, check_port (vm, args, argc, 1, BYTES), range.count))
    return END_OF_FILE;
  memcpy (bytevector_bytes (args[0]) + range.start, vm->text.data,
          vm->text.used);
  return make_fixnum (vm->text.used);
}

static value
is_ready (const struct port *port)
{
  return make_boolean (
      port->next < port->end || port->descriptor == NO_DESCRIPTOR
      || poll (&(struct pollfd){ port->descriptor, POLLIN, 0 }, 1, 0) > 0);
}

PRIMITIVE (is_char_ready, "char-ready?", 0, 1)
{
  return is_ready (check_port (vm, args, argc, 0, TEXT));
}

PRIMITIVE (is_u8_ready, "u8-ready?", 0, 1)
{
  return is_ready (check_port (vm, args, argc, 0, BYTES));
}

PRIMITIVE (eof_object, "eof-object", 0, 0) { return END_OF_FILE; }

PRIMITIVE (is_eof_object, "eof-object?", 1, 1)
{
  return make_boolean (args[0] == END_OF_FILE);
}

/* Skip what is buffered of the current line, as a REPL does after an error in
   it.  */
PRIMITIVE (discard_line, "%discard-line", 1, 1)
{
  struct port *port = port_of (args[0]);
  while (port->next < port->end && port->column > 1)
    read_char (vm, port);
  return UNSPECIFIED;
}

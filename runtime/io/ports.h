/* Ports.  Every port is a buffer of bytes, UTF-8 if it is textual, with or
   without a file descriptor behind it.  */

#ifndef SCHEME_PORTS_H
#define SCHEME_PORTS_H

#include "core/objects.h"

enum port_flag
{
  PORT_INPUT = 1,
  PORT_OUTPUT = 2,
  PORT_TEXTUAL = 4,
  PORT_BINARY = 8,
  PORT_CLOSED = 16,
  PORT_STANDARD = 32, /* The descriptor belongs to the process.  */
  PORT_EAGER = 64,    /* Flushed after every operation.  */
  PORT_FOLD_CASE = 128,
  PORT_IN_DATUM = 256,    /* The reader has begun a datum.  */
  PORT_AFTER_RETURN = 512 /* A carriage return started the current line.  */
};

enum
{
  NO_DESCRIPTOR = -1,
  END_OF_INPUT = -1,
  BYTE_ORDER_MARK = 0xfeff
};

struct port
{
  value header;
  value buffer; /* A bytevector.  */
  value name;   /* A string, or false.  */
  /* Input is the bytes from NEXT to END, and output those before NEXT.  */
  size_t next, end;
  int descriptor;
  unsigned flags;
  uint32_t line, column; /* Of the next character of input, from one.  */
};

ALWAYS_INLINE struct port *
port_of (value x)
{
  return object_of (x);
}

ALWAYS_INLINE value
port_value (const struct port *port)
{
  return tag_address (port, TAG_OBJECT);
}

ALWAYS_INLINE uint8_t *
port_bytes (const struct port *port)
{
  return bytevector_bytes (port->buffer);
}

/* ports.c */
struct port *make_port (struct vm *, unsigned flags, int descriptor,
                        value buffer, value name);
FAILS void fail_port (struct vm *, value, unsigned flags);
struct port *check_direction (struct vm *, value, unsigned direction);
void grow_buffer (struct vm *, struct port *, size_t used, size_t bytes);

/* files.c */
value open_file (struct vm *, value name, unsigned flags);
bool port_fill (struct vm *, struct port *);
void port_make_room (struct vm *, struct port *, size_t bytes);
void port_finish (struct vm *, struct port *);
void close_unreachable_port (struct vm *, struct port *);
void close_all_ports (struct vm *);

/* input.c */
int32_t decode_char (struct vm *, struct port *, size_t *width);

/* output.c */
void put_chars (struct vm *, struct port *, const uint32_t *, size_t count);

/* reader.c */
value read_datum (struct vm *, struct port *, value places, size_t file);

/* Return the open port with FLAGS at ARGS[INDEX] or, if there is no such
   argument, the current one.  All input and output starts here.  */
ALWAYS_INLINE struct port *
check_port (struct vm *vm, const value *args, size_t argc, size_t index,
            unsigned flags)
{
  enum root current = flags & PORT_INPUT ? ROOT_INPUT_PORT : ROOT_OUTPUT_PORT;
  value x
      = index < argc ? args[index] : parameter_value (vm, vm->roots[current]);
  vm->unrepeatable = vm->pc;
  if (UNLIKELY (!has_type (x, TYPE_PORT)
                || (port_of (x)->flags & (flags | PORT_CLOSED)) != flags))
    fail_port (vm, x, flags);
  return port_of (x);
}

/* The next character, or END_OF_INPUT, and the WIDTH of its encoding.  */
ALWAYS_INLINE int32_t
look_ahead (struct vm *vm, struct port *port, size_t *width)
{
  *width = 1;
  if (LIKELY (port->next < port->end && port_bytes (port)[port->next] < 0x80))
    return port_bytes (port)[port->next];
  return decode_char (vm, port, width);
}

ALWAYS_INLINE int32_t
peek_char (struct vm *vm, struct port *port)
{
  size_t width;
  return look_ahead (vm, port, &width);
}

ALWAYS_INLINE bool
is_line_end (int32_t c)
{
  return c == '\n' || c == '\r';
}

/* Count the line that the character ENDING ends.  CR LF is one ending.  */
static inline void
start_line (struct port *port, int32_t ending)
{
  if (ending == '\r' || port->column > 1 || !(port->flags & PORT_AFTER_RETURN))
    port->line++;
  port->column = 1;
  port->flags &= ~PORT_AFTER_RETURN;
  if (ending == '\r')
    port->flags |= PORT_AFTER_RETURN;
}

ALWAYS_INLINE int32_t
read_char (struct vm *vm, struct port *port)
{
  size_t width;
  int32_t c = look_ahead (vm, port, &width);
  port->next += width;
  if (UNLIKELY (is_line_end (c)))
    start_line (port, c);
  else
    port->column++;
  return c;
}

ALWAYS_INLINE uint8_t *
room_for (struct vm *vm, struct port *port, size_t bytes)
{
  if (UNLIKELY (port->next + bytes > object_length (port->buffer)))
    port_make_room (vm, port, bytes);
  return port_bytes (port) + port->next;
}

ALWAYS_INLINE void
put_bytes (struct vm *vm, struct port *port, const void *bytes, size_t count)
{
  memcpy (room_for (vm, port, count), bytes, count);
  port->next += count;
}

/* Add C to the text that VM's token buffer gathers.  */
ALWAYS_INLINE void
token_add (struct vm *vm, uint32_t c)
{
  struct buffer *token = &vm->token;
  if (LIKELY (token->used + sizeof c <= token->capacity))
    token->used += sizeof c;
  else
    buffer_extend (vm, token, sizeof c);
  *(uint32_t *)buffer_last (token, sizeof c) = c;
}

ALWAYS_INLINE size_t
token_length (const struct vm *vm)
{
  return vm->token.used / sizeof (uint32_t);
}

static inline value
token_string (struct vm *vm)
{
  return string_from_chars (vm, vm->token.data, token_length (vm));
}

#endif

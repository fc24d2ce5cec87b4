/* Port objects, and the ports on strings and bytevectors.  files.c has those
   with a descriptor.  */

#include "io/ports.h"

enum
{
  STRING_BUFFER_BYTES = 64
};

struct port *
make_port (struct vm *vm, unsigned flags, int descriptor, value buffer,
           value name)
{
  size_t words = words_for (sizeof (struct port));
  struct port *port = (struct port *)allocate (vm, words);
  *port = (struct port){
    .header = make_header (TYPE_PORT, words - 1),
    .buffer = buffer,
    .name = name,
    .end = descriptor == NO_DESCRIPTOR ? object_length (buffer) : 0,
    .descriptor = descriptor,
    .flags = flags,
    .line = 1,
    .column = 1,
  };
  return port;
}

static bool
is_port_with (value x, unsigned flags)
{
  return has_type (x, TYPE_PORT) && (port_of (x)->flags & flags) == flags;
}

/* Return the port X, open or not.  A DIRECTION of zero accepts both.  */
struct port *
check_direction (struct vm *vm, value x, unsigned direction)
{
  return port_of (check (vm, is_port_with (x, direction),
                         direction == PORT_INPUT    ? "not an input port"
                         : direction == PORT_OUTPUT ? "not an output port"
                                                    : "not a port",
                         x));
}

/* Say why X is not an open port with FLAGS.  */
void
fail_port (struct vm *vm, value x, unsigned flags)
{
  check_direction (vm, x, flags & (PORT_INPUT | PORT_OUTPUT));
  check (vm, is_port_with (x, flags),
         flags & PORT_BINARY ? "not a binary port" : "not a textual port", x);
  fail (vm, "port is closed", x);
}

/* Make room for BYTES more after the first USED of PORT's buffer.  */
void
grow_buffer (struct vm *vm, struct port *port, size_t used, size_t bytes)
{
  if (used + bytes <= object_length (port->buffer))
    return;
  value buffer = make_bytevector (vm, 2 * used + bytes);
  memcpy (bytevector_bytes (buffer), port_bytes (port), used);
  store (vm, &port->buffer, buffer);
}

static value
open_buffer (struct vm *vm, unsigned flags, value buffer)
{
  return port_value (
      make_port (vm, flags, NO_DESCRIPTOR, buffer, FALSE_VALUE));
}

PRIMITIVE (open_input_string, "open-input-string", 1, 1)
{
  value string = check_string (vm, args[0]);
  return open_buffer (
      vm, PORT_INPUT | PORT_TEXTUAL,
      string_to_utf8 (vm, string_chars (string), object_length (string)));
}

PRIMITIVE (open_input_bytevector, "open-input-bytevector", 1, 1)
{
  value bytes = check_bytevector (vm, args[0]);
  return open_buffer (vm, PORT_INPUT | PORT_BINARY,
                      bytevector_from_bytes (vm, bytevector_bytes (bytes),
                                             object_length (bytes)));
}

PRIMITIVE (open_output_string, "open-output-string", 0, 0)
{
  return open_buffer (vm, PORT_OUTPUT | PORT_TEXTUAL,
                      make_bytevector (vm, STRING_BUFFER_BYTES));
}

PRIMITIVE (open_output_bytevector, "open-output-bytevector", 0, 0)
{
  return open_buffer (vm, PORT_OUTPUT | PORT_BINARY,
                      make_bytevector (vm, STRING_BUFFER_BYTES));
}

static struct port *
check_accumulator (struct vm *vm, value x, unsigned kind,
                   const char *complaint)
{
  return port_of (check (vm,
                         is_port_with (x, PORT_OUTPUT | kind)
                             && port_of (x)->descriptor == NO_DESCRIPTOR,
                         complaint, x));
}

PRIMITIVE (get_output_string, "get-output-string", 1, 1)
{
  struct port *port = check_accumulator (vm, args[0], PORT_TEXTUAL,
                                         "not a string output port");
  return string_from_utf8 (vm, (char *)port_bytes (port), port->next);
}

PRIMITIVE (get_output_bytevector, "get-output-bytevector", 1, 1)
{
  struct port *port = check_accumulator (vm, args[0], PORT_BINARY,
                                         "not a bytevector output port");
  return bytevector_from_bytes (vm, port_bytes (port), port->next);
}

static value
is_open (struct vm *vm, value x, unsigned direction)
{
  return make_boolean (
      (check_direction (vm, x, 0)->flags & (direction | PORT_CLOSED))
      == direction);
}

PRIMITIVE (is_port, "port?", 1, 1)
{
  return make_boolean (is_port_with (args[0], 0));
}

PRIMITIVE (is_input_port, "input-port?", 1, 1)
{
  return make_boolean (is_port_with (args[0], PORT_INPUT));
}

PRIMITIVE (is_output_port, "output-port?", 1, 1)
{
  return make_boolean (is_port_with (args[0], PORT_OUTPUT));
}

PRIMITIVE (is_textual_port, "textual-port?", 1, 1)
{
  return make_boolean (is_port_with (args[0], PORT_TEXTUAL));
}

PRIMITIVE (is_binary_port, "binary-port?", 1, 1)
{
  return make_boolean (is_port_with (args[0], PORT_BINARY));
}

PRIMITIVE (is_input_port_open, "input-port-open?", 1, 1)
{
  return is_open (vm, args[0], PORT_INPUT);
}

PRIMITIVE (is_output_port_open, "output-port-open?", 1, 1)
{
  return is_open (vm, args[0], PORT_OUTPUT);
}

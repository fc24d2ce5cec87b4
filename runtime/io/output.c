/* Writing characters and bytes.  */

#include "io/ports.h"

#include <unistr.h>

enum
{
  TEXT = PORT_OUTPUT | PORT_TEXTUAL,
  BYTES = PORT_OUTPUT | PORT_BINARY
};

void
put_chars (struct vm *vm, struct port *port, const uint32_t *chars,
           size_t count)
{
  for (size_t i = 0; i < count; i++)
    {
      uint8_t *room = room_for (vm, port, LONGEST_SEQUENCE);
      port->next += u8_uctomb (room, chars[i], LONGEST_SEQUENCE);
    }
}

static value
write_chars (struct vm *vm, struct port *port, const uint32_t *chars,
             size_t count)
{
  put_chars (vm, port, chars, count);
  port_finish (vm, port);
  return UNSPECIFIED;
}

static value
write_bytes (struct vm *vm, struct port *port, const void *bytes, size_t count)
{
  put_bytes (vm, port, bytes, count);
  port_finish (vm, port);
  return UNSPECIFIED;
}

PRIMITIVE (write_char, "write-char", 1, 2)
{
  uint32_t c = check_char (vm, args[0]);
  return write_chars (vm, check_port (vm, args, argc, 1, TEXT), &c, 1);
}

PRIMITIVE (newline, "newline", 0, 1)
{
  return write_bytes (vm, check_port (vm, args, argc, 0, TEXT), "\n", 1);
}

PRIMITIVE (write_string, "write-string", 1, 4)
{
  struct range range = check_range (
      vm, args, argc, 2, object_length (check_string (vm, args[0])));
  return write_chars (vm, check_port (vm, args, argc, 1, TEXT),
                      string_chars (args[0]) + range.start, range.count);
}

PRIMITIVE (write_u8, "write-u8", 1, 2)
{
  uint8_t byte = check_byte (vm, args[0]);
  return write_bytes (vm, check_port (vm, args, argc, 1, BYTES), &byte, 1);
}

PRIMITIVE (write_bytevector, "write-bytevector", 1, 4)
{
  struct range range = check_range (
      vm, args, argc, 2, object_length (check_bytevector (vm, args[0])));
  return write_bytes (vm, check_port (vm, args, argc, 1, BYTES),
                      bytevector_bytes (args[0]) + range.start, range.count);
}

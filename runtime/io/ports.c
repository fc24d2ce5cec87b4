/* Opening and closing ports, and moving bytes between buffers and files.  */

#include "io/ports.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

enum
{
  FILE_BUFFER_BYTES = 16384,
  STRING_BUFFER_BYTES = 64
};

static value
port_value (const struct port *port)
{
  return tag_address (port, TAG_OBJECT);
}

struct port *
make_port (struct vm *vm, unsigned flags, int descriptor, value buffer,
           value name)
{
  size_t words = words_for (sizeof (struct port));
  struct port *port = (struct port *)allocate (vm, words);
  *port = (struct port){ make_header (TYPE_PORT, words - 1),
                         buffer,
                         name,
                         0,
                         descriptor == NO_DESCRIPTOR ? object_length (buffer)
                                                     : 0,
                         descriptor,
                         flags,
                         1,
                         1 };
  return port;
}

static bool
is_port_with (value x, unsigned flags)
{
  return has_type (x, TYPE_PORT) && (port_of (x)->flags & flags) == flags;
}

/* Return the open port with FLAGS at ARGS[INDEX] or, if there is no such
   argument, the current one.  */
struct port *
check_port (struct vm *vm, const value *args, size_t argc, size_t index,
            unsigned flags)
{
  value x = index < argc
                ? args[index]
                : parameter_value (
                    vm, vm->roots[flags & PORT_INPUT ? ROOT_INPUT_PORT
                                                     : ROOT_OUTPUT_PORT]);
  if (LIKELY (has_type (x, TYPE_PORT)
              && (port_of (x)->flags & (flags | PORT_CLOSED)) == flags))
    return port_of (x);
  check (vm, is_port_with (x, flags & (PORT_INPUT | PORT_OUTPUT)),
         flags & PORT_INPUT ? "not an input port" : "not an output port", x);
  check (vm, is_port_with (x, flags),
         flags & PORT_BINARY ? "not a binary port" : "not a textual port", x);
  fail (vm, "port is closed", x);
}

/* Make room for BYTES more after the first USED of PORT's buffer.  */
static void
grow_buffer (struct vm *vm, struct port *port, size_t used, size_t bytes)
{
  if (used + bytes <= object_length (port->buffer))
    return;
  value buffer = make_bytevector (vm, 2 * used + bytes);
  memcpy (bytevector_bytes (buffer), port_bytes (port), used);
  store (vm, &port->buffer, buffer);
}

/* Write out what PORT holds.  On failure set errno, and drop the bytes.  */
bool
port_flush (struct port *port)
{
  if (port->descriptor == NO_DESCRIPTOR || !(port->flags & PORT_OUTPUT))
    return true;
  size_t count = port->next;
  port->next = 0;
  for (size_t done = 0; done < count;)
    {
      ssize_t written
          = write (port->descriptor, port_bytes (port) + done, count - done);
      if (written >= 0)
        done += written;
      else if (errno == EAGAIN)
        poll (&(struct pollfd){ port->descriptor, POLLOUT, 0 }, 1, -1);
      else if (errno != EINTR)
        return false;
    }
  return true;
}

static void
flush (struct vm *vm, struct port *port)
{
  if (!port_flush (port))
    fail_system (vm, port->name);
}

void
port_make_room (struct vm *vm, struct port *port, size_t bytes)
{
  flush (vm, port);
  grow_buffer (vm, port, port->next, bytes);
}

/* End an output operation.  What is on its way to standard output goes first,
   so that a terminal or a log shows things in order.  */
void
port_finish (struct vm *vm, struct port *port)
{
  if (!(port->flags & PORT_EAGER))
    return;
  flush (vm, port_of (vm->roots[ROOT_CONSOLE]));
  flush (vm, port);
}

static ssize_t
read_edited_line (struct vm *vm, struct port *port)
{
  const char *line = vm->edit_line (vm, !(port->flags & PORT_IN_DATUM));
  if (!line)
    {
      errno = EINTR;
      return vm->interrupted ? -1 : 0;
    }
  grow_buffer (vm, port, port->end, strlen (line));
  memcpy (port_bytes (port) + port->end, line, strlen (line));
  return strlen (line);
}

/* Add input to what is unread in PORT's buffer.  Return false at its end.  */
bool
port_fill (struct vm *vm, struct port *port)
{
  if (port->descriptor == NO_DESCRIPTOR)
    return false;
  port->end -= port->next;
  memmove (port_bytes (port), port_bytes (port) + port->next, port->end);
  port->next = 0;
  bool standard = port->flags & PORT_STANDARD;
  if (standard)
    flush (vm, port_of (vm->roots[ROOT_CONSOLE]));
  for (;;)
    {
      ssize_t count
          = standard && vm->edit_line
                ? read_edited_line (vm, port)
                : read (port->descriptor, port_bytes (port) + port->end,
                        object_length (port->buffer) - port->end);
      if (count >= 0)
        {
          port->end += count;
          return count > 0;
        }
      /* The interrupt, being due, takes over before this error is raised.  */
      if (errno != EINTR || interrupt_is_due (vm))
        fail_system (vm, port->name);
    }
}

/* On failure set errno.  The port is closed all the same.  */
static bool
close_port (struct vm *vm, struct port *port)
{
  if (port->flags & PORT_CLOSED)
    return true;
  port->flags |= PORT_CLOSED;
  if (port->descriptor == NO_DESCRIPTOR)
    return true;
  table_delete (vm, vm->roots[ROOT_OPEN_PORTS],
                make_fixnum (port->descriptor));
  bool flushed = port_flush (port);
  int cause = errno;
  bool closed = (port->flags & PORT_STANDARD) || close (port->descriptor) == 0;
  if (!flushed)
    errno = cause;
  return flushed && closed;
}

static void
close_in_place (void *vm, value port)
{
  close_port (vm, port_of (port));
}

/* This allocates nothing, and so cannot fail.  */
void
close_all_ports (struct vm *vm)
{
  if (vm->roots[ROOT_OPEN_PORTS] != FALSE_VALUE)
    table_for_each (vm->roots[ROOT_OPEN_PORTS], close_in_place, vm);
}

static struct port *
open_descriptor (struct vm *vm, unsigned flags, int descriptor, value name)
{
  struct port *port = make_port (
      vm, flags, descriptor, make_bytevector (vm, FILE_BUFFER_BYTES), name);
  if (vm->roots[ROOT_OPEN_PORTS] == FALSE_VALUE)
    vm->roots[ROOT_OPEN_PORTS] = make_table (vm, BY_EQV);
  table_set (vm, vm->roots[ROOT_OPEN_PORTS], make_fixnum (descriptor),
             port_value (port));
  return port;
}

value
open_file (struct vm *vm, value name, unsigned flags)
{
  int mode = flags & PORT_INPUT ? O_RDONLY : O_WRONLY | O_CREAT | O_TRUNC;
  int descriptor = open (string_to_c (vm, name), mode | O_CLOEXEC, 0666);
  struct stat status;
  if (descriptor < 0 || fstat (descriptor, &status) != 0)
    fail_system (vm, name);
  if (S_ISDIR (status.st_mode))
    {
      close (descriptor);
      errno = EISDIR;
      fail_system (vm, name);
    }
  struct port *port = open_descriptor (vm, flags, descriptor, name);
  if (flags == (PORT_INPUT | PORT_TEXTUAL) && S_ISREG (status.st_mode)
      && peek_char (vm, port) == BYTE_ORDER_MARK)
    {
      read_char (vm, port);
      port->column = 1;
    }
  return port_value (port);
}

PRIMITIVE (open_input_file, "open-input-file", 1, 1)
{
  return open_file (vm, args[0], PORT_INPUT | PORT_TEXTUAL);
}

PRIMITIVE (open_output_file, "open-output-file", 1, 1)
{
  return open_file (vm, args[0], PORT_OUTPUT | PORT_TEXTUAL);
}

PRIMITIVE (open_binary_input_file, "open-binary-input-file", 1, 1)
{
  return open_file (vm, args[0], PORT_INPUT | PORT_BINARY);
}

PRIMITIVE (open_binary_output_file, "open-binary-output-file", 1, 1)
{
  return open_file (vm, args[0], PORT_OUTPUT | PORT_BINARY);
}

/* (%standard-port descriptor name).  These ports take both text and bytes.  */
PRIMITIVE (standard_port, "%standard-port", 2, 2)
{
  int descriptor = fixnum_of (args[0]);
  unsigned flags = PORT_STANDARD | PORT_TEXTUAL | PORT_BINARY
                   | (descriptor == STDIN_FILENO ? PORT_INPUT : PORT_OUTPUT);
  if (descriptor == STDERR_FILENO
      || (descriptor == STDOUT_FILENO && isatty (descriptor)))
    flags |= PORT_EAGER;
  value port = port_value (open_descriptor (vm, flags, descriptor, args[1]));
  if (descriptor == STDOUT_FILENO)
    vm->roots[ROOT_CONSOLE] = port;
  return port;
}

static value
open_buffer (struct vm *vm, unsigned flags, value buffer)
{
  return port_value (
      make_port (vm, flags, NO_DESCRIPTOR, buffer, FALSE_VALUE));
}

static value
copy_bytes (struct vm *vm, value bytevector, size_t count)
{
  value copy = make_bytevector (vm, count);
  memcpy (bytevector_bytes (copy), bytevector_bytes (bytevector), count);
  return copy;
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
  return open_buffer (
      vm, PORT_INPUT | PORT_BINARY,
      copy_bytes (vm, args[0],
                  object_length (check_bytevector (vm, args[0]))));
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
  return copy_bytes (vm, port->buffer, port->next);
}

static struct port *
check_direction (struct vm *vm, value x, unsigned direction)
{
  return port_of (check (vm, is_port_with (x, direction),
                         direction == PORT_INPUT    ? "not an input port"
                         : direction == PORT_OUTPUT ? "not an output port"
                                                    : "not a port",
                         x));
}

static value
close_checked (struct vm *vm, value x, unsigned direction)
{
  if (!close_port (vm, check_direction (vm, x, direction)))
    fail_system (vm, port_of (x)->name);
  return UNSPECIFIED;
}

PRIMITIVE (close_port, "close-port", 1, 1)
{
  return close_checked (vm, args[0], 0);
}

PRIMITIVE (close_input_port, "close-input-port", 1, 1)
{
  return close_checked (vm, args[0], PORT_INPUT);
}

PRIMITIVE (close_output_port, "close-output-port", 1, 1)
{
  return close_checked (vm, args[0], PORT_OUTPUT);
}

PRIMITIVE (flush_output_port, "flush-output-port", 0, 1)
{
  flush (vm, check_port (vm, args, argc, 0, PORT_OUTPUT));
  return UNSPECIFIED;
}

static void
flush_in_place (void *vm, value port)
{
  flush (vm, port_of (port));
}

PRIMITIVE (flush_all_ports, "%flush-all-ports", 0, 0)
{
  vm->roots[ROOT_CALLEE] = FALSE_VALUE;
  table_for_each (vm->roots[ROOT_OPEN_PORTS], flush_in_place, vm);
  return UNSPECIFIED;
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

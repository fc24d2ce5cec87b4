/* Ports with a descriptor: opening and closing them, and moving bytes between
   their buffers and the system.  */

#include "io/ports.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

enum
{
  FILE_BUFFER_BYTES = 16384
};

/* Wait until a descriptor that does not block is ready for EVENT, or a signal
   comes.  */
static void
await (int descriptor, short event)
{
  poll (&(struct pollfd){ .fd = descriptor, .events = event }, 1, -1);
}

/* Write out what PORT holds.  On failure set errno, and keep the rest.  */
static bool
write_out (struct port *port)
{
  if (port->descriptor == NO_DESCRIPTOR || !(port->flags & PORT_OUTPUT))
    return true;
  uint8_t *bytes = port_bytes (port), *rest = bytes;
  while (port->next > 0)
    {
      ssize_t written = write (port->descriptor, rest, port->next);
      if (written >= 0)
        {
          rest += written;
          port->next -= written;
        }
      else if (errno == EAGAIN)
        await (port->descriptor, POLLOUT);
      else if (errno != EINTR)
        break;
    }
  memmove (bytes, rest, port->next);
  return port->next == 0;
}

/* What cannot be written is dropped, so that it is reported once.  */
static void
flush (struct vm *vm, struct port *port)
{
  if (write_out (port))
    return;
  port->next = 0;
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
      if ((errno != EINTR && errno != EAGAIN) || interrupt_is_due (vm))
        fail_system (vm, port->name);
      if (errno == EAGAIN)
        await (port->descriptor, POLLIN);
    }
}

static void
close_keeping_errno (int descriptor)
{
  int cause = errno;
  close (descriptor);
  errno = cause;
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
  bool flushed = write_out (port);
  port->next = port->end = 0;
  if (port->flags & PORT_STANDARD)
    return flushed;
  if (flushed)
    return close (port->descriptor) == 0;
  close_keeping_errno (port->descriptor);
  return false;
}

/* The collector has found that nothing leads to PORT.  If its output cannot be
   written it stays open, so that the last flush of all ports reports that.  */
void
close_unreachable_port (struct vm *vm, struct port *port)
{
  if (!(port->flags & PORT_STANDARD) && write_out (port))
    close_port (vm, port);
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

/* Return a descriptor for PATH, or -1 with errno set.  It is never that of a
   standard port, even if the process was started with one of them closed.  */
static int
open_path (const char *path, int mode)
{
  int descriptor = open (path, mode | O_CLOEXEC, 0666);
  if (descriptor < 0 || descriptor > STDERR_FILENO)
    return descriptor;
  int moved = fcntl (descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  close_keeping_errno (descriptor);
  return moved;
}

value
open_file (struct vm *vm, value name, unsigned flags)
{
  int mode = flags & PORT_INPUT ? O_RDONLY : O_WRONLY | O_CREAT | O_TRUNC;
  int descriptor = open_path (check_name (vm, name), mode);
  if (descriptor < 0 && (errno == EMFILE || errno == ENFILE))
    collect_and_repeat (vm);
  struct stat status;
  if (descriptor < 0 || fstat (descriptor, &status) != 0)
    fail_system (vm, name);
  /* Descriptors may run out again before there is another collection.  */
  vm->heap.repeated_after = 0;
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

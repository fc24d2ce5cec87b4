"""The gdb command cbc-trace, which reads what -fplugin-arg-cbc-trace records."""

from __future__ import annotations

import itertools

import gdb

# As in trace.cc: a count, then this many pointers to text, used as a ring.
SYMBOL = "__cbc_trace"
VARIABLE = "__cbc_own_trace"
CAPACITY = 256

DEFAULT_COUNT = 20


class Trace:
    """One thread's copy of the variable, read as words so that -g is not needed."""

    def __init__(self, address: gdb.Value) -> None:
        text = gdb.lookup_type("char").pointer()
        self.words = address.cast(text.pointer())
        self.total = int(self.words[0])

    def last(self, count: int) -> list[str]:
        """Return the last COUNT gotos that are still there, oldest first."""
        first = max(0, self.total - min(count, CAPACITY))
        return [self.goto(number) for number in range(first, self.total)]

    def goto(self, number: int) -> str:
        try:
            return self.words[1 + number % CAPACITY].string("utf-8", "replace")
        except gdb.MemoryError:
            return "(in a library that is no longer there)"


def find_traces() -> list[Trace]:
    """Return the thread's traces that have gotos.

    There is only one, unless a library cannot see the program's symbols.
    """
    traces = []
    for objfile in gdb.objfiles():
        symbol = objfile.lookup_global_symbol(VARIABLE)
        if symbol is not None:
            try:
                traces.append(Trace(symbol.value(gdb.selected_frame()).address))
            except gdb.error as error:
                # A library gets its thread-local storage at its first use.
                if "not yet allocated" not in str(error):
                    raise
    traces.insert(0, Trace(gdb.parse_and_eval(f"(char *) &{SYMBOL}")))
    return list({int(each.words): each for each in traces if each.total}.values())


def print_trace(trace: Trace, count: int) -> None:
    gotos = trace.last(count)
    print(f"The last {len(gotos)} of {trace.total} gotos, oldest first:")
    for text, run in itertools.groupby(gotos):
        times = len(list(run))
        print(f"  {text}" + (f" ({times} times)" if times > 1 else ""))


class TraceCommand(gdb.Command):
    """Print the last gotos of the current thread.
    Usage: cbc-trace [COUNT]
    COUNT is 20 unless given; 256 are kept.
    The program must be compiled with -fplugin-arg-cbc-trace."""

    def __init__(self) -> None:
        super().__init__("cbc-trace", gdb.COMMAND_STACK)

    def invoke(self, argument: str, from_tty: bool) -> None:
        if argument and not (argument.isdecimal() and int(argument) > 0):
            raise gdb.GdbError("Usage: cbc-trace [COUNT], where COUNT is 1 or more.")
        if gdb.selected_thread() is None:
            raise gdb.GdbError("There is no process or core file.")
        try:
            traces = find_traces()
        except gdb.error as error:
            if str(error).startswith("No symbol"):
                message = "There is no trace; compile with -fplugin-arg-cbc-trace."
                raise gdb.GdbError(message) from error
            raise gdb.GdbError(f"Cannot read the trace: {error}") from error
        for trace in traces:
            print_trace(trace, int(argument or DEFAULT_COUNT))
        if not traces:
            print("This thread has made no gotos.")


TraceCommand()

"""The shape of a random program, and its meaning.

Running a program here gives its trace: every number that it must compute, in
order, mixed with the exits that it is told to take.  The compiled program
follows that trace and stops at the first number that differs.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from datatypes import Type

# The number in each leaf of a function's variables, by the leaf's lvalue.
Frame = dict[str, int]
Trace = list[int]
Value = Callable[[Frame], int]


@dataclass(frozen=True)
class Place:
    lvalue: str
    type: Type

    def leaves(self) -> list[str]:
        return [leaf.path.format(self.lvalue) for leaf in self.type.leaves]


@dataclass(frozen=True)
class Statement:
    code: str
    effect: Callable[[Frame, Trace], None] = lambda frame, trace: None


@dataclass(frozen=True)
class Argument:
    """`setup` is C that must come before the expression, `code`."""

    code: str
    values: Sequence[Value]
    setup: str = ""


@dataclass(frozen=True)
class Exit:
    """A goto; with no target, the end of the chain.

    If `returns_from`, the goto is to the target's `__return`.
    """

    code: str
    target: "Function | None" = None
    arguments: Sequence[Argument] = ()
    before: Sequence[Statement] = ()
    returns_from: bool = False


@dataclass(eq=False)
class Function:
    """A segment or a C function.

    The last exit leads on.  The others lead back, and are taken once a lap.
    The segment that `counts_laps` takes its first exit to start another.
    """

    name: str
    is_segment: bool
    parameters: Sequence[Place]
    result: Type | None = None
    body: list[Statement] = field(default_factory=list)
    exits: list[Exit] = field(default_factory=list)
    counts_laps: bool = False


class Return(Exception):
    def __init__(self, activation: Function, result: list[int]) -> None:
        self.activation = activation
        self.result = result


def evaluate(arguments: Sequence[Argument], frame: Frame) -> list[int]:
    return [value(frame) for argument in arguments for value in argument.values]


def enter(function: Function, numbers: list[int], trace: Trace) -> Frame:
    leaves = [leaf for parameter in function.parameters for leaf in parameter.leaves()]
    frame = dict(zip(leaves, numbers, strict=True))
    for statement in function.body:
        statement.effect(frame, trace)
    return frame


def clean_up(frame: Frame, trace: Trace) -> None:
    if "guard" in frame:
        trace.append(frame["guard"])


def run_chain(function: Function, numbers: list[int], trace: Trace) -> None:
    visits: dict[Function, int] = {}
    while function.is_segment:
        frame = enter(function, numbers, trace)
        choice = min(visits.get(function, 0), len(function.exits) - 1)
        if function.counts_laps:
            visits.clear()
        elif len(function.exits) > 1:
            trace.append(choice)
        visits[function] = choice + 1
        way_out = function.exits[choice]
        for statement in way_out.before:
            statement.effect(frame, trace)
        numbers = evaluate(way_out.arguments, frame)
        clean_up(frame, trace)
        if not way_out.target:
            return
        if way_out.returns_from:
            raise Return(way_out.target, numbers)
        function = way_out.target
    call(function, numbers, trace)


def call(function: Function, numbers: list[int], trace: Trace) -> list[int]:
    """Call FUNCTION without goto, and return the leaves of its result."""
    if function.is_segment:
        run_chain(function, numbers, trace)
        return []
    frame = enter(function, numbers, trace)
    result = [0] * len(function.result.leaves) if function.result else []
    try:
        for start in function.exits:
            if start.target:
                run_chain(start.target, evaluate(start.arguments, frame), trace)
    except Return as returned:
        if returned.activation is not function:
            raise
        result = returned.result
    clean_up(frame, trace)
    return result

"""Make a random program from a seed.

A program is a chain of a few segments that runs many laps, so that any goto
that is not a jump shows in the depth of the stack.  Its segments may start
chains of their own, and every chain ends in one of the ways that CbC has.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from random import Random

import statements
from datatypes import COMMON, RARE, U32, Type, aggregate, basic_type, scalar_type
from oracle import Argument, Exit, Function, Place, Statement
from statements import Scope

# Any signature must fit the default `arg-area'.
SIGNATURE_BYTES = 1000
SIGNATURE_LEAVES = 36
DEEPEST_CHAIN = 2

HASH = scalar_type("u32", 4, U32)


@dataclass
class Program:
    """The last of `functions` is the entry.  `objects` are (declaration, value)."""

    seed: int
    types: list[str] = field(default_factory=list)
    objects: list[tuple[str, str]] = field(default_factory=list)
    functions: list[Function] = field(default_factory=list)


def parameter_types(function: Function) -> str:
    return ", ".join(each.type.name for each in function.parameters) or "void"


def result_type(function: Function) -> str:
    if function.is_segment:
        return "__code"
    return function.result.name if function.result else "void"


def invocation(callee: str, arguments: Sequence[Argument]) -> str:
    setup = "".join(argument.setup for argument in arguments)
    return f"{setup}{callee} ({', '.join(argument.code for argument in arguments)});"


class Generator:
    def __init__(self, seed: int) -> None:
        self.rng = Random(seed)
        self.program = Program(seed)
        self.serials = count()
        # What a starter does just before its goto.  It may then need no landing.
        self.late_captures: dict[Function, str] = {}
        aggregates: list[Type] = []
        for _ in range(self.rng.choice([0, 1, 2, 2, 3, 3])):
            small = [each for each in aggregates if len(each.leaves) <= 6]
            aggregates.append(aggregate(self.rng, self.name("s"), small))
        self.program.types += [each.definition for each in aggregates]
        basics = [basic_type(self.rng) for _ in range(self.rng.randint(1, 5))]
        self.types = aggregates + basics

    def name(self, prefix: str) -> str:
        return f"{prefix}{self.program.seed}_{next(self.serials)}"

    def scope(self, function: Function) -> Scope:
        return Scope(self.rng, self.name, function.parameters)

    def signature(self, like: Function | None = None) -> list[Place]:
        """Return parameters, which are often those of LIKE, or nearly so."""
        if like and self.rng.random() < 0.45:
            wanted = [parameter.type for parameter in like.parameters]
            if self.rng.random() < 0.3:
                self.rng.shuffle(wanted)
            if self.rng.random() < 0.3:
                wanted.insert(0, self.rng.choice(self.types))
        else:
            most = self.rng.choice([3, 3, 6, 6, 6, 12, 30])
            wanted = self.rng.choices(self.types, k=self.rng.randint(0, most))
        parameters: list[Place] = []
        size = leaves = 0
        for each in wanted[:30]:
            room = each.size + max(8, each.alignment)
            fits = size + room <= SIGNATURE_BYTES
            if fits and leaves + len(each.leaves) <= SIGNATURE_LEAVES:
                size, leaves = size + room, leaves + len(each.leaves)
                parameters.append(Place(f"p{len(parameters)}", each))
        return parameters

    def function(self, is_segment: bool, like: Function | None = None) -> Function:
        name = self.name("segment" if is_segment else "function")
        function = Function(name, is_segment, self.signature(like))
        if not is_segment:
            function.result = self.rng.choice([None, *self.types, self.rng.choice(COMMON + RARE)])
        self.program.functions.append(function)
        return function

    def designator(self, target: Function, unprototyped: bool) -> str:
        """Return an expression for TARGET, and define what that goes through."""
        if not unprototyped and self.rng.random() < 0.45:
            return target.name
        pointer, holder = self.name("pointer"), self.name("holder")
        parameters = f"({parameter_types(target)})"
        if unprototyped:
            parameters = f"UNPROTOTYPED {parameters}"
        typedef = f"typedef {result_type(target)} (*{pointer}) {parameters};"
        self.program.types += [typedef, f"struct {holder} {{ {pointer} next; }};"]
        declarator, value, use = self.rng.choice(
            [
                (f"{pointer} volatile {holder}", "{}", holder),
                (f"{pointer} const {holder}", "{}", f"(*{holder})"),
                (f"{pointer} {holder}[2]", "{{ {0}, {0} }}", f"{holder}[h & 1]"),
                (f"struct {holder} {holder}[1]", "{{ {{ {} }} }}", f"{holder}->next"),
                (f"void *volatile {holder}", "(void *) {}", f"(({pointer}) {holder})"),
            ]
        )
        self.program.objects.append((declarator, value.format(target.name)))
        return use

    def transfer(self, scope: Scope, target: Function) -> tuple[str, list[Argument]]:
        """Return the two halves of a goto or call."""
        types = [parameter.type for parameter in target.parameters]
        needs_prototype = any(each.needs_prototype for each in types)
        unprototyped = not needs_prototype and self.rng.random() < 0.25
        arguments = scope.arguments(target)
        if unprototyped:
            arguments = [
                replace(given, code=f"({each.name}) ({given.code})") if each.is_scalar else given
                for each, given in zip(types, arguments, strict=True)
            ]
        return self.designator(target, unprototyped), arguments

    def goto(self, scope: Scope, target: Function) -> Exit:
        callee, arguments = self.transfer(scope, target)
        return Exit(invocation(f"goto {callee}", arguments), target, arguments)

    def call(self, scope: Scope, target: Function) -> list[Statement]:
        callee, arguments = self.transfer(scope, target)
        result = Place(self.name("result"), target.result) if target.result else None
        if result:
            callee = f"{result.type.name} {result.lvalue} = {callee}"
        code = invocation(callee, arguments)
        return [
            statements.calling(code, target, arguments, result),
            *(statements.mix(result) if result else []),
            statements.expect(self.rng),
        ]

    def goto_return(self, scope: Scope, starter: Function) -> Exit:
        """Go to the `__return` of STARTER, and make STARTER capture it."""
        done, env = self.name("done"), self.name("env")
        result = f"{starter.result.name}, " if starter.result else ""
        self.program.objects += [
            (f"__code (*{done}) ({result}void *)", "0"),
            (f"void *{env}", "0"),
        ]
        captures = [f"{done} = __return;", f"{env} = __environment;"]
        if self.rng.random() < 0.5:
            self.late_captures[starter] = "".join(f"{each}\n" for each in captures)
        else:
            for capture in captures:
                position = self.rng.randint(0, len(starter.body))
                starter.body.insert(position, Statement(capture))
        arguments = [scope.argument(starter.result)] if starter.result else []
        code = invocation(f"goto {done}", [*arguments, Argument(env, [])])
        return Exit(code, starter, arguments, returns_from=True)

    def ending(self, last: Function, owner: Function | None, depth: int) -> Exit:
        """End a chain at LAST.  It may return from OWNER, however far out."""
        scope, kind = self.scope(last), self.rng.random()
        if owner and kind < 0.15 and depth < DEEPEST_CHAIN:
            inner = self.chain(depth + 1, owner)
            return Exit("", before=self.call(scope, inner))
        if owner and kind < 0.65:
            return self.goto_return(scope, owner)
        if self.rng.random() < 0.5:
            return Exit(self.rng.choice(["return;", ""]))
        target = self.function(False, last)
        target.body = self.scope(target).body(may_clean_up=False)
        if target.result:
            target.exits = [Exit(f"RETURN_ZERO ({target.result.name});")]
        return self.goto(scope, target)

    def lap(self, last: Function, first: Function) -> Exit:
        """Start again, with arguments that are the same on every lap."""
        scope = Scope(self.rng, self.name, [], "lap")
        before = [
            statements.constant("lap_seed", self.rng.randrange(1 << 32)),
            statements.stirred("lap", "lap_seed"),
        ]
        last.counts_laps = True
        return replace(self.goto(scope, first), before=before)

    def chain(self, depth: int, owner: Function | None = None) -> Function:
        """Return a function or segment whose call runs a new chain."""
        starter = self.function(False) if self.rng.random() < 0.75 else None
        if starter:
            starter.body = self.scope(starter).body(may_clean_up=True)
        segments = [self.function(True, starter)]
        for _ in range(self.rng.randint(1, 3) if depth == 0 else self.rng.randint(0, 1)):
            segments.append(self.function(True, segments[-1]))
        first, last = segments[0], segments[-1]
        for index, segment in enumerate(segments):
            scope, counts_laps = self.scope(segment), depth == 0 and segment is last
            segment.body = scope.body(may_clean_up=not counts_laps)
            if depth < DEEPEST_CHAIN and self.rng.random() < 0.1:
                segment.body += self.call(scope, self.chain(depth + 1))
            if counts_laps:
                segment.exits.append(self.lap(last, first))
            elif self.rng.random() < 0.3:
                earlier = self.rng.choice(segments[: index + 1])
                segment.exits.append(self.goto(scope, earlier))
            if segment is not last:
                segment.exits.append(self.goto(scope, segments[index + 1]))
        last.exits.append(self.ending(last, owner or starter, depth))
        if starter:
            start = self.goto(self.scope(starter), first)
            code = start.code.replace("goto ", f"{self.late_captures.get(starter, '')}goto ")
            starter.exits = [replace(start, code=code)]
        return starter or first

    def generate(self) -> Program:
        """The entry has values of its own to keep while the chain runs."""
        entry = Function(f"program{self.program.seed}", False, [])
        kept = [Place(f"kept{index}", HASH) for index in range(self.rng.randint(0, 7))]
        entry.body = [statements.constant("h", self.rng.randrange(1 << 32))]
        scope = self.scope(entry)
        for each in kept:
            entry.body += [scope.hot_call(), statements.stirred(each.lvalue, "h")]
        entry.body += [scope.hot_call(), *self.call(scope, self.chain(0))]
        for each in kept:
            entry.body += statements.mix(each)
        entry.body.append(statements.expect(self.rng))
        self.program.functions.append(entry)
        return self.program

"""Random arguments and statements, each as C text together with its meaning.

Every function keeps a running hash in its variable `h`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import itemgetter
from random import Random

from datatypes import MASK, Scalar, Type
from oracle import Argument, Frame, Function, Place, Statement, Trace, Value, call, evaluate


def stir(number: int) -> int:
    """What the harness's function of this name returns."""
    return (number * 69069 + 1) & MASK


def assign(code: str, variable: str, value: Value) -> Statement:
    return Statement(code, lambda frame, _: frame.update({variable: value(frame)}))


def stirred(variable: str, source: str) -> Statement:
    code = f"u32 {variable} = stir ({source});"
    return assign(code, variable, lambda frame: stir(frame[source]))


def constant(variable: str, number: int) -> Statement:
    return assign(f"u32 {variable} = {number}u;", variable, lambda _: number)


def mix(place: Place) -> list[Statement]:
    def mix_leaf(lvalue: str, scalar: Scalar) -> Statement:
        code = f"h = h * 33 + {scalar.read.format(lvalue)};"
        return assign(code, "h", lambda frame: (frame["h"] * 33 + frame[lvalue]) & MASK)

    scalars = [leaf.scalar for leaf in place.type.leaves]
    return list(map(mix_leaf, place.leaves(), scalars))


def expect(rng: Random) -> Statement:
    code = rng.choice(["EXPECT_INLINE (h);", "EXPECT_INLINE (h);", "EXPECT (h);"])
    return Statement(code, lambda frame, trace: trace.append(frame["h"]))


def calling(
    code: str, callee: Function, arguments: Sequence[Argument], result: Place | None
) -> Statement:
    def effect(frame: Frame, trace: Trace) -> None:
        numbers = call(callee, evaluate(arguments, frame), trace)
        frame.update(zip(result.leaves() if result else [], numbers, strict=True))

    return Statement(code, effect)


@dataclass
class Scope:
    """What a function can compute with: the u32 `seed`, and `variables`."""

    rng: Random
    fresh_name: Callable[[str], str]
    variables: Sequence[Place]
    seed: str = "h"

    def number(self, scalar: Scalar) -> tuple[str, Value]:
        """Return an expression to store in a SCALAR, and what that then holds."""
        source = code = self.seed
        salt = self.rng.randrange(1 << 32)
        variable = self.rng.choice([None, *self.variables])
        if variable and variable.type.leaves:
            leaf = self.rng.choice(variable.type.leaves)
            source = leaf.path.format(variable.lvalue)
            code = leaf.scalar.read.format(source)
            salt = self.rng.choice([0, salt])
        return (
            scalar.write.format(f"{code} + {salt}u" if salt else code),
            lambda frame: scalar.round_trip((frame[source] + salt) & MASK),
        )

    def places_of(self, wanted: Type) -> list[Place]:
        return [
            Place(path.format(variable.lvalue), part)
            for variable in self.variables
            for path, part in [("{}", variable.type), *variable.type.parts]
            if part.name == wanted.name
        ]

    def argument(self, wanted: Type, in_place: Place | None = None) -> Argument:
        """IN_PLACE is the caller's parameter at the argument's position."""
        places = self.places_of(wanted)
        original = self.rng.choice(places) if places else None
        if in_place and in_place.type is wanted and self.rng.random() < 0.5:
            original = in_place
        if original and self.rng.random() < 0.7:
            return self.forwarded(original)
        if wanted.is_scalar:
            code, value = self.number(wanted.leaves[0].scalar)
            return Argument(code, [value])
        if wanted.has_designators and self.rng.random() < 0.35:
            return self.compound_literal(wanted)
        return self.rebuilt(wanted, original)

    def forwarded(self, original: Place) -> Argument:
        """Pass ORIGINAL on, now and then by way of a whole copy in memory."""
        values = [itemgetter(leaf) for leaf in original.leaves()]
        if self.rng.random() < 0.85:
            return Argument(original.lvalue, values)
        name = self.fresh_name("copy")
        setup = f"COPY_TO_MEMORY ({original.type.name}, {name}, {original.lvalue});\n"
        return Argument(name, values, setup)

    def compound_literal(self, wanted: Type) -> Argument:
        numbers = [self.number(leaf.scalar) for leaf in wanted.leaves]
        members = ", ".join(
            f"{leaf.path.format('')} = {code}"
            for leaf, (code, _) in zip(wanted.leaves, numbers, strict=True)
        )
        return Argument(f"({wanted.name}) {{ {members} }}", [v for _, v in numbers])

    def rebuilt(self, wanted: Type, original: Place | None) -> Argument:
        """Fill a temporary, or copy ORIGINAL to it and change some leaves."""
        name = self.fresh_name("t")
        setup = [f"{wanted.name} {name}{f' = {original.lvalue}' if original else ''};"]
        values: list[Value] = []
        for leaf in wanted.leaves:
            if original and self.rng.random() < 0.6:
                values.append(itemgetter(leaf.path.format(original.lvalue)))
                continue
            code, value = self.number(leaf.scalar)
            setup.append(f"{leaf.path.format(name)} = {code};")
            values.append(value)
        return Argument(name, values, "\n".join(setup) + "\n")

    def arguments(self, callee: Function) -> list[Argument]:
        own = dict(enumerate(self.variables))
        return [
            self.argument(parameter.type, own.get(position))
            for position, parameter in enumerate(callee.parameters)
        ]

    def some_variable(self) -> str:
        return self.rng.choice([self.seed, *(each.lvalue for each in self.variables)])

    def change_leaf(self) -> Statement:
        leaves = [(v, leaf) for v in self.variables for leaf in v.type.leaves]
        if not leaves:
            return self.hot_call()
        variable, leaf = self.rng.choice(leaves)
        lvalue = leaf.path.format(variable.lvalue)
        code, value = self.number(leaf.scalar)
        return assign(f"{lvalue} = {code};", lvalue, value)

    def hot_call(self) -> Statement:
        return assign("h = stir (h);", "h", lambda frame: stir(frame["h"]))

    def cold_call(self) -> Statement:
        """The compiler is told that the call is rare, yet it often happens."""
        return assign(
            "if (__builtin_expect (h & 64, 0)) h = stir (h);",
            "h",
            lambda frame: stir(frame["h"]) if frame["h"] & 64 else frame["h"],
        )

    def lend(self) -> Statement:
        return Statement(f"LEND ({self.some_variable()});")

    def use_stack(self) -> Statement:
        macro = self.rng.choice(["VLA", "ALLOCA", "ALIGNED_LOCAL", "SETJMP"])
        return Statement(f"USE_{macro} ({self.fresh_name('local')}, h);")

    def cleanup(self) -> Statement:
        """The cleanup reports its turn, then destroys one of the variables."""
        return assign(f"GUARD (h, {self.some_variable()});", "guard", itemgetter("h"))

    def body(self, may_clean_up: bool) -> list[Statement]:
        """Return statements that check the parameters, among odd jobs."""
        body = [constant("h", self.rng.randrange(1 << 32))]
        if self.rng.random() < 0.1:
            return body
        for variable in self.variables:
            if self.rng.random() < 0.85:
                body += mix(variable)
        body.append(expect(self.rng))
        jobs = [self.change_leaf, self.hot_call, self.cold_call, self.lend]
        jobs += [self.cold_call, self.use_stack, self.use_stack]
        for job in self.rng.choices(jobs, k=self.rng.choice([0, 0, 1, 1, 2, 3])):
            body.insert(self.rng.randint(1, len(body)), job())
        if may_clean_up and self.rng.random() < 0.15:
            body.append(self.cleanup())
        return body

"""Random C types.

To the oracle, an object is a list of scalar leaves, and a leaf is the 32-bit
number that reading it gives.  These numbers are the same on every target.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random

MASK = 0xFFFFFFFF


@dataclass(frozen=True)
class Scalar:
    """`write` and `read` are C templates that convert from and to a u32.

    `round_trip` says what the two together do to a number.
    """

    write: str
    read: str
    round_trip: Callable[[int], int]


@dataclass(frozen=True)
class Leaf:
    """`path` is a template that gives the leaf's lvalue from its object's."""

    path: str
    scalar: Scalar


@dataclass(frozen=True)
class Type:
    """`size` bounds the size on any target, and `parts` are inner objects."""

    name: str
    size: int
    leaves: Sequence[Leaf]
    parts: Sequence[tuple[str, "Type"]] = ()
    definition: str = ""
    alignment: int = 8
    needs_prototype: bool = False
    has_vector: bool = False

    @property
    def is_scalar(self) -> bool:
        return [leaf.path for leaf in self.leaves] == ["{}"]

    @property
    def has_designators(self) -> bool:
        """Whether an initializer can name each leaf."""
        paths = [leaf.path for leaf in self.leaves]
        return not self.has_vector and all(path.startswith("{}.") for path in paths)


def integer(bits: int, signed: bool) -> Scalar:
    def truncate(number: int) -> int:
        number %= 1 << bits
        is_negative = signed and number >> (bits - 1)
        return (number - (1 << bits) if is_negative else number) & MASK

    return Scalar("{}", "(u32) {}", truncate)


def wide(name: str) -> Scalar:
    return Scalar(f"SPREAD ({name}, {{}})", "GATHER ({})", lambda n: 3 * n & MASK)


def real(spare_bits: int) -> Scalar:
    write = f"(int) (({{}}) >> {spare_bits})"
    return Scalar(write, "(u32) (int) {}", lambda number: number >> spare_bits)


U32, FLOAT, DOUBLE = integer(32, False), real(8), real(1)
BOOL = Scalar("({}) & 2", "(u32) {}", lambda number: number >> 1 & 1)
POINTER = Scalar(
    "(void *) SPREAD (unsigned long, {})",
    "GATHER ((unsigned long) {})",
    wide("unsigned long").round_trip,
)


def scalar_type(name: str, size: int, scalar: Scalar) -> Type:
    promoted = size < 4 or name == "float"
    leaves = [Leaf("{}", scalar)]
    return Type(name, size, leaves, alignment=size, needs_prototype=promoted)


def complex_type(name: str, size: int, scalar: Scalar) -> Type:
    leaves = [Leaf("(__real__ {})", scalar), Leaf("(__imag__ {})", scalar)]
    return Type(f"_Complex {name}", 2 * size, leaves, alignment=size)


def vector_type(name: str, size: int, length: int, scalar: Scalar) -> Type:
    leaves = [Leaf(f"{{}}[{index}]", scalar) for index in range(length)]
    return Type(name, size, leaves, (), "", size, needs_prototype=True, has_vector=True)


COMMON = [
    scalar_type("int", 4, integer(32, True)),
    scalar_type("unsigned long", 8, wide("unsigned long")),
    scalar_type("void *", 8, POINTER),
    scalar_type("double", 8, DOUBLE),
    scalar_type("float", 4, FLOAT),
]
RARE = [
    scalar_type("_Bool", 1, BOOL),
    scalar_type("signed char", 1, integer(8, True)),
    scalar_type("unsigned char", 1, integer(8, False)),
    scalar_type("short", 2, integer(16, True)),
    scalar_type("unsigned short", 2, integer(16, False)),
    scalar_type("unsigned", 4, U32),
    scalar_type("enum tag", 4, U32),
    scalar_type("unsigned long long", 8, wide("unsigned long long")),
    scalar_type("widest", 16, wide("widest")),
    scalar_type("long double", 16, DOUBLE),
    complex_type("float", 4, FLOAT),
    complex_type("double", 8, DOUBLE),
    complex_type("long double", 16, DOUBLE),
    vector_type("v2hi", 4, 2, integer(16, True)),
    vector_type("v2sf", 16, 2, FLOAT),
    vector_type("v4si", 16, 4, integer(32, True)),
    vector_type("v2df", 16, 2, DOUBLE),
    vector_type("v4df", 32, 4, DOUBLE),
]


def basic_type(rng: Random) -> Type:
    return rng.choice(COMMON if rng.random() < 0.5 else RARE)


def nest(path: str, inner: Type) -> Type:
    """Return INNER with its leaves and parts reached through PATH."""
    return replace(
        inner,
        leaves=[Leaf(leaf.path.format(path), leaf.scalar) for leaf in inner.leaves],
        parts=[(path, inner), *((p.format(path), part) for p, part in inner.parts)],
    )


def bit_field(rng: Random, name: str) -> Type:
    base, most = rng.choice([("unsigned", 32), ("signed", 32), ("unsigned char", 8)])
    bits = rng.randint(1, most)
    scalar = integer(bits, base == "signed")
    if rng.random() < 0.15:
        base, bits, scalar = "unsigned long long", rng.randint(33, 63), U32
    gap = rng.choice(["", "", " int : 0;", " int : 3;"])
    leaves = [Leaf(f"{{}}.{name}", scalar)]
    return Type("", 16, leaves, definition=f"{base} {name} : {bits};{gap}")


def array(rng: Random, name: str, element: Type) -> Type:
    """Of a long array, only the two ends are given values."""
    length = min(rng.choice([1, 2, 2, 3, 4, 5, 5, 9, 33]), max(1, 136 // element.size))
    indexes = range(length) if length < 5 else [0, length - 1]
    elements = [nest(f"{{}}.{name}[{index}]", element) for index in indexes]
    return replace(
        element,
        size=length * element.size,
        leaves=[leaf for each in elements for leaf in each.leaves],
        parts=[part for each in elements for part in each.parts],
        definition=f"{element.name} {name}[{length}];",
    )


def member(rng: Random, name: str, inner: Type) -> Type:
    """Return a member as a type whose definition is its declaration."""
    kind = rng.random()
    if kind < 0.12:
        return bit_field(rng, name)
    if kind < 0.27:
        return array(rng, name, inner)
    return replace(nest(f"{{}}.{name}", inner), definition=f"{inner.name} {name};")


def aggregate(rng: Random, tag: str, earlier: Sequence[Type]) -> Type:
    """Return a struct or union, which may hold some of the EARLIER types."""
    favourite = basic_type(rng)
    choices = [favourite] * rng.choice([1, 1, 20])
    choices += [*earlier, *(basic_type(rng) for _ in range(4))]
    count = rng.choice([0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 8, 12])
    members: list[Type] = []
    for index in range(count):
        members.append(member(rng, f"m{index}", rng.choice(choices)))
        if sum(len(each.leaves) for each in members) >= 12:
            break
    is_union = bool(members) and rng.random() < 0.15
    active = [rng.choice(members)] if is_union else members
    alignment = max([8, *(each.alignment for each in members)])
    has_vector = any(each.has_vector for each in members)
    attribute, kind = "", rng.random()
    # GCC takes a packed vector's element from a misaligned address.
    if kind < 0.12 and not has_vector:
        attribute = " __attribute__ ((packed))"
    elif kind > 0.9:
        alignment = max(alignment, rng.choice([16, 32, 64]))
        attribute = f" __attribute__ ((aligned ({alignment})))"
    name = f"{'union' if is_union else 'struct'} {tag}"
    body = " ".join(each.definition for each in members)
    return Type(
        name,
        sum(each.size + each.alignment for each in members) + alignment,
        [leaf for each in active for leaf in each.leaves],
        [part for each in active for part in each.parts],
        f"{name} {{ {body} }}{attribute};",
        alignment,
        has_vector=has_vector,
    )

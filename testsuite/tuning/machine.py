#!/usr/bin/env python3
"""Print the random state machine that a seed gives.

Its segments copy, rebuild and change a struct with arrays, lend their
parameters to C, and choose the next state in the ways that the tuning passes
look for.  Without the plugin it is plain C, which says what it
must print.
"""

import sys
from random import Random

SEGMENTS = 24
SCALARS = ["x", "y", "narrow", "inner.a", "inner.b", "array[0]", "array[5]", "text[3]"]
NARROW = ["flag", "is_set", "delta", "cell.all", "cell.half.low", "cell.half.high"]
PARTS = ["inner", "other"]

PROLOGUE = r"""
#include <stdio.h>
#include <string.h>

#ifndef __CBC__
#define __code void
#define goto return
#endif

typedef unsigned word;
struct pair { word a; unsigned long b; };
union cell { word all; struct { signed char low; unsigned short high; } half; };
#define NARROW unsigned flag : 1; _Bool is_set : 1; int delta : 7; union cell cell;
struct narrow { NARROW };
struct state
{
  word x, y;
  unsigned char narrow;
  struct pair inner, other;
  word array[LENGTH];
  unsigned char text[20];
  NARROW
};
typedef __code (*handler) (PARAMETERS);

static word digest;
static struct pair shared[4];
static struct pair *borrowed_pair;
static unsigned char *borrowed_byte;
static struct state *borrowed_state;

static __attribute__ ((noinline)) word
see (word value)
{
  digest = (digest ^ value) * 16777619 + 1;
  return digest >> 9;
}

static __attribute__ ((noinline)) void
see_all (struct state s)
{
  int i;
  see (s.x), see (s.y), see (s.narrow), see (s.flag), see (s.delta), see (s.cell.all);
  see (s.inner.a), see (s.inner.b), see (s.other.a), see (s.other.b);
  for (i = 0; i < LENGTH; i++)
    see (s.array[i]);
  for (i = 0; i < 20; i++)
    see (s.text[i]);
}

static __attribute__ ((noinline)) void
change (struct state *s)
{
  s->y += see (s->x);
}

/* C may use what it has borrowed until the goto.  */
static __attribute__ ((noinline)) void
use_borrowed (void)
{
  if (borrowed_pair)
    borrowed_pair->a += see (borrowed_pair->b);
  if (borrowed_byte)
    *borrowed_byte += see (*borrowed_byte);
  if (borrowed_state)
    borrowed_state->array[5] += see (borrowed_state->x++ + borrowed_state->array[0]);
}

static __attribute__ ((noinline)) void
borrow (struct pair *pair, unsigned char *byte, struct state *state)
{
  borrowed_pair = pair;
  borrowed_byte = byte;
  borrowed_state = state;
  use_borrowed ();
}

static __attribute__ ((noinline)) struct state
changed (struct state s)
{
  s.x += s.array[0];
  return s;
}
"""

START = "borrow (0, 0, 0); if (left == 0) goto see_all (s);"

EPILOGUE = r"""
int
main (void)
{
  word round;
  for (round = 0; round < 100; round++)
    {
      struct state s = { round, 2, 3, { 4, 5 }, { 6, 7 }, { 8, 9 }, "text" };
      struct narrow n = { 1, 0, -3, { round } };
      table[round % (sizeof table / sizeof *table)](n, STATES, s.inner, round, 100);
      printf ("%u\n", digest);
    }
  return 0;
}
"""


class Machine:
    def __init__(self, seed: int) -> None:
        self.rng = Random(seed)
        self.locals = 0
        self.entries = [self.rng.randrange(SEGMENTS) for _ in range(SEGMENTS)]
        self.entries += range(SEGMENTS)
        # A second state finds too few registers, and a long array keeps all out of them.
        self.states = self.rng.choice([["s"], ["s"], ["s", "u"]])
        self.length = self.rng.choice([6, 12, 50])
        self.private: list[str] = []

    def scalar(self, names: list[str]) -> str:
        indexed = ["array[c % LENGTH]", "text[c % 20]"]
        if self.rng.random() < 0.25:
            return f"{self.rng.choice([*names, 'n'])}.{self.rng.choice(NARROW)}"
        return f"{self.rng.choice(names)}.{self.rng.choice(SCALARS + indexed)}"

    def value(self, names: list[str]) -> str:
        scalar = self.scalar(names)
        return self.rng.choice([scalar, scalar, f"{scalar} * 3u + c", "c + p.a", "7"])

    def part(self, names: list[str]) -> str:
        shared = f"shared[(c + {self.rng.randrange(4)}) % 4]"
        return self.rng.choice(
            [shared, "p", *(f"{name}.{part}" for name in names for part in PARTS)]
        )

    def initializer(self, names: list[str]) -> str:
        source = self.rng.choice(names)
        members = [f".{name} = {self.value(names)}" for name in self.rng.sample(SCALARS, 3)]
        literal = f"{{ .other = {self.part(names)}, {', '.join(members)} }}"
        return self.rng.choice([source, source, source, literal, f"changed ({source})"])

    def statement(self, names: list[str], is_outermost: bool) -> str:
        to, source = self.rng.choice(names), self.rng.choice(names)
        common = [
            f"{self.scalar(names)} += {self.value(names)};",
            f"{self.scalar(names[-1:])} = {self.value(names)};",
            f"see ({self.value(names)});",
            f"c += {self.value(names)};",
            f"{self.part(names)} = {self.part(names)};",
        ]
        rare = [
            f"{to} = {source};",
            f"memmove ({to}.text, {source}.text, sizeof s.text);",
            f"change (&{to});",
            f"see_all ({to});",
        ]
        loops = [f"for (int i = 0; i < 6; i++) {to}.array[i] += {source}.array[5 - i];"]
        # An inner block's variables may die before the goto.
        state = f"0, 0, &{self.rng.choice(names if is_outermost else self.states)}"
        lent = self.rng.choice(["&p, 0, 0", "0, &c, 0", "&p, &c, 0", state, state])
        when = self.rng.choice(["1", "left & 1", "left & 4", "__builtin_expect (left & 2, 0)"])
        lending = [f"if ({when}) borrow ({lent});", "use_borrowed ();"]
        return self.rng.choice((common + lending) * 3 + rare + loops)

    def block(self, names: list[str], depth: int, leaves: bool) -> str:
        lines = []
        for _ in range(self.rng.randint(1, 4)):
            kind = self.rng.random()
            if kind < 0.35:
                self.locals += 1
                lines.append(f"struct state t{self.locals} = {self.initializer(names)};")
                names = [*names, f"t{self.locals}"]
            elif kind < 0.5 and depth < 2:
                inner = self.block(names, depth + 1, self.rng.random() < 0.5)
                lines.append(f"if (({self.value(names)}) & 2) {inner}")
            elif kind < 0.55 and depth < 2:
                inner = self.block(names, depth + 1, False)
                lines.append(f"for (int i = c % 3; i > 0; i--) {inner}")
            else:
                lines.append(self.statement(names, depth == 0))
        return "\n".join(["{", *lines, self.goto(names) if leaves else "", "}"])

    def goto(self, names: list[str]) -> str:
        indirect = f"table[(word) (c + left + {self.scalar(names)}) % {len(self.entries)}]"
        target = self.rng.choice([indirect, indirect, f"segment{self.rng.randrange(SEGMENTS)}"])
        if self.rng.random() < 0.3 and len(self.private) < SEGMENTS:
            target = self.private_segment()
        states = ", ".join(self.rng.choice([names[-1], names[-1], *names]) for _ in self.states)
        return f"goto {target} (n, {states}, p, c + left, left - 1);"

    def body(self) -> str:
        return "\n".join(["{", START, self.block(self.states, 0, True), "}"])

    def private_segment(self) -> str:
        """Write a segment for one goto, which GCC may inline or clone, and return its name."""
        self.locals += 1
        name = f"private{self.locals}"
        always, never = "inline __attribute__ ((always_inline))", "__attribute__ ((noinline))"
        kind = self.rng.choice(["", always, never])
        text = f"static {kind} __code {name} (PARAMETERS)\n{self.body()}"
        self.private.append(text)
        return name

    def text(self) -> str:
        heads = [f"static __code segment{number} (PARAMETERS)" for number in range(SEGMENTS)]
        segments = [f"{head}\n{self.body()}" for head in heads]
        table = ", ".join(f"segment{number}" for number in self.entries)
        states = ", ".join(f"struct state {name}" for name in self.states)
        scalars = "struct pair p, unsigned char c, short left"
        return "\n".join(
            [
                f"#define LENGTH {self.length}",
                f"#define PARAMETERS struct narrow n, {states}, {scalars}",
                f"#define STATES {', '.join('s' for _ in self.states)}",
                PROLOGUE,
                *(f"{head};" for head in heads),
                f"static const handler table[] = {{ {table} }};",
                *self.private,
                *segments,
                EPILOGUE,
            ]
        )


if __name__ == "__main__":
    print(Machine(int(sys.argv[1])).text())

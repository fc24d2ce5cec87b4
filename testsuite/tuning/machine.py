#!/usr/bin/env python3
"""Print the random state machine that a seed gives.

Its segments copy, rebuild and change a struct that is too large for registers,
lend their parameters to C, and choose the next state in the ways that the
tuning passes look for.  Without the plugin it is plain C, which says what it
must print.
"""

import sys
from random import Random

SEGMENTS = 24
SCALARS = ["x", "y", "narrow", "inner.a", "inner.b", "array[0]", "array[11]", "text[3]"]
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
struct state
{
  word x, y;
  unsigned char narrow;
  struct pair inner, other;
  word array[12];
  unsigned char text[20];
};
#define PARAMETERS struct state s, struct pair p, unsigned char c, short left
typedef __code (*handler) (PARAMETERS);

static word digest;
static struct pair shared[4];
static struct pair *borrowed_pair;
static unsigned char *borrowed_byte;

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
  see (s.x), see (s.y), see (s.narrow);
  see (s.inner.a), see (s.inner.b), see (s.other.a), see (s.other.b);
  for (i = 0; i < 12; i++)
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
}

static __attribute__ ((noinline)) void
borrow (struct pair *pair, unsigned char *byte)
{
  borrowed_pair = pair;
  borrowed_byte = byte;
  use_borrowed ();
}

static __attribute__ ((noinline)) struct state
changed (struct state s)
{
  s.x += s.array[0];
  return s;
}
"""

START = "borrow (0, 0); if (left == 0) goto see_all (s);"

EPILOGUE = r"""
int
main (void)
{
  word round;
  for (round = 0; round < 100; round++)
    {
      struct state s = { round, 2, 3, { 4, 5 }, { 6, 7 }, { 8, 9 }, "text" };
      table[round % (sizeof table / sizeof *table)](s, s.inner, round, 100);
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

    def scalar(self, names: list[str]) -> str:
        indexed = ["array[c % 12]", "text[c % 20]"]
        return f"{self.rng.choice(names)}.{self.rng.choice(SCALARS + indexed)}"

    def value(self, names: list[str]) -> str:
        return self.rng.choice([self.scalar(names), f"{self.scalar(names)} * 3 + c", "c + p.a"])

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

    def statement(self, names: list[str]) -> str:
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
        lent = self.rng.choice(["&p, 0", "0, &c", "&p, &c"])
        lending = [f"if (left & {self.rng.choice([1, 2, 4])}) borrow ({lent});", "use_borrowed ();"]
        return self.rng.choice((common + lending) * 3 + rare)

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
                lines.append(self.statement(names))
        return "\n".join(["{", *lines, self.goto(names) if leaves else "", "}"])

    def goto(self, names: list[str]) -> str:
        indirect = f"table[(word) (c + left + {self.scalar(names)}) % {len(self.entries)}]"
        target = self.rng.choice([indirect, indirect, f"segment{self.rng.randrange(SEGMENTS)}"])
        state = self.rng.choice([names[-1], names[-1], *names])
        return f"goto {target} ({state}, p, c + left, left - 1);"

    def text(self) -> str:
        heads = [f"static __code segment{number} (PARAMETERS)" for number in range(SEGMENTS)]
        table = ", ".join(f"segment{number}" for number in self.entries)
        lines = [PROLOGUE, *(f"{head};" for head in heads)]
        lines.append(f"static const handler table[] = {{ {table} }};")
        for head in heads:
            lines += [
                head,
                "{",
                START,
                self.block(["s"], 0, True),
                "}",
            ]
        return "\n".join([*lines, EPILOGUE])


if __name__ == "__main__":
    print(Machine(int(sys.argv[1])).text())

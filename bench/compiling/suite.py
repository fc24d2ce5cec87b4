"""Time the compiler: on plain C with and without the plugin, and on many segments."""

import argparse
import os
from pathlib import Path

from runner.model import Comparison, Program, Row, Table

FORTH = Path(__file__).resolve().parent.parent / "kernels" / "forth.c"
LEVELS = ["-O0", "-O2"]
SIZES = [1000, 10000]

PROLOGUE = """
#ifndef __CBC__
#define __code void
#define goto return
#endif
#define STATE const int *pc, long value, long *top
long overflow (long);
extern __code (*const handlers[]) (STATE);
"""
SEGMENT = """
__code s{number} (STATE)
{{
  if (__builtin_expect (value > {number} + *top, 0))
    value = overflow (value);
  if (value & 1)
    goto s{other} (pc, value + {number}, top - 1);
  goto handlers[*pc] (pc + 1, value, top);
}}
"""


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--plain-c", type=Path, nargs="+", default=[], help="more files to compile")
    parser.set_defaults(timeout=600)


def compilation(options: argparse.Namespace, name: str, *flags: str | Path) -> Program:
    return Program(name, [*options.gcc, *flags, "-c", "-o", os.devnull])


def plain_c(options: argparse.Namespace) -> Table:
    plugin = f"-fplugin={options.plugin}"
    rows = []
    for source in [FORTH, *options.plain_c]:
        for level in LEVELS:
            # SWITCH makes plain C of the kernel.
            flags = [level, "-DSWITCH", source.resolve()]
            programs = [
                compilation(options, "plain GCC", *flags),
                compilation(options, "with the plugin", plugin, *flags),
            ]
            rows.append(Row(f"{source.name} {level}", programs))
    comparison = Comparison("plain / plugin", "plain GCC", ["with the plugin"])
    return Table("plain", "Compiling plain C", rows, [comparison])


def write_machine(directory: Path, size: int) -> Path:
    """Write SIZE segments, each with a direct and an indirect goto and a call."""
    declarations = [f"__code s{number} (STATE);\n" for number in range(size)]
    definitions = [SEGMENT.format(number=n, other=(7 * n + 1) % size) for n in range(size)]
    path = directory / f"machine-{size}.c"
    path.write_text("".join([PROLOGUE, *declarations, *definitions]))
    return path


def scaling(options: argparse.Namespace) -> Table:
    sources = {size: write_machine(options.work, size) for size in SIZES}
    kinds: dict[str, list[str]] = {"segments": [f"-fplugin={options.plugin}"], "C functions": []}
    rows = [
        Row(
            level,
            [
                compilation(options, f"{size:,} {kind}", *flags, level, source)
                for kind, flags in kinds.items()
                for size, source in sources.items()
            ],
        )
        for level in LEVELS
    ]
    few, many = (f"{size:,}" for size in SIZES)
    comparisons = [
        Comparison(f"{few} / {many} {kind}", f"{few} {kind}", [f"{many} {kind}"]) for kind in kinds
    ]
    return Table("scaling", "Compiling many segments", rows, comparisons, True)


def tables(options: argparse.Namespace) -> list[Table]:
    return [plain_c(options), scaling(options)]

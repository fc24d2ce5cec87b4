"""Lay out random programs as two files of CbC, with their traces."""

from collections.abc import Sequence
from random import Random
from textwrap import fill, indent

from generator import Generator, Program, result_type
from oracle import Function, Trace, call

ATTRIBUTES = ["", "", "", "", "noinline", "noinline", "noinline", "hot", "cold"]


def header(function: Function) -> str:
    parameters = ", ".join(f"{p.type.name} {p.lvalue}" for p in function.parameters)
    return f"{result_type(function)} {function.name} ({parameters or 'void'})"


def block(code: str) -> str:
    return f"{{\n{indent(code, '  ')}\n}}"


def definition(function: Function) -> str:
    lines = [statement.code for statement in function.body]
    for way_out in function.exits:
        code = "\n".join([*(each.code for each in way_out.before), way_out.code])
        if way_out is not function.exits[-1]:
            test = "another_lap ()" if function.counts_laps else "*cursor++ == 0"
            code = f"if ({test})\n{indent(block(code), '  ')}"
        lines.append(code)
    body = "\n".join(lines)
    return f"{header(function)}\n{block(body)}\n"


def trace_definition(program: Program) -> str:
    trace: Trace = []
    call(program.functions[-1], [], trace)
    numbers = fill(", ".join(f"{number}u" for number in trace))
    return f"static const u32 trace{program.seed}[] = {block(numbers)};\n"


def lay_out(program: Program, files: Sequence[list[str]]) -> None:
    """Add PROGRAM to the first of FILES, or spread it over them all."""
    rng = Random(f"layout {program.seed}")
    homes = files if rng.random() < 0.4 else files[:1]
    declarations = list(program.types)
    for function in program.functions:
        linkage = rng.choice(["", "static ", "static ", "static inline "])
        attribute = "" if "inline" in linkage else rng.choice(ATTRIBUTES)
        if len(homes) > 1 or function is program.functions[-1]:
            linkage = ""
        attribute = f" __attribute__ (({attribute}))" if attribute else ""
        declarations.append(f"{linkage}{header(function)}{attribute};")
    storage = "extern" if len(homes) > 1 else "static"
    declarations += [f"{storage} {declarator};" for declarator, _ in program.objects]
    for home in homes:
        home += [*declarations, ""]
    for declarator, value in program.objects:
        prefix = "static " if storage == "static" else ""
        rng.choice(homes).append(f"{prefix}{declarator} = {value};")
    for function in program.functions:
        rng.choice(homes).append(definition(function))
    files[0].append(trace_definition(program))


def source_files(seeds: Sequence[int]) -> list[str]:
    """Return two files that, with the harness, run the programs of SEEDS."""
    files = [['#include "harness.h"\n'] for _ in range(2)]
    for seed in seeds:
        lay_out(Generator(seed).generate(), files)
    entries = "".join(f"PROGRAM ({seed}),\n" for seed in seeds)
    files[0].append(f"const struct program programs[] = {block(entries + '{ 0 }')};")
    return ["\n".join(lines) + "\n" for lines in files]

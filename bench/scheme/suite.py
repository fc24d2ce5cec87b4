"""Time cbc-scheme beside the interpreters and compilers that Debian has."""

import argparse
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path

from runner.model import Command, Comparison, Program, Row, Table

SOURCES = Path(__file__).resolve().parent
US = "cbc-scheme"
PLATFORM = "platform"
INTERPRETERS = ["Petite", "Guile VM", "gsi"]
GUILE_COMPILER = "(compile-file (cadr (command-line)) #:output-file (caddr (command-line)))"
CHEZ_COMPILER = "(apply compile-program (command-line-arguments))"


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--scale", type=int, default=1, help="how many times the usual size (1)")
    add("--without", action="append", default=[], metavar="NAME", help="a contender to leave out")
    add(
        "--platform",
        type=Path,
        metavar="COMMAND",
        help="a cbc-scheme built with -fplugin-arg-cbc-convention=platform",
    )
    # Guile copies the stack, and would take hours on some programs.
    parser.set_defaults(timeout=10)


def assemble(options: argparse.Namespace, source: Path, system: str, scale: int) -> Path:
    """Write SOURCE as a whole program for SYSTEM, and return its path."""
    preludes = SOURCES / "preludes"
    parts = [
        (preludes / f"{system}.scm").read_text(),
        (preludes / "common.scm").read_text(),
        f"(define scale {scale})\n",
        source.read_text(),
    ]
    path: Path = options.work / f"{source.stem}-{scale}-{system}.scm"
    path.write_text("\n".join(parts))
    return path


def ours(options: argparse.Namespace, source: Path, scale: int, name: str = US) -> Program:
    command = options.platform if name == PLATFORM else options.top_builddir / "runtime" / US
    return Program(name, [command.resolve(), assemble(options, source, "cbc", scale)])


def chez_programs(path: Path) -> list[Program]:
    script = path.with_name("compile.ss")
    script.write_text(CHEZ_COMPILER)
    compiled = path.with_suffix(".so")
    build: Command = ["chezscheme", "--script", script, path, compiled]
    return [
        Program("Petite", ["petite", "--program", path]),
        Program("Chez", ["chezscheme", "--program", compiled], [build]),
    ]


def guile_programs(path: Path) -> list[Program]:
    compiled = path.with_suffix(".go")
    build: Command = ["guile", "-c", GUILE_COMPILER, path, compiled]
    run: Command = ["guile", "-c", "(load-compiled (cadr (command-line)))", compiled]
    return [
        Program("Guile VM", run, [build], {"GUILE_JIT_THRESHOLD": "-1"}),
        Program("Guile JIT", run, [build]),
    ]


def gambit_programs(path: Path) -> list[Program]:
    compiled = path.with_suffix("")
    return [
        Program("gsi", ["gsi", path]),
        Program("Gambit", [compiled], [["gsc", "-exe", "-o", compiled, path]]),
    ]


def chicken_programs(path: Path) -> list[Program]:
    compiled = path.with_suffix("")
    return [Program("Chicken", [compiled], [["csc", "-O3", "-o", compiled, path]])]


PEERS: dict[str, Callable[[Path], list[Program]]] = {
    "chez": chez_programs,
    "guile": guile_programs,
    "gambit": gambit_programs,
    "chicken": chicken_programs,
}
PEER_COMMANDS = {"chez": "chezscheme", "guile": "guile", "gambit": "gsi", "chicken": "csc"}


def contest(options: argparse.Namespace, source: Path) -> Row:
    programs = [ours(options, source, options.scale)]
    if options.platform:
        programs.append(ours(options, source, options.scale, PLATFORM))
    for system, make_programs in PEERS.items():
        if shutil.which(PEER_COMMANDS[system]):
            programs += make_programs(assemble(options, source, system, options.scale))
    return Row(source.stem, [p for p in programs if p.contender not in options.without])


def contests(options: argparse.Namespace, name: str, title: str, rivals: Sequence[str]) -> Table:
    comparisons = [Comparison("to best interpreter", US, INTERPRETERS)]
    comparisons += [Comparison(f"to {rival}", US, [rival]) for rival in rivals]
    if options.platform:
        comparisons.append(Comparison("to platform", US, [PLATFORM]))
    rows = [contest(options, source) for source in sorted((SOURCES / name).glob("*.scm"))]
    return Table(name, title, rows, comparisons, with_memory=True)


def scaling(
    options: argparse.Namespace, name: str, title: str, source: Path, scales: dict[str, int]
) -> Table:
    """One program at several scales.  Their outputs may differ, so each is a row."""
    rows = [Row(row, [ours(options, source, scale)]) for row, scale in scales.items()]
    return Table(name, title, rows, [], with_memory=True)


def at_two_depths(options: argparse.Namespace) -> Table:
    depths = {"depth 10": 10, "depth 1,000,000": 1_000_000}
    jobs = {"capture": "30 million captures and throws", "garbage": "8 GB of garbage"}
    rows = [
        Row(
            title,
            [
                Program(name, ours(options, SOURCES / "costs" / f"{job}.scm", depth).run)
                for name, depth in depths.items()
            ],
        )
        for job, title in jobs.items()
    ]
    shallow, deep = depths
    comparison = Comparison("shallow to deep", shallow, [deep])
    return Table("depths", "The same work at two depths of the stack", rows, [comparison])


def tables(options: argparse.Namespace) -> list[Table]:
    start = [contest(options, SOURCES / "costs" / "start.scm")]
    generator = SOURCES / "continuations" / "generator.scm"
    items = {"2 million items": 1, "100 million items": 50}
    return [
        contests(options, "general", "General programs", ["Guile JIT", "Chez"]),
        contests(options, "continuations", "Programs on continuations", ["Chicken", "Chez"]),
        at_two_depths(options),
        scaling(options, "generator", "A generator's memory", generator, items),
        Table("start", "Start-up", start, [], with_memory=True),
    ]

"""Time the CbC kernels beside musttail, computed goto, switch and C calls."""

import argparse
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from runner.model import Command, Comparison, Program, Row, Table

SOURCES = Path(__file__).resolve().parent
KERNELS = [
    *("vm", "wide", "sparse", "helper", "forth", "tagged", "narrow"),
    *("lexer", "scanner", "record", "interface", "particle", "words", "buffer"),
    *("indexed", "context", "methods", "cps", "orbit", "coroutines", "nested"),
    *("entry", "lookup", "return", "inlined", "unwind"),
]
INTERPRETERS = ["vm", "wide", "sparse", "helper", "forth", "tagged", "narrow"]
CONVERTED_CALLS = ["cps", "nested"]
READERS_OF_TEXT = ["lexer", "scanner", "words", "buffer"]
TEXT_SIZE = 4 << 20
# Where a function may start in a cache line.  That alone can be worth a tenth.
PADDINGS = [0, 16, 32, 48]

PLATFORM = "-fplugin-arg-cbc-convention=platform"
# With x87 arithmetic the 32-bit programs would print other numbers.
I386 = ["-m32", "-msse2", "-mfpmath=sse"]


@dataclass(frozen=True)
class Contender:
    name: str
    compiler: Command
    kernels: Sequence[str] = tuple(KERNELS)
    is_trained: bool = False

    def variant(self, name: str, *flags: str) -> "Contender":
        return Contender(name, [*self.compiler, *flags], self.kernels)


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--also",
        nargs=2,
        action="append",
        default=[],
        metavar=("GCC", "PLUGIN"),
        help="another GCC to test, with the plugin built for it",
    )
    add(
        "--peer",
        action="append",
        metavar="CC",
        help="a compiler with musttail and preserve_none (clang-19 and gcc-16)",
    )
    add("--cflags", type=shlex.split, default=["-O2"], help="flags for all (-O2)")
    # Clang turns one kernel into an endless loop.
    parser.set_defaults(timeout=8)


def ask(compiler: Command, *flags: str) -> str:
    return subprocess.check_output([*compiler, *flags], input="", text=True)


def compiler_name(compiler: Command) -> str:
    macros = dict(re.findall(r"#define (\w+) (.*)", ask(compiler, "-E", "-dM", "-")))
    if "__clang__" in macros:
        return f"clang {macros['__clang_major__']}"
    return f"GCC {macros['__GNUC__']}"


def real_text(options: argparse.Namespace) -> Path:
    """Return a file of C and C++ source: GCC's own headers, end to end."""
    headers = Path(ask(options.gcc, "-print-file-name=plugin").strip())
    text = b"".join(path.read_bytes() for path in sorted(headers.rglob("*.h")))
    path: Path = options.work / "text"
    path.write_bytes(text[:TEXT_SIZE])
    return path


def musttail_peers(options: argparse.Namespace) -> list[Contender]:
    peers = []
    for compiler in map(shlex.split, options.peer or ["clang-19", "gcc-16"]):
        if not shutil.which(compiler[0]):
            print(f"note: no {compiler[0]}; name peers with --peer", file=sys.stderr)
            continue
        name = compiler_name(compiler)
        plain = Contender(f"{name} musttail", compiler)
        peers += [plain, plain.variant(f"{name} preserve_none", "-DPRESERVE_NONE")]
    return peers


def loop_peers(gcc: Command) -> list[Contender]:
    name = compiler_name(gcc)
    return [
        Contender(f"{name} computed goto", [*gcc, "-DCOMPUTED_GOTO"], INTERPRETERS),
        Contender(f"{name} switch", [*gcc, "-DSWITCH"], INTERPRETERS),
    ]


def cbc(gcc: Command, plugin: Path) -> Contender:
    return Contender(f"CbC on {compiler_name(gcc)}", [*gcc, f"-fplugin={plugin}"])


def versus(subject: Contender, rival: Contender) -> Comparison:
    return Comparison(f"{subject.name} / {rival.name}", subject.name, [rival.name])


class Suite:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.ours = cbc(options.gcc, options.plugin)
        self.inputs = dict.fromkeys(READERS_OF_TEXT, real_text(options))
        self.inputs["forth"] = SOURCES / "programs.fs"

    def program(self, kernel: str, contender: Contender) -> Program:
        suffix = re.sub(r"\W+", "-", contender.name.lower())
        stem = self.options.work / f"{kernel}.{suffix}"
        support = f"support.{suffix}.o"
        compiler = [*contender.compiler, *self.options.cflags]

        def compile_kernel(*flags: str) -> Command:
            return [*compiler, *flags, "-c", SOURCES / f"{kernel}.c", "-o", f"{stem}.o"]

        def link(padding: int, binary: str, *flags: str) -> Command:
            inputs: Command = [SOURCES / "padding.c", f"{stem}.o", support]
            return [*compiler, *flags, f"-DPADDING={padding}", *inputs, "-o", binary]

        build: list[Command] = [[*compiler, "-c", SOURCES / "support.c", "-o", support]]
        if contender.is_trained:
            build += [
                ["rm", "-f", f"{stem}.gcda"],
                compile_kernel("-fprofile-generate"),
                link(0, str(stem), "-fprofile-generate"),
                [stem],
            ]
        build.append(compile_kernel("-fprofile-use") if contender.is_trained else compile_kernel())
        build += [link(padding, f"{stem}.{padding}") for padding in PADDINGS]
        run, *others = ([f"{stem}.{padding}"] for padding in PADDINGS)
        return Program(contender.name, run, build, stdin=self.inputs.get(kernel), rearranged=others)

    def rows(self, kernels: list[str], contenders: list[Contender]) -> list[Row]:
        return [
            Row(name, [self.program(name, c) for c in contenders if name in c.kernels])
            for name in kernels
        ]

    def peers(self) -> Table:
        compilers = [(self.options.gcc, self.options.plugin)]
        for gcc, plugin in self.options.also:
            compilers.append((shlex.split(gcc), Path(plugin).resolve()))
        musttail = musttail_peers(self.options)
        subjects, loops, comparisons = [], [], []
        for gcc, plugin in compilers:
            subject, own_loops = cbc(gcc, plugin), loop_peers(gcc)
            rivals = [peer.name for peer in musttail + own_loops]
            title = f"{subject.name} / best peer"
            comparisons.append(Comparison(title, subject.name, rivals))
            subjects.append(subject)
            loops += own_loops
        baseline = self.ours.variant("baseline", PLATFORM, "-fplugin-arg-cbc-env=nested")
        comparisons.append(versus(self.ours, baseline))
        rows = self.rows(KERNELS, [*subjects, baseline, *musttail, *loops])
        return Table("peers", "CbC beside its peers", rows, comparisons)

    def settings(self) -> Table:
        others = [
            Contender("platform", [*self.ours.compiler, PLATFORM], ["wide", "sparse"]),
            *(
                Contender(
                    strategy,
                    [*self.ours.compiler, f"-fplugin-arg-cbc-env={strategy}"],
                    ["return", "unwind"],
                )
                for strategy in ["setjmp", "nested"]
            ),
        ]
        default = self.ours.variant("default")
        rows = self.rows(["wide", "sparse", "return", "unwind"], [default, *others])
        comparisons = [versus(default, other) for other in others]
        return Table("settings", "The defaults beside other settings", rows, comparisons)

    def options_of_gcc(self) -> Table:
        default = self.ours.variant("default")
        others = [
            self.ours.variant("aligned to 64", "-falign-functions=64"),
            Contender("with a profile", self.ours.compiler, is_trained=True),
        ]
        rows = self.rows(KERNELS, [default, *others])
        comparisons = [versus(other, default) for other in others]
        return Table("options", "Alignment and profile feedback", rows, comparisons)

    def word_sizes(self) -> Table:
        wide = self.ours.variant("64-bit")
        narrow = self.ours.variant("32-bit", *I386)
        platform = narrow.variant("32-bit platform", PLATFORM)
        rows = self.rows(KERNELS, [wide, narrow, platform])
        comparisons = [versus(wide, narrow), versus(narrow, platform)]
        return Table("i386", "32-bit beside 64-bit", rows, comparisons)

    def calls(self) -> Table:
        contenders, comparisons = [], []
        for size, flags in [("64-bit", ["-m64"]), ("32-bit", I386)]:
            segments = self.ours.variant(f"{size} segments", *flags)
            calls = segments.variant(f"{size} calls", "-DC_CALLS")
            contenders += [segments, calls]
            comparisons.append(versus(segments, calls))
        rows = self.rows(CONVERTED_CALLS, contenders)
        return Table("calls", "C calls beside segments", rows, comparisons)


def has_32_bit_libraries(gcc: Command) -> bool:
    if ";@m32" not in ask(gcc, "-print-multi-lib"):
        return False
    return Path(ask(gcc, "-m32", "-print-libgcc-file-name").strip()).parent.name == "32"


def tables(options: argparse.Namespace) -> list[Table]:
    suite = Suite(options)
    native = [suite.peers(), suite.settings(), suite.options_of_gcc()]
    if not has_32_bit_libraries(options.gcc):
        print("note: no 32-bit libraries; install GCC's multilib", file=sys.stderr)
        return native
    return [*native, suite.word_sizes(), suite.calls()]

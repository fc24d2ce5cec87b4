#!/usr/bin/env python3
"""Compile and run random CbC programs, under random flags.

Programs are compiled in batches, to save time.  The files of one that fails
are kept, with a script that builds and runs them.  A seed always gives the same
program; `--seed N --count 1 --flags=...` repeats one failure.
"""

import argparse
import shlex
import shutil
import subprocess
import sys
from collections import Counter
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random

from sources import source_files

HERE = Path(__file__).resolve().parent
TIME_LIMIT = 300
LEVELS = ["-O0", "-O1", "-O2", "-O2", "-O3", "-Os", "-Og", "-Ofast"]
CONVENTIONS = ["", "", "-fplugin-arg-cbc-convention=platform"]
STRATEGIES = ["", "", "-fplugin-arg-cbc-env=setjmp", "-fplugin-arg-cbc-env=nested"]
EXTRAS = [
    *("-flto", "-flto", "-flto -flto-partition=1to1", "-g", "-fPIC", "-fno-plt"),
    *("-fPIE -pie", "-fno-pie -no-pie", "-fno-omit-frame-pointer", "-fno-inline"),
    *("-fno-optimize-sibling-calls", "-fstack-protector-all", "-fexceptions"),
    *("-fstack-clash-protection", "-fcf-protection", "-finstrument-functions"),
    *("-fsanitize=address", "-fsanitize=thread", "-fsanitize=undefined"),
    *("--coverage", "-fprofile-generate", "-pg", "-msse2", "-mavx2", "-fchecking"),
]


class Tester:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.scratch: Path = options.work.resolve() / "scratch"
        self.scratch.mkdir(parents=True, exist_ok=True)
        self.harness = self.scratch.parent / "harness.o"
        self.supports = cache(self.probe)
        self.tally: Counter[str] = Counter()
        harness = ["-O2", "-fPIC", "-c", str(HERE / "harness.c")]
        if failure := self.run([[*options.gcc, *harness, "-o", str(self.harness)]]):
            sys.exit(failure)

    def run(self, commands: Sequence[list[str]]) -> str | None:
        """Run COMMANDS up to the first that fails, and return what that one said."""
        for command in commands:
            process = subprocess.run(
                ["timeout", str(TIME_LIMIT), *command],
                cwd=self.scratch,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                errors="replace",
                check=False,
            )
            if process.returncode != 0:
                return f"{process.stdout}(status {process.returncode})"
        return None

    def probe(self, flags: str) -> bool:
        """Return whether FLAGS can be tested.

        Plain C decides, so that a fault of the plugin cannot switch off its
        own test, unless the plugin says that this GCC is too old for them.
        """
        (self.scratch / "probe.c").write_text("int main (void) { return 0; }\n")
        build = [*self.options.gcc, "-Werror", *flags.split(), "probe.c", "-oprobe"]
        if self.run([build, [*self.options.runner, "./probe"]]):
            return False
        (self.scratch / "probe.c").write_text("__code segment (void) {}\n")
        failure = self.run([[*build, "-c", f"-fplugin={self.options.plugin.resolve()}"]])
        return not failure or "this GCC cannot compile CbC with" not in failure

    def random_flags(self, rng: Random) -> list[str]:
        flags = ""
        for flag in [rng.choice(LEVELS), *rng.sample(EXTRAS, rng.choice([0, 1, 2]))]:
            if self.supports(flag) and self.supports(f"{flags} {flag}"):
                flags += f" {flag}"
        return f"{flags} {rng.choice(CONVENTIONS)} {rng.choice(STRATEGIES)}".split()

    def commands(self, flags: list[str]) -> list[list[str]]:
        gcc = [*self.options.gcc, f"-fplugin={self.options.plugin.resolve()}", *flags]
        if "-std=" not in " ".join(gcc) and not self.supports("-std=gnu17"):
            gcc.append("-std=gnu99")
        inputs = [f"-I{HERE}", "0.c", "1.c", str(self.harness)]
        return [
            [*gcc, "-w", "-Wno-psabi", *inputs, "-o", "program"],
            [*self.options.runner, "./program"],
        ]

    def attempt(self, seeds: Sequence[int], flags: list[str]) -> str | None:
        shutil.rmtree(self.scratch)
        self.scratch.mkdir()
        for number, text in enumerate(source_files(seeds)):
            (self.scratch / f"{number}.c").write_text(text)
        return self.run(self.commands(flags))

    def keep(self, seeds: Sequence[int], flags: list[str], failure: str) -> None:
        self.tally["failed"] += 1
        kept = self.scratch.parent / f"failure-{seeds[0]}"
        kept.mkdir(exist_ok=True)
        for number, text in enumerate(source_files(seeds)):
            (kept / f"{number}.c").write_text(text)
        script = " &&\n".join(map(shlex.join, self.commands(flags)))
        (kept / "repeat.sh").write_text(f"{script}\n")
        (kept / "output").write_text(failure)
        print(f"FAIL: {kept} ({' '.join(flags)})\n{failure[:800]}", flush=True)

    def test(self, seeds: Sequence[int], flags: list[str]) -> None:
        """Test SEEDS together, and if that fails, one by one up to the first at fault."""
        failure = self.attempt(seeds, flags)
        if not failure:
            self.tally["passed"] += len(seeds)
            return
        failed_before = self.tally["failed"]
        for seed in seeds if len(seeds) > 1 else []:
            self.test([seed], flags)
            if self.tally["failed"] > failed_before:
                return
        self.keep(seeds, flags, failure)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--gcc", type=shlex.split, default=["gcc"], help="the compiler, with flags")
    add("--plugin", type=Path, required=True)
    add("--runner", type=shlex.split, default=[], help="an emulator")
    add("--seed", type=int, default=1, help="the first program")
    add("--count", type=int, default=200, help="how many programs")
    add("--batch", type=int, default=10, help="programs in one compilation")
    add("--flags", type=shlex.split, help="use these in place of random flags")
    add("--work", type=Path, default=Path("random-work"))
    add("--max-failures", type=int, default=5)
    return parser.parse_args()


def main() -> int:
    options = parse_options()
    tester = Tester(options)
    seeds = range(options.seed, options.seed + options.count)
    for start in range(0, len(seeds), options.batch):
        if tester.tally["failed"] >= options.max_failures:
            break
        batch = seeds[start : start + options.batch]
        flags = options.flags or tester.random_flags(Random(f"flags {batch[0]}"))
        tester.test(batch, flags)
    print(f"{tester.tally['passed']} passed, {tester.tally['failed']} failed")
    return 1 if tester.tally["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())

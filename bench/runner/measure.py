"""Build programs, compare their outputs, and time them in interleaved rounds."""

import os
import re
import resource
import shlex
import signal
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from runner.model import Command, Outcome, Program, Results, Row, Table

INSTRUCTION_COUNTER = [
    *("valgrind", "--tool=cachegrind", "--cache-sim=no", "--trace-children=yes"),
    f"--cachegrind-out-file={os.devnull}",
]


class Fault(Exception):
    """Why a program is out of the contest, in a word or two."""


def processor_seconds_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def logged_instructions(log: Path) -> int:
    count = re.findall(r"I +refs: +([\d,]+)", log.read_text())[0]
    return int(count.replace(",", ""))


def finish(process: subprocess.Popen[bytes], seconds: int) -> tuple[bytes, bytes]:
    """Wait for PROCESS.  If we stop waiting, its children are killed with it."""
    with process:
        try:
            return process.communicate(timeout=seconds)
        except subprocess.TimeoutExpired:
            raise Fault("timeout") from None
        finally:
            if process.returncode is None:
                os.killpg(process.pid, signal.SIGKILL)


@dataclass
class Measurer:
    work: Path
    rounds: int
    timeout: int
    count_instructions: bool
    built: set[tuple[str | Path, ...]] = field(default_factory=set)

    def measure(self, table: Table) -> Results:
        unit = "millions of instructions" if self.count_instructions else "ms"
        outcomes = {row.name: self.measure_row(row, table.with_memory) for row in table.rows}
        return Results(table, unit, outcomes)

    def measure_row(self, row: Row, with_memory: bool) -> dict[str, Outcome]:
        print(f"  BENCH    {row.name}", file=sys.stderr)
        outcomes = {program.contender: Outcome() for program in row.programs}
        expected = self.try_out(row, outcomes, with_memory)
        for turn in range(1 if self.count_instructions else self.rounds):
            # The order alternates, so that a drift in speed favours nobody.
            for program in row.programs[:: -1 if turn % 2 else 1]:
                outcome = outcomes[program.contender]
                try:
                    if not outcome.fault:
                        outcome.costs.append(self.mean_cost(program, expected))
                except Fault as fault:
                    outcome.fault = str(fault)
        return outcomes

    def try_out(self, row: Row, outcomes: dict[str, Outcome], with_memory: bool) -> bytes | None:
        """Build and run each program once, untimed.  Return the right output."""
        # The kernel counts the parent's memory in a child's peak, so the
        # parent has to be smaller than Python.
        peak_file = self.work / "peak"
        wrapper: Command = ["time", "-f%M", "-o", peak_file] if with_memory else []
        peers: Counter[bytes] = Counter()
        ours: Counter[bytes] = Counter()
        for program in row.programs:
            outcome = outcomes[program.contender]
            try:
                self.build(program)
                votes = ours if program.is_ours else peers
                votes[self.execute(program, [*wrapper, *program.run])] += 1
                outcome.peak_kib = int(peak_file.read_text()) if with_memory else 0
            except Fault as fault:
                outcome.fault = str(fault)
        if row.expected is not None:
            return row.expected
        votes = peers or ours
        return votes.most_common(1)[0][0] if votes else None

    def build(self, program: Program) -> None:
        for command in program.build:
            if tuple(command) not in self.built:
                self.execute(program, command, failure="no build")
                self.built.add(tuple(command))

    def mean_cost(self, program: Program, expected: bytes | None) -> float:
        others = [] if self.count_instructions else program.rearranged
        return mean(self.cost(program, run, expected) for run in [program.run, *others])

    def cost(self, program: Program, run: Command, expected: bytes | None) -> float:
        with TemporaryDirectory(dir=self.work) as logs:
            counter = [*INSTRUCTION_COUNTER, f"--log-file={logs}/%p"]
            wrapper = counter if self.count_instructions else []
            start = processor_seconds_of_children()
            if self.execute(program, [*wrapper, *run]) != expected:
                raise Fault("wrong")
            if self.count_instructions:
                return sum(map(logged_instructions, Path(logs).iterdir())) / 1e6
            return (processor_seconds_of_children() - start) * 1e3

    def execute(self, program: Program, command: Command, failure: str = "fails") -> bytes:
        """Run COMMAND in the surroundings of PROGRAM and return its output."""
        try:
            with open(program.stdin or os.devnull, "rb") as stdin:
                process = subprocess.Popen(
                    command,
                    stdin=stdin,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.PIPE,
                    cwd=self.work,
                    env={**os.environ, **program.environment},
                    start_new_session=True,
                )
        except FileNotFoundError as error:
            sys.exit(f"error: {error.filename} is missing")
        output, errors = finish(process, self.timeout * (10 if self.count_instructions else 1))
        if process.returncode != 0:
            print(f"status {process.returncode}: {shlex.join(map(str, command))}", file=sys.stderr)
            print(errors.decode(errors="replace")[:1000], file=sys.stderr)
            raise Fault(failure)
        return output

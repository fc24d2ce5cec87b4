"""What a suite asks for, and what measuring it gives."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Program:
    """One contender's way of doing a row's job.

    Its commands run in the work directory; each of `build` runs only once,
    however many programs name it.  `rearranged` are the same program with its
    code at other addresses; a round costs the mean of them and `run`.
    """

    contender: str
    run: Command
    build: Sequence[Command] = ()
    environment: Mapping[str, str] = field(default_factory=dict)
    stdin: Path | None = None
    rearranged: Sequence[Command] = ()

    @property
    def is_ours(self) -> bool:
        """Whether it rests on the plugin, so that a fault is an error even in a rival."""
        words = [str(word) for command in [self.run, *self.build] for word in command]
        return any(word.startswith("-fplugin=") for word in words)


@dataclass(frozen=True)
class Row:
    """Programs that must print `expected`, or else what most of the peers print."""

    name: str
    programs: Sequence[Program]
    expected: bytes | None = None


@dataclass(frozen=True)
class Comparison:
    """A column: how many times faster `subject` is than the best of `rivals`."""

    title: str
    subject: str
    rivals: Sequence[str]


@dataclass(frozen=True)
class Table:
    """`name` is for the command line.  `with_memory` needs GNU time."""

    name: str
    title: str
    rows: Sequence[Row]
    comparisons: Sequence[Comparison]
    with_memory: bool = False

    def contenders(self) -> list[str]:
        names = (program.contender for row in self.rows for program in row.programs)
        return list(dict.fromkeys(names))


@dataclass
class Outcome:
    """A program's cost in each round, or the fault that disqualifies it."""

    costs: list[float] = field(default_factory=list)
    peak_kib: int = 0
    fault: str = ""

    @property
    def cost(self) -> float:
        return median(self.costs)


@dataclass(frozen=True)
class Ratio:
    """The median and the extremes of the ratios that the rounds gave."""

    middle: float
    lowest: float
    highest: float


@dataclass(frozen=True)
class Results:
    """The outcomes of a table, by row and then by contender."""

    table: Table
    unit: str
    outcomes: Mapping[str, Mapping[str, Outcome]]

    def ratio(self, row: str, comparison: Comparison) -> Ratio | None:
        correct = {
            name: outcome for name, outcome in self.outcomes[row].items() if not outcome.fault
        }
        rivals = [correct[name] for name in comparison.rivals if name in correct]
        if comparison.subject not in correct or not rivals:
            return None
        best = min(rivals, key=lambda outcome: outcome.cost)
        rounds = zip(best.costs, correct[comparison.subject].costs, strict=True)
        ratios = [theirs / ours for theirs, ours in rounds]
        return Ratio(median(ratios), min(ratios), max(ratios))

    def our_faults(self) -> list[str]:
        """In a table that compares nothing, every contender is ours."""
        subjects = [comparison.subject for comparison in self.table.comparisons]
        subjects = subjects or self.table.contenders()
        return [
            f"{row.name}, {program.contender}: {fault}"
            for row in self.table.rows
            for program in row.programs
            if (fault := self.outcomes[row.name][program.contender].fault)
            and (program.is_ours or program.contender in subjects)
        ]

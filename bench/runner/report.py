"""Results as Markdown."""

from collections.abc import Callable
from statistics import geometric_mean

from runner.model import Outcome, Ratio, Results

Grid = list[list[str]]


def aligned(grid: Grid) -> str:
    widths = [max(3, *map(len, column)) for column in zip(*grid, strict=True)]
    rule = ["-" * widths[0]] + ["-" * (width - 1) + ":" for width in widths[1:]]
    lines = []
    for name, *cells in [grid[0], rule, *grid[1:]]:
        padded = [name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]
        lines.append(f"| {' | '.join(padded)} |\n")
    return "".join(lines)


def outcome_grid(results: Results, show: Callable[[Outcome], str]) -> Grid:
    def cell(outcome: Outcome | None) -> str:
        return (outcome.fault or show(outcome)) if outcome else ""

    contenders = results.table.contenders()
    return [["", *contenders]] + [
        [row, *(cell(outcomes.get(name)) for name in contenders)]
        for row, outcomes in results.outcomes.items()
    ]


def show_ratio(ratio: Ratio | None) -> str:
    if not ratio:
        return ""
    return f"{ratio.middle:.2f} ({ratio.lowest:.2f}-{ratio.highest:.2f})"


def ratio_grid(results: Results) -> Grid:
    columns = [["", *results.outcomes, "geometric mean"]]
    for comparison in results.table.comparisons:
        ratios = [results.ratio(row, comparison) for row in results.outcomes]
        middles = [ratio.middle for ratio in ratios if ratio]
        if middles:
            mean = f"{geometric_mean(middles):.2f}"
            columns.append([comparison.title, *map(show_ratio, ratios), mean])
    grid = [list(line) for line in zip(*columns, strict=True)]
    return grid if len(results.outcomes) > 1 else grid[:-1]


def markdown(results: Results) -> str:
    parts = [
        f"### {results.table.title}\n",
        f"Median cost, in {results.unit}:\n",
        aligned(outcome_grid(results, lambda outcome: f"{outcome.cost:.1f}")),
    ]
    ratios = ratio_grid(results)
    if len(ratios[0]) > 1:
        parts += ["Times faster (lowest and highest round):\n", aligned(ratios)]
    if results.table.with_memory:
        peaks = outcome_grid(results, lambda outcome: f"{outcome.peak_kib / 1024:.1f}")
        parts += ["Peak memory, in MiB:\n", aligned(peaks)]
    return "\n".join(parts)

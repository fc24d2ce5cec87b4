"""A table's first two comparisons as a bar chart, on a logarithmic scale."""

import math
from dataclasses import dataclass
from html import escape

from runner.model import Ratio, Results

COLOURS = ["#1f6fb2", "#e08a1e"]
WIDTH, LEFT, RIGHT, TOP = 720, 110, 60, 76
BAR_HEIGHT, ROW_GAP = 13, 9


@dataclass(frozen=True)
class Scale:
    """The axis runs from 2**first to 2**last."""

    first: int
    last: int

    def x(self, ratio: float) -> int:
        share = (math.log2(ratio) - self.first) / (self.last - self.first)
        return round(LEFT + share * (WIDTH - LEFT - RIGHT))


def text(x: int, y: int, words: str, anchor: str = "start") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{escape(words)}</text>'


def box(x: int, y: int, width: int, height: int, colour: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{colour}"/>'


def axis(scale: Scale, bottom: int) -> list[str]:
    shapes = []
    for exponent in range(scale.first, scale.last + 1):
        x = scale.x(2**exponent)
        shapes.append(box(x, TOP, 1, bottom - TOP, "#ddd" if exponent else "#000"))
        shapes.append(text(x, bottom + 16, f"{2**exponent:g}x", "middle"))
    return shapes


def bar(scale: Scale, y: int, ratio: Ratio, colour: str) -> list[str]:
    start, end = sorted([scale.x(1), scale.x(ratio.middle)])
    lowest, highest = scale.x(ratio.lowest), scale.x(ratio.highest)
    return [
        box(start, y, end - start, BAR_HEIGHT - 1, colour),
        box(lowest, y + BAR_HEIGHT // 2, highest - lowest, 1, "#000"),
        text(max(end, highest) + 5, y + BAR_HEIGHT - 2, f"{ratio.middle:.2f}"),
    ]


def svg(results: Results) -> str:
    series = list(zip(results.table.comparisons, COLOURS, strict=False))
    row_height = len(series) * BAR_HEIGHT + ROW_GAP
    bottom = TOP + len(results.outcomes) * row_height
    shapes = [text(LEFT, 22, results.table.title)]
    bars = []
    for index, (comparison, colour) in enumerate(series):
        shapes.append(box(LEFT, 34 + 17 * index, 12, 12, colour))
        shapes.append(text(LEFT + 18, 44 + 17 * index, comparison.title))
    for number, row in enumerate(results.outcomes):
        y = TOP + number * row_height + ROW_GAP // 2
        shapes.append(text(LEFT - 10, y + row_height // 2, row, "end"))
        for index, (comparison, colour) in enumerate(series):
            if ratio := results.ratio(row, comparison):
                bars.append((y + index * BAR_HEIGHT, ratio, colour))
    scale = Scale(
        math.floor(math.log2(min([0.5, *(ratio.lowest for _, ratio, _ in bars)]))),
        math.ceil(math.log2(max([2.0, *(ratio.highest for _, ratio, _ in bars)]))),
    )
    shapes += axis(scale, bottom)
    for y, ratio, colour in bars:
        shapes += bar(scale, y, ratio, colour)
    height = bottom + 28
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}"'
        ' font-family="sans-serif" font-size="12">'
    )
    return "\n".join([opening, box(0, 0, WIDTH, height, "#fff"), *shapes, "</svg>\n"])

"""The rounds of cross-validation, as rows of blocks."""

from pages.ui.demo.frame import Figure
from pages.ui.figures import marks
from pages.ui.figures.axes import Axis, chart
from pages.ui.figures.colours import ACCENT, INK, faded


def rounds_chart(folds: int, current: int) -> Figure:
    """One row for each round, with its held-out fold coloured. Both are counted from 1."""
    numbers = range(1, folds + 1)
    traces = []
    for row in numbers:
        strength = 90 if row == current else 25
        for fold in numbers:
            colour = faded(ACCENT, strength) if fold == row else faded(INK, strength // 5)
            traces.append(marks.bars([fold], [0.8], colour, base=-row - 0.4, width=0.92))
    training = [(fold, -current) for fold in numbers if fold != current]
    traces.append(marks.labels(training, ["train"] * len(training), side="middle center", size=12))
    return chart(
        traces,
        Axis("fold", 0.5, folds + 0.5, {fold: str(fold) for fold in numbers}),
        Axis("round", -folds - 0.5, -0.5, {-row: str(row) for row in numbers}),
    )

"""One bar for each point, and the solution that the multipliers add up to."""

import math
from collections.abc import Iterable

import numpy as np

from pages.ui.demo.frame import Figure
from pages.ui.figures import marks
from pages.ui.figures.axes import Axis, chart
from pages.ui.figures.colours import ACCENT, MUTED, of_class
from pages.ui.figures.marks import Trace
from svm_core import Model
from svm_core.arrays import Floats
from svm_core.text import numerals

_LABELLED_UP_TO = 8
_NUMBERED_UP_TO = 16


def low_chart(traces: Iterable[Trace], x: Axis, y: Axis) -> Figure:
    """A chart that gives the room for a title under its x axis to the marks."""
    figure = chart(traces, x, y)
    figure["layout"]["margin"] = {"l": 28, "r": 8, "t": 2, "b": 22}
    figure["layout"]["xaxis"]["showgrid"] = False
    return figure


def capped_bars(y: Floats, values: Floats, title: str, cap: tuple[str, float]) -> Figure:
    """A bar for each point, under a line at the named cap, or at a round value if that is far off.

    Heights are drawn as shares of that line, so the axes never change during a drag.
    """
    count, (cap_name, limit) = len(y), cap
    tallest = float(values.max(initial=0)) or 1.0
    near_cap = limit <= 4 * tallest
    ceiling = limit if near_cap else 4.0 ** math.ceil(math.log(tallest, 4) - 1e-9)
    colour, heights = ACCENT if near_cap else MUTED, values / ceiling
    left, right = 0.4, 1.2 * count + 0.8
    ceiling_text = (
        f"{cap_name} = {numerals.as_given(limit)}"
        if near_cap
        else numerals.multiplier_text(ceiling)
    )
    traces = [
        marks.line([(left, 1), (right, 1)], colour, width=1.5, dash="dash" if near_cap else "dot"),
        marks.labels((right, 1), ceiling_text, colour, side="top left", clearance=0, size=13),
    ]
    for label in (1, -1):
        (rows,) = np.nonzero(y == label)
        traces.append(marks.bars(rows + 1, heights[rows], of_class(label), points=rows))
    if count <= _LABELLED_UP_TO:
        tops = np.column_stack([np.arange(count) + 1, heights])
        texts = [numerals.multiplier_text(value, limit) for value in values]
        traces.append(marks.labels(tops, texts, clearance=1, size=13))
    every = 1 if count <= _NUMBERED_UP_TO else 5
    numbers = {float(k): str(k) for k in range(every, count + 1, every)}
    return low_chart(traces, Axis("", left, right, numbers), Axis(title, 0, 1.3, {0: "0"}))


def alpha_labels(X: Floats, alpha: Floats) -> Trace:
    """Each multiplier under its point, clear of a ring."""
    texts = [f"α = {numerals.multiplier_text(value)}" for value in alpha]
    return marks.labels(X, texts, side="bottom center", clearance=22, size=13)


def solution_tex(model: Model, places: int = 3) -> str:
    """w and b, or the whole interval where b is not unique."""
    offset = f"b {numerals.equals(model.b, places)}"
    if not model.b_unique:
        apart = numerals.places_apart(*model.b_interval, places=places)
        least, greatest = (numerals.tex(end, apart) for end in model.b_interval)
        offset = rf"{least} \le b \le {greatest}"
    return rf"w {numerals.equals_vector(model.w, places)}, \quad {offset}"

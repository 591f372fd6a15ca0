"""Reading a sum sign, and reading a matrix."""

from typing import Annotated

import numpy as np

from pages.ui.demo import Demo, Formula, Frame, Slider, State, View
from pages.ui.figures import marks
from pages.ui.figures.axes import plane
from pages.ui.figures.colours import ACCENT, INK, MUTED, faded
from pages.ui.figures.marks import Trace
from svm_core.text import numerals
from svm_core.text.sums import signed_sum

TERMS = (3, 1, 4, -2, 5)
MATRIX = np.array([[2, 1], [0, 3], [-1, 4]])
_SUBSCRIPTS = "₁₂₃₄₅"


def _cell(x: float, y: float, value: float, shade: int) -> list[Trace]:
    """A number in a box. `shade` is the opacity of its highlight, in per cent."""
    box = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]) * 0.46 + (x, y)
    return [
        marks.area(box, faded(ACCENT, shade), edge=MUTED),
        marks.labels((x, y), numerals.decimal(value), INK, side="middle center", size=18),
    ]


def _heading(x: float, y: float, text: str, chosen: bool) -> Trace:
    return marks.labels((x, y), text, ACCENT if chosen else MUTED, side="middle center", size=15)


class Summed(State):
    last: Annotated[int, Slider("Stop at i =", 1, len(TERMS), 1)] = 3


def draw_sum(state: Summed) -> Frame:
    picture = []
    for i, term in enumerate(TERMS, start=1):
        counted = i <= state.last
        picture += _cell(i, 0, term, 30 if counted else 0)
        picture.append(_heading(i, 0.75, f"a{_SUBSCRIPTS[i - 1]}", counted))
    terms = TERMS[: state.last]
    written = signed_sum(map(str, terms)) + (f" = {sum(terms)}" if state.last > 1 else "")
    return Frame(
        [plane(View(-0.5, 6.5, -0.6, 1.1), picture, titles=None)],
        f"The sum from i = 1 to i = {state.last} is {sum(terms)}.",
        [Formula(rf"\sum_{{i=1}}^{{{state.last}}} a_i = {written}")],
    )


class Entry(State):
    row: Annotated[int, Slider("Row i", 1, len(MATRIX), 1)] = 3
    column: Annotated[int, Slider("Column j", 1, MATRIX.shape[1], 1)] = 1


def draw_matrix(state: Entry) -> Frame:
    picture = []
    for i, row in enumerate(MATRIX.tolist(), start=1):
        picture.append(_heading(-0.3, -i, f"row {i}", i == state.row))
        for j, value in enumerate(row, start=1):
            matches = (i == state.row) + (j == state.column)
            picture += _cell(j, -i, value, (0, 9, 40)[matches])
    picture += [_heading(j, -0.2, f"col. {j}", j == state.column) for j in (1, 2)]
    entry = int(MATRIX[state.row - 1, state.column - 1])
    return Frame(
        [plane(View(-2.5, 5.5, -3.6, 0.2), picture, titles=None)],
        f"Row {state.row}, column {state.column} holds {numerals.decimal(entry)}.",
        [Formula(f"X_{{{state.row}{state.column}}} = {entry}")],
    )


DEMOS = [
    Demo("sum-sign", "Reading a sum", Summed, draw_sum),
    Demo("matrix-entry", "Reading a matrix", Entry, draw_matrix),
]

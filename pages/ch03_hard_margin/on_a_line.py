"""With one feature there are two unknowns, so every choice of w and b fits in one picture."""

from typing import Annotated

import numpy as np

from pages.ui.demo import Demo, Frame, Handle, Numbers, Position, State, View
from pages.ui.demo.frame import Figure
from pages.ui.figures import lines, marks, number_line
from pages.ui.figures.axes import Axis, chart
from pages.ui.figures.colours import ACCENT, GOOD, faded, of_class
from svm_core.text import numerals
from svm_core.theory.geometry import Hyperplane

X, Y = np.array([0.0, 1, 5, 7]), np.array([-1.0, -1, 1, 1])
_NEAREST = [1, 2]
_CHOICES = View(0, 1.5, -5.5, 0.5)


class Tried(State):
    choice: Annotated[Position, Handle("Your choice", View(0.25, 1.25, -5, 0), axes=("w", "b"))] = (
        1,
        -3,
    )


def _choices(choice: Position) -> Figure:
    """The constraint of the point x is y (x w + b) >= 1: one side of a line in this picture."""
    edges = [lines.level_line(Hyperplane(np.array([X[i], 1]), 0), _CHOICES, Y[i]) for i in _NEAREST]
    corner = np.linalg.solve([(X[i], 1) for i in _NEAREST], Y[_NEAREST])
    far_ends = [(_CHOICES.right, Y[i] - X[i] * _CHOICES.right) for i in _NEAREST]
    traces = [marks.area(np.vstack([corner, far_ends]), faded(GOOD, 18))]
    for i, edge in zip(_NEAREST, edges, strict=True):
        traces.append(marks.line(edge, of_class(Y[i]), name=f"m = 1 at x = {X[i]:g}"))
    traces += [
        marks.labels((1.25, -3.9), "feasible", GOOD, side="middle center"),
        marks.markers(choice, ACCENT),
    ]
    return chart(traces, Axis("w", *_CHOICES[:2]), Axis("b", *_CHOICES[2:]))


def draw(state: Tried) -> Frame:
    w, b = state.choice
    broken = ((Y * (w * X + b)).round(10) < 1).tolist()
    warnings = ["m < 1" if bad else "" for bad in broken]
    values = {"w": numerals.decimal(w), "b": numerals.decimal(b), "Width": numerals.decimal(2 / w)}
    return Frame(
        [_choices(state.choice), number_line.street(X, Y, w, b, warnings, range(8))],
        "This choice breaks a constraint." if any(broken) else "This choice is feasible.",
        [Numbers(values | {"Feasible?": "no" if any(broken) else "yes"})],
    )


DEMO = Demo("feasible-choices", "Every choice of w and b", Tried, draw)

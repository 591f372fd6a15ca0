"""Turning the points about the origin changes every coordinate, but no inner product."""

import math
from typing import Annotated

import numpy as np

from pages.ch06_dual.by_hand import THREE
from pages.ui.demo import Demo, Frame, Points, Slider, State, ValueTable, View
from pages.ui.figures import lines, marks, svm
from pages.ui.figures.axes import plane
from pages.ui.figures.colours import MUTED
from svm_core import fit
from svm_core.text import numerals

_VIEW = View(-4, 4, -1, 3.5)
_HEADINGS = ("Point", "Position", "with 1", "with 2", "with 3", "α")


class Turning(State):
    angle: Annotated[float, Slider("Turn", 0, 90, 1, unit="°")] = 0


def draw_turned(state: Turning) -> Frame:
    cos, sin = math.cos(math.radians(state.angle)), math.sin(math.radians(state.angle))
    X = THREE.X @ np.array([[cos, sin], [-sin, cos]])
    model = fit(X, THREE.y, math.inf)
    picture = [
        *lines.street(svm.hyperplane_of(model), _VIEW, X),
        marks.segments(np.zeros_like(X), X, MUTED, width=1, dash="dot"),
        *svm.data_points(Points.of(X, THREE.y, _VIEW)),
    ]
    rows = [
        [
            str(i + 1),
            f"({', '.join(numerals.decimal(value, 2) for value in X[i])})",
            *map(numerals.decimal, X @ X[i]),
            numerals.multiplier_text(model.alpha[i]),
        ]
        for i in range(len(X))
    ]
    return Frame(
        [plane(_VIEW, picture)],
        f"Turned by {numerals.as_given(state.angle)}°, the points keep their inner products "
        "and their multipliers.",
        [ValueTable(_HEADINGS, rows, range(len(X)), "Inner products with each point")],
    )


TURNING = Demo("turning-the-points", "The dual sees only inner products", Turning, draw_turned)

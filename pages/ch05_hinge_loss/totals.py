"""The number of mistakes and the total hinge loss, as a street slides across the twelve points."""

from functools import cache
from typing import Annotated

import numpy as np

from pages.ui.demo import Demo, Frame, Numbers, Slider, State
from pages.ui.figures import lines, marks, svm
from pages.ui.figures.axes import Axis, chart, plane
from pages.ui.figures.colours import ACCENT, GOOD, INK
from pages.ui.figures.marks import Trace
from pages.ui.figures.slack import TWELVE
from svm_core import hinge_loss, zero_one_loss
from svm_core.arrays import Floats
from svm_core.text import numerals
from svm_core.theory.geometry import Hyperplane
from svm_core.theory.objective import Objective

_LEFT, _RIGHT = -1.5, 3.0


class Sliding(State):
    position: Annotated[float, Slider("Position of the boundary", _LEFT, _RIGHT, 0.1)] = -0.4


def _upright(position: float) -> Hyperplane:
    return Hyperplane(np.array([1.0, 0.0]), -position)


def _margins(position: float) -> Floats:
    return Objective.of(_upright(position), TWELVE.X, TWELVE.y, C=1).margins


@cache
def _curves() -> list[Trace]:
    positions = np.linspace(_LEFT, _RIGHT, 181)
    margins = TWELVE.y * (TWELVE.X[:, 0] - positions[:, None])
    return [
        marks.curve(positions, hinge_loss(margins).sum(axis=1), INK, name="total hinge loss"),
        marks.curve(positions, zero_one_loss(margins).sum(axis=1), GOOD, name="mistakes"),
    ]


def draw_totals(state: Sliding) -> Frame:
    margins = _margins(state.position)
    hinge, mistakes = float(hinge_loss(margins).sum()), int(zero_one_loss(margins).sum())
    picture = [
        *lines.street(_upright(state.position), TWELVE.view, TWELVE.X),
        *svm.data_points(TWELVE, numbered=False),
        svm.crosses(TWELVE.X[margins <= 0]),
    ]
    here = marks.markers([(state.position, hinge), (state.position, mistakes)], ACCENT)
    across = Axis("position of the boundary", _LEFT - 0.1, _RIGHT + 0.1)
    return Frame(
        [plane(TWELVE.view, picture), chart([*_curves(), here], across, Axis("total", 0, 14))],
        f"The total 0–1 loss is {mistakes}, and the total hinge loss is {numerals.decimal(hinge)}.",
        [Numbers({"Mistakes": str(mistakes), "Total hinge loss": numerals.decimal(hinge)})],
    )


TOTALS = Demo("mistakes-and-hinge", "Counting mistakes, and adding losses", Sliding, draw_totals)

"""Leaving each point out in turn, and counting the mistakes against the support vectors."""

import math
from functools import cache, lru_cache
from typing import Annotated

import numpy as np

from pages.ui.demo import Choice, Demo, Frame, Numbers, Points, Slider, State, View
from pages.ui.demo.frame import Figure
from pages.ui.figures import lines, marks, svm
from pages.ui.figures.axes import Axis, chart, plane
from pages.ui.figures.colours import ACCENT, GOOD, INK, PAPER, faded
from svm_core import Model, fit
from svm_core.arrays import Floats, Mask
from svm_core.selection import leave_one_out

# The classes lie on different rows, so sliding them together never hides one point behind another.
_POSITIVE = np.array(
    [(0.6, 0), (2.9, 0.1), (1.9, 1), (3.6, 1.1), (0.3, 2), (2.5, 2), (1.4, 3), (3.3, 2.9),
     (2.1, 4), (3.7, 3.9)]
)  # fmt: skip
_NEGATIVE = np.array(
    [(-1.4, 0.5), (0.1, 0.6), (-1.7, 1.5), (-0.5, 1.4), (1.1, 1.5), (-1.1, 2.5), (0.7, 2.5),
     (-1.6, 3.4), (-0.3, 3.5), (1, 3.6)]
)  # fmt: skip
SIZE = len(_POSITIVE) + len(_NEGATIVE)
_VIEW = View(-3, 5, -0.75, 4.75)
_SHIFT = {"apart": 1, "touching": 0.2, "mixed": -0.5}
_CLASSES = {"apart": "well apart", "touching": "overlapping a little", "mixed": "mixed up"}
# The slider's own stops, so that its marker lies on the curves.
_C_VALUES = [float(f"{C:.2g}") for C in np.logspace(-2, 2, 17)]
_C_AXIS = Axis("C", -2.1, 2.1, {power: f"{10**power:g}" for power in range(-2, 3)})


class LeavingOut(State):
    classes: Annotated[str, Choice("Classes", _CLASSES)] = "touching"
    C: Annotated[float, Slider("C", 0.01, 100, 0.25, log=True)] = 1
    left_out: Annotated[int, Slider("Leave out", 1, SIZE, 1, playable=True)] = 12


@cache
def sample(classes: str) -> Points:
    shift = np.array([_SHIFT[classes], 0])
    return Points.by_class(_POSITIVE + shift, _NEGATIVE - shift, _VIEW)


@lru_cache(maxsize=256)
def _tested(classes: str, C: float) -> tuple[Model, Mask]:
    points = sample(classes)
    model = fit(points.X, points.y, C)
    return model, leave_one_out.mistakes(model)


@lru_cache(maxsize=256)
def _boundary_without(model: Model, row: int) -> Floats:
    return lines.level_line(svm.hyperplane_of(leave_one_out.without(model, row)), _VIEW)


def _percentages(classes: str, C: float) -> tuple[float, float]:
    model, wrong = _tested(classes, C)
    return 100 * float(model.support.mean()), 100 * float(wrong.mean())


@cache
def _sweep(classes: str) -> Floats:
    return np.array([_percentages(classes, C) for C in _C_VALUES]).T


def _bound_against_C(state: LeavingOut) -> Figure:
    share, error = _sweep(state.classes)
    now = [(math.log10(state.C), value) for value in _percentages(state.classes, state.C)]
    traces = [
        marks.curve(np.log10(_C_VALUES), share, INK, dash="dash", name="support vectors"),
        marks.curve(np.log10(_C_VALUES), error, GOOD, name="leave-one-out mistakes"),
        marks.markers(now, ACCENT, size=10),
    ]
    return chart(traces, _C_AXIS, Axis("% of points", -6, 106))


def _verdict(model: Model, row: int, wrong: bool) -> str:
    if not model.support[row]:
        return (
            f"Point {row + 1} has α = 0. Without it w is the same, and it is still classified "
            "correctly."
        )
    outcome = "misclassifies it: one mistake" if wrong else "still classifies it correctly"
    return f"Point {row + 1} is a support vector. The SVM fitted without it {outcome}."


def draw_leaving_out(state: LeavingOut) -> Frame:
    points, row = sample(state.classes), state.left_out - 1
    model, wrong = _tested(state.classes, state.C)
    refit, at = _boundary_without(model, row), points.X[row]
    picture = [
        *svm.solution(points, model),
        marks.line(refit, ACCENT, width=3, dash="dot", name="boundary without it"),
        svm.crosses(points.X[wrong], "wrong when left out"),
        marks.markers(
            at,
            faded(PAPER, 0),
            symbol="diamond",
            size=30,
            edge=ACCENT,
            edge_width=2.5,
            name="left out",
        ),
    ]
    counts = {
        "Training mistakes": (model.predict(points.X) != points.y).sum(),
        "Leave-one-out": wrong.sum(),
        "Support vectors": model.support.sum(),
    }
    return Frame(
        [plane(points.view, picture), _bound_against_C(state)],
        _verdict(model, row, bool(wrong[row])),
        [Numbers({name: f"{count} of {SIZE}" for name, count in counts.items()})],
        achieved={
            "caught": _C_VALUES[-1] == state.C and bool(wrong[row] and model.margins[row] > 0),
            "loose": bool(model.support.mean() > 0.5 and wrong.mean() <= 0.15),
        },
    )


LEAVE_ONE_OUT = Demo(
    "leave-one-out",
    "Leave one point out",
    LeavingOut,
    draw_leaving_out,
    opens_with=["left_out", "C", "Figure", "Numbers"],
)

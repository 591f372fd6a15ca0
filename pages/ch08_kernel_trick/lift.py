"""Two rings lifted on to a bowl, where a plane separates them."""

import math
from functools import lru_cache
from typing import Annotated

import numpy as np

from pages.ch08_kernel_trick import bowl
from pages.ui.demo import Demo, Formula, Frame, Points, Slider, State, View
from pages.ui.demo.frame import Figure
from pages.ui.figures import marks, svm
from pages.ui.figures.axes import plane
from pages.ui.figures.colours import INK, NEGATIVE, POSITIVE, faded, of_class
from svm_core import BeyondPrecision, NotSeparable, fit
from svm_core.datasets import shapes
from svm_core.text import numerals
from svm_core.theory import features
from svm_core.theory.geometry import Hyperplane

_FLAT_VIEW = View(-1.75, 1.75, -1.75, 1.75)
# Clockwise, so that a circle inside it makes a hole.
_WINDOW = _FLAT_VIEW.right * np.array([[-1, -1], [-1, 1], [1, 1], [1, -1], [-1, -1]])
_EDGE_ON = math.sin(math.radians(2))


class Lifted(State):
    lift: Annotated[float, Slider("Lift", 0, 1, 0.01)] = 1
    turn: Annotated[float, Slider("Turn", -180, 180, 1, unit="°")] = 28
    tilt: Annotated[float, Slider("Tilt", 0, 90, 1, unit="°")] = 18
    offset: Annotated[float, Slider("Move inner ring", 0, 0.9, 0.01)] = 0


@lru_cache(maxsize=128)
def rings(offset: float) -> Points:
    X, y = shapes.sample("rings", 80, noise=0.08, seed=26)
    return Points.of(X + np.outer(y > 0, [offset, 0]), y, _FLAT_VIEW)


@lru_cache(maxsize=256)
def separating_plane(offset: float, lift: float) -> Hyperplane | None:
    """The hard-margin SVM on the three features, if there is one."""
    points = rings(offset)
    try:
        return svm.hyperplane_of(fit(features.lift(points.X, lift), points.y, math.inf))
    except (NotSeparable, BeyondPrecision):
        return None


@lru_cache(maxsize=64)
def _flat_view(offset: float, lift: float) -> Figure:
    points, solved = rings(offset), separating_plane(offset, lift)
    inner, boundary, outer = (
        bowl.outline(features.circle_under(solved, lift, level) if solved else None)
        for level in (1, 0, -1)
    )
    outside = faded(NEGATIVE, 12) if solved else faded(INK, 5)
    traces = [
        marks.area(boundary, faded(POSITIVE, 12)),
        marks.area(marks.joined([_WINDOW, boundary]), outside),
        marks.line(inner, of_class(1), width=1.5, dash="dash", name="f = +1"),
        marks.line(outer, of_class(-1), width=1.5, dash="dash", name="f = −1"),
        marks.line(boundary, INK, width=2.5, name="boundary"),
    ]
    for trace in svm.class_markers(points.X, points.y):
        traces.append(trace | {"name": "", "marker": trace["marker"] | {"size": 7}})
    return plane(_FLAT_VIEW, traces, titles=None)


def _no_plane(state: Lifted) -> str:
    if separating_plane(state.offset, 1) is None:
        return (
            "The rings overlap. No circle separates them, so no plane separates them on the bowl."
        )
    return "With no lift, one ring surrounds the other and no plane separates them. Raise the lift."


def draw_lift(state: Lifted) -> Frame:
    camera, solved = (
        bowl.Camera(state.turn, state.tilt),
        separating_plane(state.offset, state.lift),
    )
    circle = solved and features.circle_under(solved, state.lift)
    height = "x_1^2 + x_2^2"
    height = height if state.lift == 1 else f"{numerals.decimal_tex(state.lift)}({height})"
    formulas = [rf"\phi(x) = (x_1,\ x_2,\ {height})"]
    if solved and circle:
        w, b = numerals.equals_vector(solved.w, 2), numerals.equals(solved.b, 2)
        formulas.append(rf"w {w}, \quad b {b}")
        centre = ", ".join(numerals.decimal(round(at, 2), 2) for at in circle.centre)
        sentence = (
            "A flat plane has every +1 point below it and every −1 point above. "
            f"From above, the cut is a circle of radius {circle.radius:.2f} and centre ({centre})."
        )
    else:
        formulas.append(r"\text{No } w \text{ and } b \text{ separate the classes.}")
        sentence = _no_plane(state)
    traces = bowl.picture(camera, rings(state.offset), state.lift, solved)
    return Frame(
        [plane(bowl.VIEW, traces, titles=None), _flat_view(state.offset, state.lift)],
        sentence,
        [Formula(formula) for formula in formulas],
        achieved={
            "edge-on": solved is not None
            and bool(abs(solved.w @ camera.towards_viewer) < _EDGE_ON * solved.norm),
            "overhead": solved is not None and state.tilt >= 87,
            "collide": separating_plane(state.offset, 1) is None,
        },
    )


LIFT = Demo(
    "lift",
    "Lift the rings on to a bowl",
    Lifted,
    draw_lift,
    orbit=("turn", "tilt"),
    opens_with=["lift", "Figure"],
)

"""The pencil method, which starts from the nearest pair of points: in the plane and in space."""

import math
from typing import Annotated

import numpy as np

from pages.ui.demo import SIX, Demo, Frame, Points, Slider, State, View
from pages.ui.figures import lines, marks, space, svm, vectors
from pages.ui.figures.axes import plane
from pages.ui.figures.colours import ACCENT, GOOD
from svm_core import fit
from svm_core.arrays import Floats
from svm_core.text import numerals
from svm_core.theory.geometry import Hyperplane

NAMES = "PQRS"
IN_THE_PLANE = Points.by_class([(2, 3), (3, 3)], [(1, 1), (2, 0)], View(-1, 5, -1, 4.5))
IN_SPACE = np.array([(2.0, 2, 2), (3, 3, 2), (1, 0, 0), (0, 0, 0)])
LABELS = IN_THE_PLANE.y
THREE = Points.by_class([(2, 2)], [(2, 0), (0, 1)], View(-1.5, 4, -1, 3.5))
_NEAREST = [2, 0]  # R and P, in the plane and in space
_SENTENCES = (
    "P and R are the nearest pair from opposite classes.",
    "The boundary is at a right angle to the arrow from R to P.",
    "P is on the gutter f = +1, and R is on the gutter f = −1.",
    "The two equations fix the length of w.",
    "Every functional margin is at least 1.",
)


def _solution(X: Floats, y: Floats) -> Hyperplane:
    return svm.hyperplane_of(fit(X, y, math.inf))


class Solving(State):
    step: Annotated[int, Slider("Step", 1, len(_SENTENCES), 1)] = 1


def draw_steps(state: Solving) -> Frame:
    X, view = IN_THE_PLANE.X, IN_THE_PLANE.view
    line, (start, end) = _solution(X, LABELS), X[_NEAREST]
    picture: list[marks.Trace] = []
    if state.step >= 3:
        picture += map(marks.unkeyed, lines.street(line, view, X))
    picture.append(marks.line([start, end], GOOD, width=3))
    if state.step >= 2:
        picture.append(lines.boundary(line, view, name=None))
        picture += vectors.right_angle(view, (start + end) / 2, line.w, vectors.turned_left(line.w))
        tail = line.step_to_level((3.5, 1))
        picture += vectors.arrow(view, tail, tail + line.w, ACCENT, "w")
    picture += svm.class_markers(X, LABELS)
    name_sides: list[marks.Side] = ["top center", "top center", "bottom center", "middle right"]
    for x, name, side in zip(X, NAMES, name_sides, strict=True):
        picture.append(marks.labels(x, name, side=side, clearance=14))
    if state.step == 5:
        margins = [f"m = {numerals.text(m)}" for m in LABELS * line.score(X)]
        sides: list[marks.Side] = ["middle left", "middle right", "middle left", "middle left"]
        for x, text, side in zip(X, margins, sides, strict=True):
            picture.append(marks.labels(x, text, side=side, clearance=16))
    return Frame([plane(view, picture)], _SENTENCES[state.step - 1])


class Retrying(State):
    step: Annotated[int, Slider("Step", 1, 4, 1)] = 1


def draw_retry(state: Retrying) -> Frame:
    X, y, view = THREE.X, THREE.y, THREE.view
    held = 2 if state.step == 1 else 3
    line = _solution(X[:held], y[:held])
    margins = y * line.score(X)
    picture = lines.street(line, view, X)
    if state.step >= 3:
        tail = line.step_to_level((3, 0.5))
        picture += vectors.arrow(view, tail, tail + line.w, ACCENT, "w")
    if state.step == 4:
        picture += vectors.arrow(view, X[0], line.step_to_level(X[0], -1), GOOD)
    picture += svm.class_markers(X, y)
    for x, label, m in zip(X, y, margins, strict=True):
        side: marks.Side = "top right" if label > 0 else "bottom left"
        picture.append(marks.labels(x, f"m = {numerals.text(m)}", side=side, clearance=12))
    return Frame(
        [plane(view, picture)],
        f"With {held} points on the gutters, the least m is {numerals.text(margins.min())}.",
    )


class Turned(State):
    turn: Annotated[float, Slider("Turn the view", -180, 180, 1, unit="°")] = -20


def draw_space(state: Turned) -> Frame:
    boundary = _solution(IN_SPACE, LABELS)
    gap = marks.line(space.flattened(IN_SPACE[_NEAREST], state.turn), GOOD, width=3)
    return Frame(
        [space.scene(boundary, IN_SPACE, LABELS, NAMES, state.turn, gap)],
        "The boundary is a plane half way between R and P. "
        f"The street is {numerals.decimal(2 / boundary.norm)} wide.",
    )


class Still(State):
    pass


def draw_six(_: Still) -> Frame:
    line = _solution(SIX.X, SIX.y)
    picture = [
        *lines.street(line, SIX.view, SIX.X),
        marks.line(SIX.X[[0, 3]], GOOD, width=3),
        *svm.class_markers(SIX.X, SIX.y),
        marks.labels(SIX.X, list("123456"), side="top right", clearance=10),
    ]
    width = numerals.decimal(2 / line.norm)
    return Frame([plane(SIX.view, picture)], f"The street between points 1 and 4 is {width} wide.")


DEMOS = [
    Demo("nearest-pair-steps", "Solving a hard margin by hand", Solving, draw_steps),
    Demo("third-point-steps", "When two points are not enough", Retrying, draw_retry),
    Demo("margin-in-space", "A hard margin in three dimensions", Turned, draw_space),
    Demo("six-by-hand", "The street of the six points", Still, draw_six),
]

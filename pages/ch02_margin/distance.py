"""The distance from a point to the boundary, built up as a projection onto w."""

from typing import Annotated

import numpy as np

from pages.ui.demo import Demo, Formula, Frame, Handle, Position, Slider, State, View
from pages.ui.figures import lines, marks, vectors
from pages.ui.figures.axes import plane
from pages.ui.figures.colours import ACCENT, GOOD, INK, MUTED, faded
from pages.ui.figures.marks import Trace
from svm_core.arrays import Floats
from svm_core.text import numerals
from svm_core.text.sums import signed_sum
from svm_core.text.working import work_out
from svm_core.theory.geometry import Hyperplane

VIEW = View(-1.5, 8, -2, 6)
LINE = Hyperplane(np.array([3.0, 4.0]), -10)
P = np.array([2.0, 1.0])
_SENTENCES = (
    "The shortest way from x to the boundary meets it at a right angle. Its length is d.",
    "An arrow runs from a point p on the boundary to x.",
    "The arrow w starts at p, at a right angle to the boundary.",
    "The projection of x − p onto w is as long as d.",
    "The dot product with x − p splits into w · x and w · p.",
    "The point p has gone from the formula: d is the score of x divided by the length of w.",
)


class Measuring(State):
    step: Annotated[int, Slider("Step", 1, len(_SENTENCES), 1)] = 1
    x: Annotated[Position, Handle("The point x", View(-0.5, 6.5, -1, 4), snap=0.5)] = (6, 3)


def _outer_sides(x: Floats) -> tuple[marks.Side, marks.Side]:
    """Where d and the projection are named, so that both names are outside their rectangle."""
    if vectors.turned_left(LINE.w) @ (x - P) > 0:
        return "top left", "bottom right"
    return "bottom right", "top left"


def _shortest_way(x: Floats, name: str) -> list[Trace]:
    foot = LINE.step_to_level(x)
    return [
        *vectors.right_angle(VIEW, foot, x - foot, vectors.turned_left(-LINE.w)),
        marks.line([foot, x], GOOD, width=4),
        marks.labels((foot + x) / 2, name, GOOD, side=_outer_sides(x)[0], size=15),
    ]


def _projection(x: Floats) -> list[Trace]:
    end = P + x - LINE.step_to_level(x)
    return [
        marks.area([P, end, x, LINE.step_to_level(x)], faded(GOOD, 9)),
        marks.line([x, end], MUTED, dash="dot"),
        *vectors.right_angle(VIEW, end, P - end, x - end),
        marks.line([P, end], GOOD, width=5),
        marks.labels((P + end) / 2, "projection", GOOD, side=_outer_sides(x)[1]),
    ]


def _picture(step: int, x: Floats) -> list[Trace]:
    distance = numerals.equals_text(float(LINE.signed_distance(x)))
    traces = [
        *lines.sides(LINE, VIEW),
        lines.boundary(LINE, VIEW, name=None),
        marks.labels((-1.1, 3.3), "f = 0", side="top right"),
        *_shortest_way(x, f"d {distance}" if step == len(_SENTENCES) else "d"),
    ]
    if step >= 3:
        traces += vectors.arrow(VIEW, P, P + LINE.w, ACCENT, "w")
    if step in (4, 5):
        traces += _projection(x)
    if 2 <= step <= 5:
        traces += [*vectors.arrow(VIEW, P, x, INK), *vectors.dot(P, "p", "bottom left")]
        traces.append(marks.labels((P + x) / 2, "x − p", side="top center", clearance=10))
    return traces + vectors.dot(x, "x", marks.side_towards(x - P))


def _over_norm(terms: list[float], distance: float) -> str:
    """d as the sum of these terms, divided by the length of w."""
    worked = work_out(
        [*terms, LINE.norm], lambda v: v[:-1].sum() / v[-1], distance, fractions=False
    )
    *top, bottom = (operand.tex for operand in worked.operands)
    return "d " + worked.tex(rf"\frac{{{signed_sum(top)}}}{{{bottom}}}")


def _numbers_so_far(step: int, x: Floats) -> str:
    w, distance = LINE.w, float(LINE.signed_distance(x))
    match step:
        case 1:
            return rf"x {numerals.equals_vector(x)}, \quad d = {{?}}"
        case 2:
            return rf"p {numerals.equals_vector(P)}, \quad x - p {numerals.equals_vector(x - P)}"
        case 3:
            norm = numerals.equals(LINE.norm)
            return rf"w {numerals.equals_vector(w)}, \quad \lVert w \rVert {norm}"
        case 4:
            return _over_norm([float(w @ (x - P))], distance)
        case 5:
            return _over_norm([float(w @ x), float(-w @ P)], distance)
    return _over_norm([float(LINE.score(x))], distance)


def draw(state: Measuring) -> Frame:
    x = np.array(state.x)
    return Frame(
        [plane(VIEW, _picture(state.step, x))],
        _SENTENCES[state.step - 1],
        [Formula(_numbers_so_far(state.step, x))],
    )


DEMO = Demo("distance-steps", "From a projection to the distance formula", Measuring, draw)

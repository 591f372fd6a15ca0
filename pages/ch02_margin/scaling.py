"""Rescaling w and b changes every functional margin, and no geometric one."""

from typing import Annotated

from pages.ch02_margin import six
from pages.ch02_margin.distance import LINE
from pages.ui.demo import SIX, Demo, Formula, Frame, Points, Slider, State, ValueTable, View
from pages.ui.figures import lines, marks, svm
from pages.ui.figures.axes import plane
from pages.ui.figures.colours import GOOD
from svm_core.text import numerals
from svm_core.theory.geometry import Hyperplane

THREE = Points.of([(6, 3), (0, 0), (1, 3)], [1, -1, -1], View(-2.5, 8, -1.5, 4.5))


def _parameters(line: Hyperplane) -> Formula:
    w, b = numerals.vector_decimal(line.w), numerals.decimal_tex(line.b)
    norm = numerals.decimal_tex(line.norm)
    return Formula(rf"w = {w}, \quad b = {b}, \quad \lVert w \rVert = {norm}")


class Rescaled(State):
    c: Annotated[float, Slider("Multiply w and b by", 0.1, 3, 0.1)] = 1


def draw_both_margins(state: Rescaled) -> Frame:
    line, view = Hyperplane(state.c * LINE.w, state.c * LINE.b), THREE.view
    scores, feet = line.score(THREE.X), line.step_to_level(THREE.X)
    functional = THREE.y * scores
    geometric = functional / line.norm
    picture = [
        *lines.sides(line, view),
        lines.boundary(line, view, name=None),
        marks.segments(THREE.X, feet, GOOD, width=3),
        marks.labels(
            (THREE.X + feet) / 2, list(map(numerals.decimal, geometric)), GOOD, side="bottom right"
        ),
        *svm.class_markers(THREE.X, THREE.y),
        marks.labels(THREE.X, list("ABC"), side="top left", clearance=10, size=15),
    ]
    rows = [
        [name, numerals.signed_decimal(label), *map(numerals.decimal, values)]
        for name, label, *values in zip("ABC", THREE.y, scores, functional, geometric, strict=True)
    ]
    return Frame(
        [plane(view, picture)],
        f"The functional margin of A is {numerals.decimal(functional[0])}. Its geometric margin "
        f"is {numerals.decimal(geometric[0])} at every scale.",
        [_parameters(line), ValueTable(("Point", "y", "f(x)", "Functional", "Geometric"), rows)],
    )


class Scaled(State):
    c: Annotated[float, Slider("Scale c", 0.5, 4, 0.1)] = 3


def draw_canonical(state: Scaled) -> Frame:
    line = six.best_line_times(state.c)
    margins = SIX.y * line.score(SIX.X)
    least = numerals.decimal_apart(margins.min(), 1)
    if state.c == 1:
        verdict = "the lines f = ±1 touch the nearest points. This is the canonical scaling"
    else:
        verdict = (
            f"the lines f = ±1 {'stop short of' if state.c > 1 else 'pass'} the nearest points"
        )
    points = six.labelled_points(f"m = {numerals.decimal_apart(m, 1)}" for m in margins)
    return Frame(
        [plane(SIX.view, lines.street(line, SIX.view, SIX.X) + points)],
        f"The least functional margin is {least}, so {verdict}.",
        [_parameters(line)],
    )


DEMOS = [
    Demo("two-margins", "Functional and geometric margin", Rescaled, draw_both_margins),
    Demo("canonical-scale", "Finding the canonical scaling", Scaled, draw_canonical),
]

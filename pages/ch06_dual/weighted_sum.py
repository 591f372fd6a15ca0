"""Multipliers on their points, w as a weighted sum of the points, and why no other w is better."""

import math
from typing import Annotated

import numpy as np

from pages.ch06_dual.by_hand import THREE, tip_to_tail
from pages.ui.demo import Demo, Frame, Handle, Numbers, Points, Position, Slider, State, View, solve
from pages.ui.figures import lines, marks, svm
from pages.ui.figures.axes import plane
from pages.ui.figures.colours import ACCENT, GOOD, MUTED
from pages.ui.figures.multipliers import alpha_labels
from svm_core import Model, fit
from svm_core.text import numerals

_WIDE = View(-1.5, 5, -1, 3.75)
_BEST = fit(THREE.X, THREE.y, math.inf)
ON_ONE_AXIS = Points.by_class([(2, 0)], [(-1, 0)], View(-2, 3.5, -1, 2))


class FourthPoint(State):
    # Kept above the −1 points, so that a hard margin always exists.
    fourth: Annotated[Position, Handle("Point 4", View(0, 4.5, 1.5, 3.25))] = (3.5, 2.75)


class Adding(State):
    step: Annotated[int, Slider("Step", 1, 4, 1)] = 1


class Tilting(State):
    w_2: Annotated[float, Slider("Upward part of w", 0, 1.5, 0.05)] = 1


def draw_multipliers(state: FourthPoint) -> Frame:
    points = Points(rows=(*THREE.rows, (*state.fourth, 1)), view=_WIDE)
    model = solve(points)
    if not isinstance(model, Model):
        return Frame([plane(_WIDE, svm.data_points(points))], model.sentence)
    picture = [*svm.solution(points, model), alpha_labels(points.X, model.alpha)]
    m, alpha = numerals.text(model.margins[3], 1), numerals.multiplier_text(model.alpha[3])
    return Frame(
        [plane(_WIDE, picture)],
        f"Point 4 has the functional margin {m} and the multiplier {alpha}.",
        [Numbers({"Functional margin m₄": m, "Multiplier α₄": alpha})],
    )


def draw_sum(state: Adding) -> Frame:
    terms = ((_BEST.alpha * THREE.y)[:, None] * THREE.X)[: state.step]
    finished = state.step > len(THREE)
    taken = np.vstack([THREE.X, _BEST.w / 2, terms[0] / 2])  # the points and the arrows' labels
    street = lines.street(svm.hyperplane_of(_BEST), THREE.view, taken) if finished else []
    picture = [*street, *svm.data_points(THREE), *tip_to_tail(terms, with_sum=finished)]
    total = numerals.vector_text(terms.sum(axis=0))
    return Frame(
        [plane(THREE.view, picture)],
        f"The sum is w = {total}." if finished else f"The sum so far is {total}.",
    )


def draw_representer(state: Tilting) -> Frame:
    w, view = np.array([1, state.w_2]), ON_ONE_AXIS.view
    picture = [
        marks.line([(1, 0), (1, state.w_2)], MUTED, dash="dot"),
        *marks.arrow((0, 0), (1, 0), GOOD, head=0.15),
        *marks.arrow((0, 0), w, ACCENT, head=0.15),
        marks.labels((0.5, 0), "part along the points", GOOD, side="bottom center", clearance=14),
        marks.labels(w, "w", ACCENT, side="top right", size=16),
        *svm.data_points(ON_ONE_AXIS),
    ]
    first, second = map(numerals.decimal, ON_ONE_AXIS.X @ w)
    length = numerals.decimal(math.hypot(*w))
    return Frame(
        [plane(view, picture)],
        f"The dot products are still {first} and {second}, and w has length {length}.",
        [Numbers({"w · point 1": first, "w · point 2": second, "‖w‖": length})],
    )


WEIGHTED_SUM = [
    Demo("multipliers-on-points", "One multiplier for each point", FourthPoint, draw_multipliers),
    Demo("sum-of-points", "w as a weighted sum of the points", Adding, draw_sum),
    Demo("representer", "A part of w that no point sees", Tilting, draw_representer),
]

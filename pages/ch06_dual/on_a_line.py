"""The pencil method on four points of a line: guess, solve and check."""

import math
from typing import Annotated

from pages.ui.demo import Demo, Frame, Points, Slider, State, View
from pages.ui.figures import marks, svm
from pages.ui.figures.axes import plane
from pages.ui.figures.colours import ACCENT, INK, MUTED, faded
from svm_core import fit
from svm_core.text import numerals

FOUR = Points.of([(1, 0), (2, 0), (5, 0), (7, 0)], [-1, -1, 1, 1], View(-0.25, 8, -2.75, 3.5))
_BEST = fit(FOUR.X, FOUR.y, math.inf)


class Solving(State):
    step: Annotated[int, Slider("Step", 1, 5, 1)] = 1


def draw_on_a_line(state: Solving) -> Frame:
    left, right, bottom, top = FOUR.view
    (w, _), b, xs = _BEST.w, _BEST.b, FOUR.X[:, 0]
    low, high = xs[_BEST.support]
    alphas = [f"α = {numerals.text(alpha)}" for alpha in _BEST.alpha[_BEST.support]]
    scores = w * xs + b
    heights = list(zip(xs, scores, strict=True))
    steps = [
        (svm.rings(FOUR.X, _BEST.support), "We guess that points 2 and 3 are the support vectors."),
        (
            [marks.labels([(low, 1.15), (high, -0.8)], alphas, side="middle center")],
            f"The classes balance, and the dual is highest at {alphas[0]}.",
        ),
        (
            [marks.curve([left, right], [w * left + b, w * right + b], ACCENT, width=2.5)],
            f"The score has the slope w = {numerals.text(w)}, and b = {numerals.text(b)}.",
        ),
        (
            [
                marks.segments(FOUR.X, heights, MUTED, width=1, dash="dot"),
                marks.markers(heights, ACCENT, size=8),
                marks.labels(heights, [*map(numerals.text, scores)], ACCENT, side="top left"),
            ],
            "Every point has a functional margin of at least 1.",
        ),
        (
            [
                marks.area([(low, bottom), (high, bottom), (high, top), (low, top)], faded(INK, 8)),
                marks.line([(-b / w, bottom), (-b / w, top)], INK, width=2.5),
            ],
            f"The street has the width {numerals.text(_BEST.margin_width)}.",
        ),
    ][: state.step]
    traces = [trace for added, _ in steps for trace in added]
    figure = plane(FOUR.view, [*traces, *svm.data_points(FOUR)], ("x", "score f(x)"))
    return Frame([figure], steps[-1][1])


ON_A_LINE = Demo("dual-on-a-line", "Four points on a line", Solving, draw_on_a_line)

"""The small figures: where a pair of multipliers may move, and how its best move is clipped."""

from typing import Annotated

import numpy as np

from pages.ui.demo import Demo, Frame, Numbers, Slider, State, View
from pages.ui.demo.frame import Figure
from pages.ui.figures import marks
from pages.ui.figures.axes import Axis, chart, plane
from pages.ui.figures.colours import ACCENT, GOOD, INK, MUTED, faded
from svm_core.text import numerals
from svm_core.theory.textbook_smo import PairStep, limits
from svm_core.theory.weak_duality import Multipliers

# Chapter 6's three points, after a first step on points 1 and 2.
X, Y = np.array([(2.0, 2), (2, 0), (0, 1)]), np.array([1.0, -1, -1])
_AFTER_ONE_STEP = np.array([0.5, 0.5, 0])
_BOX_VIEW = View(-0.25, 1.25, -0.15, 1.25)
_ALPHA_J, _DUAL = Axis("α₃", -0.1, 0.55), Axis("dual value", 0.4, 0.65)


class Pair(State):
    alpha_i: Annotated[float, Slider("αᵢ", 0, 1, 0.05)] = 0.7
    alpha_j: Annotated[float, Slider("αⱼ", 0, 1, 0.05)] = 0.5


class Clipping(State):
    C: Annotated[float, Slider("C", 0.55, 1, 0.01)] = 0.6


def _track(state: Pair, title: str, *, same_label: bool) -> tuple[Figure, str]:
    heights = np.array(limits(state.alpha_i, state.alpha_j, 1, same_label=same_label))
    slope = -1 if same_label else 1
    ends = np.column_stack([state.alpha_i + slope * (heights - state.alpha_j), heights])
    traces = [
        marks.area([(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)], faded(INK, 6), edge=MUTED),
        marks.segments(ends, [(1.05, height) for height in heights], MUTED, width=1, dash="dot"),
        marks.labels([(1.05, height) for height in heights], ["L", "H"], side="middle right"),
        marks.line(ends, ACCENT, width=3),
        marks.markers((state.alpha_i, state.alpha_j), ACCENT, size=12),
        marks.labels((0.5, 1), title, MUTED),
    ]
    low, high = map(numerals.decimal, heights)
    return plane(_BOX_VIEW, traces, ("αᵢ", "αⱼ")), f"L = {low}, H = {high}"


def draw_pair(state: Pair) -> Frame:
    rising, different = _track(state, "different labels", same_label=False)
    falling, same = _track(state, "same label", same_label=True)
    return Frame(
        [rising, falling],
        f"With different labels, {different}. With the same label, {same}.",
        [Numbers({"Different labels": different, "Same label": same})],
    )


def _dual_at(alpha_3: float) -> float:
    return Multipliers(X, Y, _AFTER_ONE_STEP + alpha_3 * np.array([1, 0, 1])).dual_value


def draw_clipping(state: Clipping) -> Frame:
    step = PairStep(X, Y, state.C, _AFTER_ONE_STEP, b=-1, i=0, j=2)
    (low, high), new = step.limits, step.alpha_after[2]
    bottom, top, alphas = _DUAL.low, _DUAL.high, np.linspace(_ALPHA_J.low, _ALPHA_J.high, 53)
    peak, taken = (step.peak, _dual_at(step.peak)), (new, _dual_at(new))
    traces = [
        marks.area([(low, bottom), (high, bottom), (high, top), (low, top)], faded(INK, 8)),
        marks.labels([(low, bottom), (high, bottom)], ["L", "H"]),
        marks.curve(alphas, [*map(_dual_at, alphas)], GOOD, width=3),
        marks.markers(peak, GOOD, symbol="diamond", size=14),
        marks.labels(peak, "peak", GOOD, clearance=14),
        marks.markers(taken, ACCENT, size=11),
        marks.labels(taken, "new α₃", ACCENT, side="bottom right", clearance=12),
    ]
    values = {"Peak": step.peak, "H": high, "New α₃": new}
    clipped = round(step.peak - high, 9) > 0
    return Frame(
        [chart(traces, _ALPHA_J, _DUAL)],
        "The peak is above H, so the step is clipped." if clipped else "The step reaches the peak.",
        [Numbers({label: numerals.decimal(value) for label, value in values.items()})],
    )


FIGURES = [
    Demo("pair-in-its-box", "Where two multipliers may move", Pair, draw_pair),
    Demo("clipped-peak", "The best move, clipped to the box", Clipping, draw_clipping),
]

"""The smallest SVM, −1 at 1 and +1 at 3: its Lagrangian in w and in b, and its dual in a box."""

from typing import Annotated

import numpy as np

from pages.ui.demo import Demo, Frame, Numbers, Slider, State, View
from pages.ui.figures import marks
from pages.ui.figures.axes import Axis, chart, plane
from pages.ui.figures.colours import ACCENT, GOOD, INK, MUTED, faded
from svm_core.arrays import Floats
from svm_core.text import numerals

X, Y = np.array([1.0, 3.0]), np.array([-1.0, 1.0])
_IN_W, _IN_B = View(-3, 5, -3.5, 3), View(-4, 4, -3.5, 3)
_ALPHA, _DUAL = Axis("α", -0.03, 1.03), Axis("dual value", 0, 0.65)
_PEAK = 0.5


class Slices(State):
    alpha_1: Annotated[float, Slider("α₁", 0, 0.8, 0.05)] = 0.2
    alpha_2: Annotated[float, Slider("α₂", 0, 0.8, 0.05)] = 0.5


class Boxed(State):
    C: Annotated[float, Slider("C", 0.05, 1, 0.05)] = 0.25


def lagrangian(w: Floats | float, b: Floats | float, alpha: Floats) -> Floats:
    margins = Y * (np.reshape(w, (-1, 1)) * X + np.reshape(b, (-1, 1)))
    return np.asarray(np.square(w) / 2 - (margins - 1) @ alpha)


def draw_slices(state: Slices) -> Frame:
    alpha = np.array([state.alpha_1, state.alpha_2])
    w, slope = float(alpha * Y @ X), -float(alpha @ Y)
    ws, bs = np.linspace(*_IN_W[:2], 61), np.array(_IN_B[:2])
    lowest = w, lagrangian(w, 0, alpha)[0]
    verdict, colour = ("no minimum", ACCENT) if slope else ("flat: a minimum exists", GOOD)
    in_w = [
        marks.curve(ws, lagrangian(ws, 0, alpha), INK, width=3),
        marks.markers(lowest, GOOD, size=12),
        marks.labels(lowest, "minimum", GOOD, side="bottom center", clearance=12),
    ]
    in_b = [
        marks.curve(bs, lagrangian(w, bs, alpha), colour, width=3),
        marks.labels((0, _IN_B.top), verdict, colour, side="bottom center"),
    ]
    return Frame(
        [plane(_IN_W, in_w, ("w", "L")), plane(_IN_B, in_b, ("b", "L"))],
        f"L is lowest at w = {numerals.decimal(w)}. In b it is a straight line, {verdict}.",
        [Numbers({"L is lowest at w": numerals.decimal(w), "Slope in b": numerals.decimal(slope)})],
    )


def _dual_values(alphas: Floats) -> Floats:
    return 2 * alphas - 2 * alphas**2


def draw_box(state: Boxed) -> Frame:
    C, top = state.C, _DUAL.high
    everywhere, allowed = np.linspace(0, 1, 51), np.linspace(0, C, 51)
    alpha = np.array([min(C, _PEAK)])
    best = np.column_stack([alpha, _dual_values(alpha)])
    traces = [
        marks.area([(0, 0), (C, 0), (C, top), (0, top)], faded(INK, 8)),
        marks.line([(C, 0), (C, top)], MUTED, width=1.5, dash="dash"),
        marks.labels((C, top), "C", MUTED, side="bottom left"),
        marks.curve(everywhere, _dual_values(everywhere), faded(GOOD, 55), dash="dot"),
        marks.curve(allowed, _dual_values(allowed), GOOD, width=3),
        marks.markers(best, ACCENT, size=12),
        marks.labels(best, "best α", ACCENT, side="bottom right", clearance=12),
    ]
    place = "at the limit C" if C < _PEAK else "at the top of the curve"
    values = {"Best α": alpha[0], "w = 2α": 2 * alpha[0], "Slack of each point": 1 - 2 * alpha[0]}
    return Frame(
        [chart(traces, _ALPHA, _DUAL)],
        f"The best α is {numerals.decimal(alpha[0])}, {place}.",
        [Numbers({label: numerals.decimal(value) for label, value in values.items()})],
    )


SLICES = Demo("lagrangian-slices", "The Lagrangian in w and in b", Slices, draw_slices)
BOX = Demo("dual-in-a-box", "C is an upper limit on α", Boxed, draw_box)

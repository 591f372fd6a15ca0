"""φ(x) and φ(z) as arrows. Two vectors lie in one plane, however many features they have."""

import math
from typing import Annotated

import numpy as np

from pages.ui.demo import Demo, Frame, Numbers, Position, Slider, State, View
from pages.ui.figures import marks
from pages.ui.figures.axes import plane
from pages.ui.figures.colours import ACCENT, GOOD, INK, MUTED
from pages.ui.figures.marks import Side, Trace
from svm_core import RBF
from svm_core.text import numerals

_DISTANCE_VIEW = View(-0.7, 1.9, -0.2, 1.25)
_TEST_VIEW = View(-2, 2.6, -0.45, 1.55)
_HALF_TURN = np.linspace(0, np.pi, 41)
_SQUARED_X, _SQUARED_Z = 4, 1  # k(x, x) and k(z, z) in the 2 by 2 test


def _arrow(name: str, tip: Position, colour: str, side: Side) -> list[Trace]:
    return [*marks.arrow((0, 0), tip, colour, head=0.1), marks.labels(tip, name, colour, side=side)]


class Apart(State):
    apart: Annotated[float, Slider("Distance from x to z", 0, 3, 0.1)] = 1.0


def draw_distance(state: Apart) -> Frame:
    k = RBF(1)([0], [state.apart]).item()
    tip, distance = (k, math.sqrt(1 - k**2)), numerals.decimal(math.sqrt(2 - 2 * k))
    middle = ((1 + k) / 2, tip[1] / 2)
    traces = [
        marks.line([(1, 0), tip], INK, width=2.5),
        marks.labels(middle, "distance", side="top right", clearance=4),
        *_arrow("φ(x)", (1, 0), ACCENT, "bottom center"),
        *_arrow("φ(z)", tip, GOOD, "top left"),
    ]
    return Frame(
        [plane(_DISTANCE_VIEW, traces, titles=None)],
        f"Both arrows have length 1, and their tips are {distance} apart.",
        [Numbers({"k(x, z)": numerals.decimal(k), "Distance in feature space": distance})],
    )


class OffDiagonal(State):
    k: Annotated[float, Slider("k(x, z)", -3, 3, 0.25)] = 1.0


def draw_test(state: OffDiagonal) -> Frame:
    length = math.sqrt(_SQUARED_X)
    along, determinant = state.k / length, _SQUARED_X * _SQUARED_Z - state.k**2
    traces = [
        marks.curve(np.cos(_HALF_TURN), np.sin(_HALF_TURN), MUTED, width=1.5, dash="dot"),
        marks.labels((-1, 0), "length 1", MUTED, side="bottom center"),
        marks.line([(along, 0), (along, 1.25)], MUTED, width=1.5, dash="dash"),
        marks.labels((along, 1.25), f"dot product {numerals.as_given(state.k)}", MUTED, size=13),
        *_arrow("φ(x)", (length, 0), ACCENT, "bottom center"),
    ]
    if possible := determinant >= 0:
        tip = (along, math.sqrt(determinant) / length)
        traces += _arrow("φ(z)", tip, GOOD, "top right" if along >= 0 else "top left")
    facts = {
        "k(x, x) k(z, z)": str(_SQUARED_X * _SQUARED_Z),
        "k(x, z)²": numerals.decimal(state.k**2, 4),
        "Does φ(z) exist?": "yes" if possible else "no",
    }
    return Frame(
        [plane(_TEST_VIEW, traces, titles=None)],
        f"{'An' if possible else 'No'} arrow of length 1 has this dot product with φ(x).",
        [Numbers(facts)],
    )


DISTANCE = Demo("feature-distance", "Distance in feature space", Apart, draw_distance)
TWO_BY_TWO = Demo("two-by-two", "Can these be dot products?", OffDiagonal, draw_test)

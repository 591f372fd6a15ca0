"""φ(x) and φ(z) as arrows. Two vectors lie in one plane, however many features they have."""

import math
from typing import Annotated

import numpy as np

from pages.ui.demo import Demo, Frame, Numbers, Position, Slider, State, View
from pages.ui.figures import marks
from pages.ui.figures.axes import plane
from pages.ui.figures.colours import ACCENT, GOOD, INK, MUTED
from pages.ui.figures.marks import Side, Trace
from svm_core import Polynomial
from svm_core.text import numerals

_DISTANCE_VIEW = View(-3, 5, -0.7, 5.6)
_X = -1  # the point P of the worked example
_TEST_VIEW = View(-2, 2.6, -0.45, 1.55)
_HALF_TURN = np.linspace(0, np.pi, 41)
_SQUARED_X, _SQUARED_Z = 4, 1  # k(x, x) and k(z, z) in the 2 by 2 test


def _arrow(name: str, tip: Position, colour: str, side: Side, head: float = 0.1) -> list[Trace]:
    return [
        *marks.arrow((0, 0), tip, colour, head=head),
        marks.labels(tip, name, colour, side=side),
    ]


class Apart(State):
    apart: Annotated[float, Slider("Input distance", 0, 3, 0.1)] = 3.0


def draw_distance(state: Apart) -> Frame:
    pair = np.array([[_X], [_X + state.apart]])
    (xx, xz), (_, zz) = Polynomial(2)(pair, pair).tolist()
    length = math.sqrt(xx)
    along = xz / length
    tip = (along, math.sqrt(max(zz - along**2, 0)))
    distance = numerals.decimal(math.dist((length, 0), tip))
    middle = ((length + along) / 2, tip[1] / 2)
    traces = [
        marks.line([(length, 0), tip], INK, width=2.5),
        marks.labels(middle, "distance", side="top right", clearance=4),
        *_arrow("φ(x)", (length, 0), ACCENT, "bottom center", head=0.3),
        *_arrow("φ(z)", tip, GOOD, "top left", head=0.3),
    ]
    values = {"k(x, x)": xx, "k(x, z)": xz, "k(z, z)": zz}
    facts = {name: numerals.decimal(value) for name, value in values.items()}
    return Frame(
        [plane(_DISTANCE_VIEW, traces, titles=None)],
        f"The tips of the two arrows are {distance} apart.",
        [Numbers(facts | {"Tip to tip": distance})],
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

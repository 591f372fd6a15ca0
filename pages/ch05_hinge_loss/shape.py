"""The hinge's shape: where it comes from, the lines that touch its kink, and a loss to contrast."""

from typing import Annotated

import numpy as np

from pages.ui.demo import Demo, Frame, Numbers, Slider, State, View
from pages.ui.figures import lines, marks
from pages.ui.figures.axes import plane
from pages.ui.figures.colours import ACCENT, GOOD, INK, MUTED, faded
from pages.ui.figures.marks import Trace
from svm_core import hinge_loss
from svm_core.text import numerals
from svm_core.theory.geometry import Hyperplane
from svm_core.theory.objective import hinge_subgradients

_VIEW = View(-2, 3.5, -1, 3)
_CORNERS = [_VIEW.left, 1, _VIEW.right]
_TITLES = ("functional margin m", "loss")
# In the plane of (m, ξ), each constraint holds where its score is not negative.
_NOT_NEGATIVE = Hyperplane(np.array([0.0, 1.0]), 0)
_MAKES_UP_THE_MARGIN = Hyperplane(np.array([1.0, 1.0]), -1)


class Eliminating(State):
    step: Annotated[int, Slider("Step", 1, 5, 1)] = 1
    m: Annotated[float, Slider("Functional margin m", -1.5, 3, 0.25)] = -0.5


class Touching(State):
    slope: Annotated[float, Slider("Slope of the line", -2, 1, 0.1)] = 0.5


class Still(State):
    pass


def _hinge(width: float = 3) -> Trace:
    return marks.curve(_CORNERS, hinge_loss(_CORNERS), INK, width=width)


def _allowed_by(constraint: Hyperplane) -> Trace:
    return marks.area(lines.band(constraint, _VIEW, 0, np.inf), faded(GOOD, 20))


def _edge_of(constraint: Hyperplane) -> Trace:
    return marks.line(lines.level_line(constraint, _VIEW), GOOD, dash="dash")


def draw_elimination(state: Eliminating) -> Frame:
    m, least = state.m, float(hinge_loss(state.m))
    flat = [_edge_of(_NOT_NEGATIVE), marks.labels((-1.2, 0), "ξ = 0", side="bottom center")]
    sloping = [
        _edge_of(_MAKES_UP_THE_MARGIN),
        marks.labels((1.6, -0.6), "ξ = 1 − m", side="middle right", clearance=14),
    ]
    outline = [*zip(_CORNERS, hinge_loss(_CORNERS), strict=True), (_VIEW.right, _VIEW.top)]
    both = [marks.area(outline, faded(GOOD, 20)), *flat, *sloping]
    allowed = marks.labels((2, 2), "allowed", side="middle center")
    column = marks.line([(m, least), (m, _VIEW.top)], ACCENT, width=3)
    lowest = [
        marks.markers((m, least), ACCENT, size=13),
        marks.labels((m, least), f"ξ = {numerals.decimal(least)}", ACCENT, side="top right"),
    ]
    picture, sentence = [
        ([_allowed_by(_NOT_NEGATIVE), *flat, allowed], "The slack may not be below 0."),
        ([_allowed_by(_MAKES_UP_THE_MARGIN), *sloping, allowed], "Nor may it be below 1 − m."),
        ([*both, allowed, column], "The slack must be on or above both lines."),
        ([*both, allowed, column, *lowest], f"The least slack is {numerals.decimal(least)}."),
        ([*both, _hinge(4), *lowest], "The least slack for every m is the hinge loss."),
    ][state.step - 1]
    marker = marks.line([(m, _VIEW.bottom), (m, _VIEW.top)], faded(ACCENT, 60), width=1, dash="dot")
    return Frame([plane(_VIEW, [*picture, marker], (_TITLES[0], "slack ξ"))], sentence)


def draw_touching(state: Touching) -> Frame:
    line = Hyperplane(np.array([-state.slope, 1.0]), state.slope)  # through the kink, (1, 0)
    least, greatest = hinge_subgradients(1)
    stays_below = least <= state.slope <= greatest
    picture = [
        _hinge(),
        marks.line(lines.level_line(line, _VIEW), GOOD if stays_below else ACCENT, width=2.5),
        marks.markers((1, 0), INK),
        marks.labels((1, 0), "kink", clearance=20),
    ]
    verdict = "never goes above" if stays_below else "goes above"
    return Frame(
        [plane(_VIEW, picture, _TITLES)],
        f"The line with slope {numerals.decimal(state.slope)} {verdict} the hinge.",
        [Numbers({"Is this slope a subgradient?": "yes" if stays_below else "no"})],
    )


def draw_squared(_: Still) -> Frame:
    margins = np.linspace(-0.7, 2.7, 69)
    picture = [
        _hinge(),
        marks.curve(margins, (1 - margins) ** 2, GOOD, width=2.5, dash="dash"),
        marks.labels((2.5, 2.25), "squared loss", GOOD, side="middle left", clearance=12),
        marks.labels((2.5, 0), "hinge loss", INK, side="bottom center"),
        marks.labels((1, 0), "gutter", MUTED, side="bottom center"),
    ]
    return Frame(
        [plane(_VIEW, picture, _TITLES)],
        "Beyond the gutter the hinge loss stays at 0, but the squared loss rises again.",
    )


SHAPE = [
    Demo(
        "constraints-to-hinge", "From two constraints to the hinge", Eliminating, draw_elimination
    ),
    Demo("hinge-and-squared", "The hinge loss and the squared loss", Still, draw_squared),
    Demo("touching-the-kink", "Lines through the kink", Touching, draw_touching),
]

"""One point to drag: what it does to a hard margin, and its slack in a street that stays put."""

from typing import Annotated

import numpy as np

from pages.ui.demo import (
    SIX,
    Choice,
    Demo,
    Frame,
    Handle,
    Numbers,
    Points,
    Position,
    State,
    Unsolved,
    View,
    solve,
)
from pages.ui.figures import lines, marks, svm
from pages.ui.figures.axes import plane
from pages.ui.figures.colours import MUTED, faded, of_class
from pages.ui.figures.marks import Trace
from svm_core import hinge_loss
from svm_core.text import numerals
from svm_core.theory.geometry import Hyperplane

_LINE = Hyperplane(np.array([1.0, 0.0]), -1)
_STRIP = View(-1.25, 3.25, 0, 2.6)
_CLASSES = {"positive": "+1", "negative": "−1"}


class SeventhPoint(State):
    seventh: Annotated[Position, Handle("Point 7", View(-0.75, 2.5, 2, 2))] = (1.5, 2)


class PointA(State):
    label: Annotated[str, Choice("Label of A", _CLASSES)] = "positive"
    at: Annotated[Position, Handle("Point A", View(-1, 3, 0.5, 1.25))] = (1.25, 1)


def draw_failure(state: SeventhPoint) -> Frame:
    points = Points(rows=(*SIX.rows, (*state.seventh, 1)), view=SIX.view)
    model = solve(points)
    figure = plane(points.view, svm.solution(points, model, ringed=False))
    if isinstance(model, Unsolved):
        return Frame([figure], model.sentence, [Numbers({"Margin width": "no solution"})])
    width = numerals.decimal(model.margin_width)
    return Frame([figure], f"The street is {width} wide.", [Numbers({"Margin width": width})])


def _ranges(label: int) -> list[Trace]:
    """The three ranges of slack for this class, each named. The correct two are shaded."""
    own_side = Hyperplane(label * _LINE.w, label * _LINE.b)
    # The middle of each range is given as a functional margin.
    names = {1.62: ("ξ = 0", "correct"), 0.5: ("0 < ξ < 1", "correct"), -0.5: ("ξ > 1", "wrong")}
    traces = [
        marks.area(lines.band(own_side, _STRIP, 1, np.inf), faded(of_class(label), 20)),
        marks.area(lines.band(own_side, _STRIP, 0, 1), faded(of_class(label), 9)),
    ]
    for margin, (slack, verdict) in names.items():
        at = [(1 + label * margin, 2.3), (1 + label * margin, 1.95)]
        traces.append(marks.labels(at, [slack, verdict], side="middle center"))
    return traces


def _where(margin: float) -> str:
    if margin >= 1:
        return "on its gutter" if margin == 1 else "beyond its gutter"
    if margin > 0:
        return "inside the street, on the correct side"
    return "on the decision boundary" if margin == 0 else "misclassified"


def draw_ranges(state: PointA) -> Frame:
    label = 1 if state.label == "positive" else -1
    score = float(_LINE.score(state.at))
    margin, colour = label * score, of_class(label)
    slack = float(hinge_loss(margin))
    gutter = lines.level_line(_LINE, _STRIP, label)
    end = _LINE.step_to_level(state.at, label) if slack else state.at
    picture = [
        *_ranges(label),
        marks.line(lines.level_line(_LINE, _STRIP, -label), faded(MUTED, 40), width=1, dash="dash"),
        marks.line(gutter, colour, dash="dash", name="A's own gutter"),
        lines.boundary(_LINE, _STRIP),
        marks.segments(state.at, end, colour, width=4, name="slack"),
        marks.given(marks.markers(state.at, colour, symbol=svm.CLASS_SYMBOLS[label], size=13)),
        marks.given(marks.labels(state.at, "A", clearance=24)),
    ]
    values = {
        "Score f": numerals.decimal_apart(score, -1, 1),
        "m = y f": numerals.decimal_apart(margin, 1),
        "Slack ξ": numerals.decimal_apart(slack, 1),
    }
    return Frame(
        [plane(_STRIP, picture)],
        f"A is {_where(margin)}, and its slack is {values['Slack ξ']}.",
        [Numbers(values)],
    )


HARD_MARGIN_FAILS = Demo(
    "hard-margin-fails", "One point against the hard margin", SeventhPoint, draw_failure
)
SLACK_RANGES = Demo("slack-ranges", "The three ranges of slack", PointA, draw_ranges)

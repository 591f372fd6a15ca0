"""Six points: the words of regression, a tube to drag, and the best tube worked out."""

import math
from typing import Annotated

import numpy as np

from pages.lab7_regression import pictures
from pages.ui.demo import Demo, Formula, Frame, Handle, Numbers, Position, Slider, State, View
from pages.ui.figures import marks
from pages.ui.figures.colours import ACCENT, GOOD, INK
from pages.ui.figures.marks import Trace
from svm_core import fit_regression
from svm_core.arrays import Floats
from svm_core.losses import insensitive_loss
from svm_core.text import numerals
from svm_core.text.sums import combination_tex
from svm_core.text.wording import counted

VIEW = View(-0.5, 10.5, -1, 7)
SIX = pictures.targets([1, 2, 4, 6, 8, 9], [1.5, 1, 3, 2.5, 4.5, 4], VIEW)
X, T = SIX.X.T
BEST = fit_regression(X[:, None], T, C=math.inf, epsilon=1)
_ENDS = pictures.across(VIEW, 2)
_LEFT, _MIDDLE, _RIGHT = 0, 5, 10
_HIGHEST, _WIDEST = 5, 2


def _edge_follows(tube: "Tube") -> "Tube":
    return tube.but(edge=(_MIDDLE, round(float(tube.f(_MIDDLE)) + tube.epsilon, 9)))


def _epsilon_follows(tube: "Tube") -> "Tube":
    height = round(tube.edge[1] - float(tube.f(_MIDDLE)), 9)
    return _edge_follows(tube.but(epsilon=min(max(height, 0), _WIDEST)))


def _end(label: str, x: float) -> Handle:
    return Handle(label, View(x, x, 0, _HIGHEST), axes=pictures.AXES, then=_edge_follows)


_EDGE = Handle(
    "Upper edge",
    View(_MIDDLE, _MIDDLE, 0, _HIGHEST + _WIDEST),
    snap=0.125,  # the middle of the line can be half way between two steps of its ends
    axes=pictures.AXES,
    then=_epsilon_follows,
)


class Tube(State):
    """The grip on the edge and the number epsilon say the same thing, so each follows the other."""

    left: Annotated[Position, _end("Left end", _LEFT)] = (_LEFT, 1.5)
    right: Annotated[Position, _end("Right end", _RIGHT)] = (_RIGHT, 2.75)
    edge: Annotated[Position, _EDGE] = (_MIDDLE, 3.125)
    epsilon: Annotated[float, Slider("ε", 0, _WIDEST, 0.05, then=_edge_follows)] = 1

    @property
    def w(self) -> float:
        return (self.right[1] - self.left[1]) / (_RIGHT - _LEFT)

    def f(self, x: Floats | float) -> Floats:
        return np.asarray(self.left[1] + self.w * (x - _LEFT))


def draw_tube(state: Tube) -> Frame:
    residuals = (T - state.f(X)).round(9)
    slacks = insensitive_loss(residuals, state.epsilon)
    outside = int(np.count_nonzero(slacks))
    traces = [
        *pictures.tube(_ENDS, state.f(_ENDS), state.epsilon),
        *_epsilon_mark(_MIDDLE, float(state.f(_MIDDLE)), state.epsilon),
        pictures.slack_segments(SIX, residuals, state.epsilon, "slack"),
    ]
    w, b = state.w, state.left[1]
    return Frame(
        [pictures.figure(SIX, traces, BEST.residuals)],
        f"The tube leaves out {counted(outside, 'point')}."
        if outside
        else "Every point is inside the tube or on its edge.",
        [
            Numbers(
                {"Slope w": numerals.decimal(w), "Total slack": numerals.decimal(slacks.sum())}
            ),
            Formula(f"f(x) {numerals.relation(w, b)} {combination_tex([w, b], ['x', ''])}"),
        ],
        achieved={
            "inside": not outside and state.epsilon <= 1,
            "flattest": not outside and state.epsilon == 1 and math.isclose(w, BEST.w[0]),
            "level": not outside and w == 0,
        },
    )


def _epsilon_mark(x: float, f: float, epsilon: float) -> list[Trace]:
    return [
        marks.line([(x, f), (x, f + epsilon)], ACCENT, width=1.5),
        marks.labels((x, f + epsilon / 2), "ε", ACCENT, side="middle right", clearance=4),
    ]


class Naming(State):
    step: Annotated[int, Slider("Step", 1, 4, 1)] = 1


def draw_words(state: Naming) -> Frame:
    tube = Tube()
    residuals, ends = T - tube.f(X), tube.f(_ENDS)
    line = [
        marks.curve(_ENDS, ends, ACCENT, width=2.5),
        marks.labels((9.5, float(tube.f(9.5))), "f(x)", ACCENT, side="bottom center"),
    ]
    band = [*pictures.tube(_ENDS, ends, 1), *_epsilon_mark(_MIDDLE, float(tube.f(_MIDDLE)), 1)]

    def beside_point_five(text: str, length: float, colour: str) -> Trace:
        words = f"{text} = {numerals.decimal(length)}"
        return marks.labels((X[4], T[4] - 0.5), words, colour, side="middle left")

    residual_marks = [
        marks.segments(SIX.X, np.column_stack([X, tube.f(X)]), GOOD, width=3),
        beside_point_five("residual", residuals[4], GOOD),
    ]
    slack_marks = [
        pictures.slack_segments(SIX, residuals, 1, None),
        beside_point_five("slack", residuals[4] - 1, INK),
    ]
    traces, sentence = [
        ([], "Six points, each with a feature x and a target t."),
        (line + residual_marks, "A residual is the vertical distance from the line to a point."),
        (band + line, "The tube reaches ε above and below the line."),
        (band + line + slack_marks, "A slack is the vertical distance from the tube to a point."),
    ][state.step - 1]
    return Frame([pictures.figure(SIX, traces, BEST.residuals)], sentence)


class Solving(State):
    step: Annotated[int, Slider("Step", 1, 5, 1)] = 1


def draw_solution(state: Solving) -> Frame:
    low, high = held = SIX.X[BEST.support]
    limits = np.column_stack([held[:, 0], BEST.predict(held[:, :1])])
    at_most, at_least = map(numerals.decimal, limits[:, 1])
    traces = []
    sentence = "Point 2 holds the line down, and point 5 holds it up."
    if state.step > 1:
        traces += pictures.tube(_ENDS, BEST.predict(_ENDS[:, None]), BEST.epsilon)
        sentence = "The flattest tube has points 2 and 5 on its edges, and the others inside."
    if state.step <= 2:
        traces += [
            marks.segments(held, limits, GOOD, width=3),
            marks.labels(limits[0], f"f ≤ {at_most}", GOOD, side="top center", clearance=4),
            marks.labels(limits[1], f"f ≥ {at_least}", GOOD, side="bottom center", clearance=4),
        ]
    else:
        texts = [f"v = {numerals.text(v)}" for v in BEST.coefficients[BEST.support]]
        texts = texts if state.step == 5 else ["v < 0", "v > 0"]
        traces += [
            pictures.rings(SIX, BEST, None),
            marks.labels(low, texts[0], side="middle right", clearance=16),
            marks.labels(high, texts[1], side="middle left", clearance=16),
        ]
    return Frame([pictures.figure(SIX, traces, BEST.residuals)], sentence)


WORDS = Demo("residual-and-slack", "Residual, tube and slack", Naming, draw_words)
TUBE = Demo(
    "drag-the-tube",
    "Fit a tube by hand",
    Tube,
    draw_tube,
    opens_with=["epsilon", "Numbers", "Formula"],
)
SOLUTION = Demo("flattest-tube", "The flattest tube by hand", Solving, draw_solution)

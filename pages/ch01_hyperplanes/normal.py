"""Why w is at a right angle to the boundary, and how b slides the boundary along it."""

from typing import Annotated

import numpy as np

from pages.ui.demo import Demo, Frame, Numbers, Slider, State, View
from pages.ui.figures import lines, marks, vectors
from pages.ui.figures.axes import plane
from pages.ui.figures.colours import ACCENT, GOOD, MUTED, POSITIVE
from svm_core.text import numerals
from svm_core.theory.geometry import Hyperplane

VIEW = View(-3.5, 4.5, -2.5, 3.5)
LINE = Hyperplane(np.array([2.0, 1.0]), -2)
P, Q = np.array([1.0, 0.0]), np.array([0.0, 2.0])


class Arguing(State):
    step: Annotated[int, Slider("Step", 1, 4, 1)] = 1


def draw_normal(state: Arguing) -> Frame:
    tip = P + LINE.w
    score = f"f = {numerals.signed_decimal(float(LINE.score(tip)))}"
    steps = [
        (
            vectors.dot(P, "p", "bottom left") + vectors.dot(Q, "q", "top right"),
            "The points p and q are on the boundary.",
        ),
        (
            [*marks.arrow(P, Q, GOOD, head=0.4, width=5), vectors.beside(P, Q, "q − p", GOOD)],
            "The arrow from p to q lies along the boundary.",
        ),
        (
            vectors.arrow(VIEW, P, tip, ACCENT, "w") + vectors.right_angle(VIEW, P, LINE.w, Q - P),
            "The arrow w makes a right angle with it.",
        ),
        (
            [*lines.sides(LINE, VIEW), marks.labels(tip, score, POSITIVE, side="bottom right")],
            "At the tip of w the score is positive.",
        ),
    ][: state.step]
    picture = [trace for traces, _ in steps for trace in traces]
    return Frame([plane(VIEW, [lines.boundary(LINE, VIEW, name=None), *picture])], steps[-1][1])


class Sliding(State):
    b: Annotated[float, Slider("b", -6, 6, 0.25)] = -2


def draw_bias(state: Sliding) -> Frame:
    line = Hyperplane(LINE.w, state.b)
    picture = [
        *lines.sides(line, VIEW),
        marks.line(lines.level_line(LINE, VIEW, LINE.b), MUTED, dash="dash", name="with b = 0"),
        lines.boundary(line, VIEW),
        *vectors.arrow(VIEW, (0, 0), line.w, ACCENT, "w"),
        *vectors.dot((0, 0), "origin", "bottom left"),
    ]
    place = "the +1 side" if state.b > 0 else "the −1 side" if state.b < 0 else "the boundary"
    return Frame(
        [plane(VIEW, picture)],
        f"The origin is on {place}.",
        [Numbers({"Score of the origin": numerals.signed_decimal(float(line.score((0, 0))))})],
    )


DEMOS = [
    Demo("normal-steps", "Why w is at a right angle", Arguing, draw_normal),
    Demo("bias-slide", "What b does", Sliding, draw_bias),
]

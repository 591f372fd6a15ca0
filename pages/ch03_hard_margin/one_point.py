"""One point beside a fixed street, and whether it meets its constraint."""

from typing import Annotated

import numpy as np

from pages.ui.demo import Choice, Demo, Frame, Handle, Numbers, Position, State, View
from pages.ui.figures import lines, marks, svm
from pages.ui.figures.axes import plane
from pages.ui.figures.colours import faded, of_class
from svm_core.text import numerals
from svm_core.theory.geometry import Hyperplane

VIEW = View(-2.5, 4.5, 0, 3.5)
LINE = Hyperplane(np.array([1.0, 0.0]), -1)


class Placed(State):
    x: Annotated[Position, Handle("The point", View(-2, 4, 0.5, 2.25))] = (3, 1.5)
    label: Annotated[str, Choice("Its label y", {"positive": "+1", "negative": "−1"})] = "positive"


def draw(state: Placed) -> Frame:
    y, score = 1 if state.label == "positive" else -1, round(float(LINE.score(state.x)), 10)
    m = numerals.decimal_apart(y * score, 1)
    allowed = lines.band(Hyperplane(y * LINE.w, y * LINE.b), VIEW, 1, np.inf)
    picture = [
        marks.area(allowed, faded(of_class(y), 16)),
        marks.labels((1 + 2.25 * y, 0.3), "allowed: m ≥ 1", of_class(y), side="middle center"),
        *lines.street(LINE, VIEW, np.array([state.x])),
        marks.markers(state.x, of_class(y), symbol=svm.CLASS_SYMBOLS[y], size=13),
        marks.labels(state.x, f"m = {m}", clearance=26),
    ]
    met = y * score >= 1
    return Frame(
        [plane(VIEW, picture)],
        f"The functional margin is {m}, so the point is {'' if met else 'not '}allowed here.",
        [
            Numbers(
                {
                    "Score f(x)": numerals.decimal_apart(score, y),
                    "m = y f(x)": m,
                    "Is m ≥ 1?": "yes" if met else "no",
                }
            )
        ],
    )


DEMO = Demo("allowed-side", "Where a point is allowed", Placed, draw)

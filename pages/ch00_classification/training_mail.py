"""What both demos share: the training emails, the widest line, and a line to move by hand."""

import math
from functools import cache
from typing import Annotated, TypeVar

import numpy as np
from pydantic import Field

from pages.ui.demo import Handle, Points, Position, State, View
from pages.ui.demo.frame import Figure
from pages.ui.figures import lines, marks, svm
from pages.ui.figures.axes import plane
from pages.ui.figures.colours import ACCENT, GOOD
from pages.ui.figures.marks import Trace
from svm_core import fit
from svm_core.datasets import mail
from svm_core.theory.geometry import Hyperplane
from svm_core.theory.separators import line_through, random_separator

SEEDS = 100_000
VIEW = View(0, mail.HIGHEST[0], 0, mail.HIGHEST[1])
TRAINING = Points.of(*mail.inbox(16, seed=892), VIEW, places=1)
NO_LINE = "The two handles are in the same place. Pull them apart to make a line."
CLASS_NAMES = ("spam, +1", "genuine, −1")
FEATURES = ("x₁: capital letters (%)", "x₂: sales words (%)")


@cache
def widest() -> Hyperplane:
    return svm.hyperplane_of(fit(TRAINING.X, TRAINING.y, math.inf))


def random_line(seed: int) -> Hyperplane:
    return random_separator(TRAINING.X, TRAINING.y, seed % SEEDS)


class MovableLine(State):
    first: Annotated[Position, Handle("Handle 1", VIEW, snap=0)] = (9.2, 1)
    second: Annotated[Position, Handle("Handle 2", VIEW, snap=0)] = (7.2, 9)
    line_seed: Annotated[int, Field(ge=0, lt=SEEDS)] = 6

    @property
    def line(self) -> Hyperplane | None:
        if math.dist(self.first, self.second) < 1e-6:
            return None
        return line_through(self.first, self.second, TRAINING.X, TRAINING.y)


L = TypeVar("L", bound=MovableLine)


def new_boundary(state: L) -> L:
    seed = (state.line_seed + 1) % SEEDS
    start, end = lines.level_line(random_line(seed), VIEW)
    first, second = (start + np.outer([0.1, 0.9], end - start)).round(2).tolist()
    return state.but(first=first, second=second, line_seed=seed)


def widest_line() -> Trace:
    path = lines.level_line(widest(), VIEW)
    return marks.line(path, GOOD, width=2.5, dash="dash", name="widest")


def mail_figure(state: MovableLine, beneath: list[Trace], above: list[Trace]) -> Figure:
    """The training emails and the movable line, between a demo's own marks."""
    line = state.line
    sides = lines.sides(line, VIEW) if line else []
    yours = [marks.given(lines.boundary(line, VIEW, name="yours"))] if line else []
    emails = svm.data_points(TRAINING, CLASS_NAMES, numbered=False)
    handles = marks.given(marks.markers([state.first, state.second], ACCENT, size=9))
    return plane(VIEW, [*sides, *beneath, *yours, *emails, *above, handles], FEATURES)

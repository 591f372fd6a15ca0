"""Three small sets of points, and the kernels that can separate each."""

import math
from typing import Annotated

from pages.ui.demo import Choice, Demo, Frame, Numbers, Points, State, Unsolved, View, solve
from pages.ui.figures import svm
from pages.ui.figures.axes import plane
from svm_core import RBF, Kernel, Linear, Polynomial

_VIEW = View(-4, 4, -2.5, 2.5)
SETS = {
    "sides": Points.by_class([(1, 1), (2, -1)], [(-1, -1), (-2, 0)], _VIEW),
    "surrounded": Points.by_class([(0, 0)], [(2, 0), (-2, 0), (0, 2), (0, -2)], _VIEW),
    "alternating": Points.by_class([(-2, 0), (1, 0)], [(0, 0), (3, 0)], _VIEW),
}
KERNELS: dict[str, Kernel] = {
    "linear": Linear(),
    "square": Polynomial(2, 0),
    "quadratic": Polynomial(2),
    "rbf": RBF(0.5),
}
_SET_NAMES = {"sides": "Two sides", "surrounded": "Surrounded", "alternating": "Alternating"}
_KERNEL_NAMES = {"linear": "x · z", "square": "(x · z)²", "quadratic": "(x · z + 1)²", "rbf": "RBF"}


class Pairing(State):
    layout: Annotated[str, Choice("Points", _SET_NAMES)] = "surrounded"
    kernel: Annotated[str, Choice("Kernel", _KERNEL_NAMES)] = "quadratic"


def draw_pairing(state: Pairing) -> Frame:
    points = SETS[state.layout]
    outcome = solve(points, math.inf, KERNELS[state.kernel])
    traces = svm.data_points(points, numbered=False)
    if isinstance(outcome, Unsolved):
        sentence, verdict = outcome.sentence, "no"
    else:
        sentence, verdict = "This kernel separates the classes.", "yes"
        traces = svm.decision(outcome, _VIEW) + traces
    return Frame([plane(_VIEW, traces)], sentence, [Numbers({"Can it separate them?": verdict})])


WHICH_KERNEL = Demo("which-kernel", "Which kernel separates these?", Pairing, draw_pairing)

"""Two small charts: the VC bound against N, and the score that each loss likes best."""

import math
from typing import Annotated

import numpy as np

from pages.ui.demo import Demo, Frame, Slider, State
from pages.ui.figures import marks
from pages.ui.figures.axes import Axis, chart
from pages.ui.figures.colours import ACCENT, GOOD, MUTED
from svm_core import hinge_loss, logistic_loss
from svm_core.text import numerals
from svm_core.theory.capacity import vc_gap

_EXAMPLES = 1000
_SIZES = {1.0: "10", 2.0: "100", 3.0: "1,000", 4.0: "10,000", 5.0: "100,000"}
_SCORES = np.linspace(-3.5, 3.5, 141)


class Capacity(State):
    h: Annotated[int, Slider("VC dimension h", 1, 500, 1)] = 3


def draw_gap(state: Capacity) -> Frame:
    powers = np.linspace(math.log10(max(state.h + 1, 10)), 5.3, 80)
    gap = float(vc_gap(state.h, _EXAMPLES))
    here = (math.log10(_EXAMPLES), gap)
    traces = [
        marks.line([(1, 1), (5.3, 1)], MUTED, width=1, dash="dash"),
        marks.labels((5.3, 1), "above 1 it says nothing", MUTED, side="top left", size=13),
        marks.curve(powers, vc_gap(state.h, 10**powers), ACCENT, width=2.5),
        marks.markers(here, ACCENT, symbol="diamond"),
        marks.labels(here, numerals.decimal(gap, 2), ACCENT, side="top right"),
    ]
    return Frame(
        [chart(traces, Axis("training points N", 1, 5.3, _SIZES), Axis("largest gap", 0, 1.45))],
        f"With h = {state.h} and {_EXAMPLES:,} points, the bound allows a gap of "
        f"{numerals.decimal(gap, 2)} between the test error and the training error.",
    )


class Share(State):
    p: Annotated[float, Slider("Share p of +1 labels", 0.05, 0.95, 0.01)] = 0.7


def draw_best_score(state: Share) -> Frame:
    p = state.p
    log_odds = math.log(p / (1 - p))
    best_for_hinge = [-1.0, 1.0] if p == 0.5 else [math.copysign(1, p - 0.5)]
    traces = []
    for loss, best, colour, name in (
        (hinge_loss, np.array(best_for_hinge), ACCENT, "hinge loss"),
        (logistic_loss, np.array([log_odds]), GOOD, "logistic loss"),
    ):
        curve, least = (p * loss(f) + (1 - p) * loss(-f) for f in (_SCORES, best))
        traces += [
            marks.curve(_SCORES, curve, colour, width=2.5, name=name),
            marks.segments(np.c_[best, least], np.c_[best, 0 * least], colour, dash="dot"),
            marks.markers(np.c_[best, least], colour, symbol="diamond"),
        ]
    hinge = "anywhere from −1 to +1" if p == 0.5 else numerals.signed_decimal(best_for_hinge[0])
    return Frame(
        [chart(traces, Axis("score f", -3.5, 3.5), Axis("average loss", 0, 2.5))],
        f"The best score is {hinge} for the hinge loss, and "
        f"{numerals.signed_decimal(log_odds)} for the logistic loss.",
    )


GAP = Demo("vc-bound", "The VC bound", Capacity, draw_gap)
BEST_SCORE = Demo("best-score", "The best score for each loss", Share, draw_best_score)

"""Platt's sigmoid beside the reliability plot that judges it."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated

import numpy as np

from pages.lab3_tuning.birds import Birds
from pages.ui.demo import Choice, Demo, Formula, Frame, Numbers, Slider, State
from pages.ui.demo.frame import Figure
from pages.ui.figures import classes, marks
from pages.ui.figures.axes import Axis, chart
from pages.ui.figures.colours import ACCENT, GOOD, INK, MUTED
from svm_core import RBF
from svm_core.arrays import Floats
from svm_core.selection import calibration
from svm_core.text import numerals
from svm_core.text.sums import signed_sum
from svm_core.text.working import work_out

BIRDS = Birds(("flipper_length_mm", "body_mass_g"), ("Adelie", "Chinstrap"))
SETTINGS = {"smooth": (1.0, RBF(1.0)), "overfitted": (1000.0, RBF(100.0))}
_REACH = 2.5
_BINS = 5
_TICKS = {0.0: "0", 0.5: "0.5", 1.0: "1"}
# Birds sit in a band below 0 or above 1, spread out so that equal scores can be told apart.
_HEIGHTS = 1.2 * BIRDS.y - 0.1 + np.random.default_rng(0).uniform(-0.06, 0.06, len(BIRDS.y))
_MACHINES = {name: f"C = {C:g}, γ = {k.gamma:g} ({name})" for name, (C, k) in SETTINGS.items()}
_SOURCES = {"held-out": "held-out scores", "training": "training scores"}


class Calibration(State):
    machine: Annotated[str, Choice("SVM", _MACHINES)] = "smooth"
    source: Annotated[str, Choice("Fit the curve to", _SOURCES)] = "held-out"
    score: Annotated[float, Slider("Score f", -_REACH, _REACH, 0.01)] = 1.0


@dataclass(frozen=True, eq=False)
class Calibrated:
    scores: Floats
    sigmoid: calibration.Sigmoid
    bins: calibration.Reliability
    brier: float


@cache
def calibrated(machine: str, source: str) -> Calibrated:
    problem, held_out = (BIRDS.X, BIRDS.y, *SETTINGS[machine]), source == "held-out"
    scores = calibration.scores_to_calibrate(*problem, held_out=held_out)
    probabilities = calibration.held_out_probabilities(*problem, held_out=held_out)
    return Calibrated(
        scores,
        calibration.fit_sigmoid(scores, BIRDS.y),
        calibration.reliability(probabilities, BIRDS.y, _BINS),
        calibration.brier_score(probabilities, BIRDS.y),
    )


def _curve(fitted: Calibrated, score: float, probability: float) -> Figure:
    across = np.linspace(-_REACH, _REACH, 151)
    birds = np.column_stack([fitted.scores.clip(-_REACH, _REACH), _HEIGHTS])
    guide = [(score, -0.2), (score, probability), (-_REACH - 0.1, probability)]
    traces = [
        *classes.markers(birds, BIRDS.y, BIRDS.species),
        marks.curve(across, fitted.sigmoid.probability(across), INK, width=2.5, name="sigmoid"),
        marks.line(guide, ACCENT, width=1.5, dash="dot"),
        marks.markers((score, probability), ACCENT, symbol="diamond", size=12),
    ]
    return chart(
        traces,
        Axis("score f", -_REACH - 0.1, _REACH + 0.1),
        Axis("probability of Chinstrap", -0.2, 1.2, _TICKS),
    )


def _reliability_plot(bins: calibration.Reliability) -> Figure:
    centres = np.column_stack([bins.predicted, bins.observed])
    traces = [
        marks.given(marks.line([(0, 0), (1, 1)], MUTED, width=1, dash="dash", name="ideal")),
        marks.line(centres, GOOD),
        marks.markers(centres, GOOD, size=9, name="a group of birds, with its size"),
        marks.labels(centres, [str(count) for count in bins.counts], MUTED, size=12),
    ]
    return chart(
        traces,
        Axis("predicted probability", -0.05, 1.05, _TICKS),
        Axis("true share", -0.08, 1.2, _TICKS),
    )


def draw(state: Calibration) -> Frame:
    fitted = calibrated(state.machine, state.source)
    A, B, bins = fitted.sigmoid.A, fitted.sigmoid.B, fitted.bins
    probability = float(fitted.sigmoid.probability(np.array(state.score)))
    line = work_out(
        [A, B], lambda v: 1 / (1 + np.exp(v[0] * state.score + v[1])), probability, fractions=False
    )
    exponent = signed_sum([f"{line.operands[0].tex} f", line.operands[1].tex])
    curve = rf"\frac{{1}}{{1 + e^{{{exponent}}}}}"
    largest = bins.counts.argmax()
    return Frame(
        [_curve(fitted, state.score, probability), _reliability_plot(bins)],
        f"A score of {numerals.decimal(state.score)} becomes a probability of "
        f"{probability:.0%} for "
        f"Chinstrap. The largest group of held-out birds was given {bins.predicted[largest]:.0%} "
        f"on average, and {bins.observed[largest]:.0%} of its {bins.counts[largest]} birds are "
        "Chinstraps.",
        [
            Formula(f"p {line.tex(curve)}"),
            Numbers({"Probability": f"{probability:.1%}", "Brier score": f"{fitted.brier:.3f}"}),
        ],
        achieved={
            "even": (state.machine, state.source) == ("smooth", "held-out")
            and abs(probability - 0.5) <= 0.01,
            "overconfident": (state.machine, state.source) == ("overfitted", "training"),
        },
    )


DEMO = Demo(
    "calibration",
    "From score to probability",
    Calibration,
    draw,
    opens_with=["score", "Figure 2", "Numbers"],
    time_limit=5,
)

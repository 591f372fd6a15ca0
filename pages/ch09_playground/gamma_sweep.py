"""The playground's opening points: the boundary at one gamma, and the accuracy at them all."""

import math
from functools import lru_cache
from typing import Annotated

import numpy as np

from pages.ch09_playground.playground import Accuracy, Playground, held_out
from pages.ui.demo import Demo, Frame, Numbers, Points, Slider, State
from pages.ui.demo.frame import Figure
from pages.ui.figures import contours, marks, svm
from pages.ui.figures.axes import Axis, chart, plane
from pages.ui.figures.colours import ACCENT, GOOD, INK, MUTED
from svm_core import RBF, Model, fit

_OPENING = Playground()
_POWERS = np.linspace(-2, 2, 9)
_GAMMA_AXIS = Axis("γ", -2.2, 2.2, {power: f"{10.0**power:g}" for power in range(-2, 3)})
_ACCURACY_AXIS = Axis("accuracy", 65, 106, {share: f"{share}%" for share in (70, 80, 90, 100)})


class Gamma(State):
    gamma: Annotated[float, Slider("γ (gamma)", 0.01, 100, 0.5, log=True)] = 100.0


def _share_right(model: Model, points: Points) -> float:
    return float(np.mean(model.predict(points.X) == points.y))


@lru_cache(maxsize=32)
def _fitted(gamma: float) -> tuple[Model, Accuracy]:
    points, unseen = _OPENING.points, held_out(_OPENING)
    assert unseen
    model = fit(points.X, points.y, _OPENING.C, RBF(gamma))
    return model, Accuracy(_share_right(model, points), _share_right(model, unseen))


def _curves(gamma: float, here: Accuracy) -> Figure:
    # Rounded as the slider rounds, so that its marks fall on the curves.
    gammas = [float(f"{10**power:.2g}") for power in _POWERS]
    training, unseen = 100 * np.array([_fitted(at)[1] for at in gammas]).T
    power = math.log10(gamma)
    traces = [
        marks.line([(power, _ACCURACY_AXIS.low), (power, 100)], ACCENT, width=1, dash="dot"),
        marks.curve(np.log10(gammas), training, INK, name="training"),
        marks.curve(np.log10(gammas), unseen, GOOD, dash="dash", name="held out"),
        marks.markers([(power, 100 * share) for share in here], ACCENT, size=8),
        marks.labels([(-1.4, 101), (1.5, 101)], ["underfits", "overfits"], MUTED, size=13),
    ]
    return chart(traces, _GAMMA_AXIS, _ACCURACY_AXIS)


def draw_sweep(state: Gamma) -> Frame:
    (model, accuracy), points = _fitted(state.gamma), _OPENING.points
    regions = contours.regions(*contours.score_grid(model, points.view), gutters=False)
    regions[-1]["line"]["width"] = 1  # the boundary, which must not hide the smallest islands
    dots = [
        trace | {"marker": trace["marker"] | {"size": 4, "line": {"width": 0, "color": INK}}}
        for trace in svm.class_markers(points.X, points.y)
    ]
    training, unseen = (f"{share:.1%}" for share in accuracy)
    return Frame(
        [plane(points.view, regions + dots, titles=None), _curves(state.gamma, accuracy)],
        f"At this γ the SVM gets {training} of the training points right, "
        f"and {unseen} of the held-out points.",
        [Numbers({"Training accuracy": training, "Held-out accuracy": unseen})],
    )


GAMMA_SWEEP = Demo("gamma-sweep", "From underfitting to overfitting", Gamma, draw_sweep)

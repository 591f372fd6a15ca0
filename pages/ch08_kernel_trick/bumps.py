"""The RBF kernel as a bump, and a score as a sum of bumps."""

import math
from functools import cache
from typing import Annotated

import numpy as np

from pages.ch08_kernel_trick.on_a_line import THREE, OnALine, across, as_rows, graph, height
from pages.ui.demo import Demo, Frame, Numbers, Points, Slider, State, View
from pages.ui.figures import contours, marks, svm
from pages.ui.figures.axes import plane
from pages.ui.figures.colours import ACCENT, INK, MUTED, faded, of_class
from pages.ui.figures.marks import Trace
from svm_core import RBF, Model, fit
from svm_core.arrays import Floats
from svm_core.text import numerals

FIVE = Points.by_class(
    [(-1, 0), (1, 0.5)], [(0, 1.25), (0, -0.75), (2, -0.75)], View(-3, 3.5, -1.75, 2.25)
)
SEVEN = OnALine(np.arange(-3.0, 4), np.array([1.0, 1, -1, 1, 1, -1, 1]))
_ONE_VIEW = View(-3.5, 3.5, -0.18, 1.1)
_SUM_VIEW = View(-3, 4, -2.2, 2.2)
_SEVEN_VIEW = View(-4.5, 4.5, -1.5, 2.5)


class Width(State):
    gamma: Annotated[float, Slider("γ (gamma)", 0.1, 10, 0.05, log=True)] = 1.0


def draw_one_bump(state: Width) -> Frame:
    kernel, xs = RBF(state.gamma), across(_ONE_VIEW)
    reach, level = kernel.bump_width, 1 / math.e
    traces = [
        marks.curve(xs, kernel(as_rows(xs), [0]), INK),
        marks.line([(0, level), (reach, level), (reach, 0)], ACCENT, dash="dot"),
        marks.labels((reach, level), f"{level:.2f}", ACCENT, side="top right"),
        marks.labels((reach, 0), "reach", ACCENT, side="bottom center", clearance=2),
        marks.markers((0, 0), INK, size=9),
        marks.labels((0, 0), "z", side="top left"),
    ]
    return Frame(
        [graph(_ONE_VIEW, traces, "k(x, z)")],
        f"The kernel is 1 at z, and has fallen to {level:.2f} at distance {reach:.2f}.",
        [Numbers({"Reach 1/√γ": numerals.decimal(reach, 2)})],
    )


def _bumps(kernel: RBF, X: Floats, heights: Floats, at: Floats) -> Floats:
    """Row i is the bump on X[i], with its signed height, at each of these places."""
    return heights[:, None] * kernel(X, at)


def _thin_curves(xs: Floats, bumps: Floats, labels: Floats) -> list[Trace]:
    return [
        marks.curve(xs, bump, faded(of_class(label), 70), width=1.5)
        for bump, label in zip(bumps, labels, strict=True)
    ]


class Steps(State):
    step: Annotated[int, Slider("Step", 1, 5, 1)] = 1


@cache
def three_bumps() -> Model:
    return THREE.hard_margin(RBF(1))


def draw_sum(state: Steps) -> Frame:
    model, xs, count = three_bumps(), across(_SUM_VIEW), min(state.step - 1, 3)
    bumps = _bumps(RBF(1), model.X, model.alpha * model.y, as_rows(xs))[:count]
    total = model.b + bumps.sum(axis=0)
    if state.step < 5:
        traces = _thin_curves(xs, bumps, model.y[:count])
        sentence = f"The thick curve is b plus {count} of the 3 bumps."
    else:
        traces = [height(1, _SUM_VIEW), height(-1, _SUM_VIEW)]
        for label in 1, -1:
            part = np.column_stack([xs, np.where(label * total > 0, total, 0)])
            traces.append(marks.area([(xs[0], 0), *part, (xs[-1], 0)], faded(of_class(label), 25)))
        sentence = (
            "The whole score is +1 at P and R, and −1 at Q. It is 0 twice, on each side of Q."
        )
    traces += [marks.curve(xs, total, INK, width=2.5), *THREE.markers(), THREE.letters()]
    return Frame([graph(_SUM_VIEW, traces, "score so far")], sentence)


class Count(State):
    count: Annotated[int, Slider("Bumps added", 1, len(FIVE), 1)] = 1


@cache
def five_bumps() -> Model:
    return fit(FIVE.X, FIVE.y, math.inf, RBF(1))


def draw_from_above(state: Count) -> Frame:
    model, (xs, ys) = five_bumps(), contours.grid(FIVE.view, 60)
    mesh = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)
    bumps = _bumps(RBF(1), model.X, model.alpha * model.y, mesh)[: state.count]
    scores = (model.b + bumps.sum(axis=0)).reshape(len(ys), len(xs))
    (added,) = svm.rings(FIVE.X, np.arange(len(FIVE)) < state.count)
    traces = [
        *contours.regions(xs, ys, scores, gutters=False),
        added | {"name": "bump added"},
        *svm.data_points(FIVE),
    ]
    change = "grows" if FIVE.y[state.count - 1] > 0 else "shrinks"
    sentence = f"With the bump on point {state.count}, the region of class +1 {change}."
    return Frame([plane(FIVE.view, traces)], sentence)


class Narrowing(State):
    gamma: Annotated[float, Slider("γ (gamma)", 0.1, 10, 0.05, log=True)] = 0.2


def draw_narrowing(state: Narrowing) -> Frame:
    kernel, X, xs = RBF(state.gamma), as_rows(SEVEN.x), across(_SEVEN_VIEW)
    bumps = _bumps(kernel, X, SEVEN.y, as_rows(xs))
    scores = _bumps(kernel, X, SEVEN.y, X).sum(axis=0)
    right = int(np.sum(SEVEN.y * scores > 0))
    traces = [
        *_thin_curves(xs, bumps, SEVEN.y),
        marks.curve(xs, bumps.sum(axis=0), INK, width=2.5),
        marks.segments(SEVEN.at(), SEVEN.at(scores), MUTED, width=1, dash="dot"),
        *SEVEN.markers(),
    ]
    return Frame(
        [graph(_SEVEN_VIEW, traces, "score f(x)")],
        f"The sum of the bumps has the right sign at {right} of the {len(X)} points.",
        [Numbers({"Classified correctly": f"{right} of {len(X)}"})],
    )


BUMPS = [
    Demo("rbf-bump", "The RBF kernel is a bump", Width, draw_one_bump),
    Demo("bump-by-bump", "A score, bump by bump", Steps, draw_sum),
    Demo("bumps-from-above", "A boundary, bump by bump", Count, draw_from_above),
    Demo("narrow-bumps", "Narrow bumps fit any labels", Narrowing, draw_narrowing),
]

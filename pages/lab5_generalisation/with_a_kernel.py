"""The kernel perceptron: its derivation, XOR by hand, and on any points."""

from typing import Annotated

import numpy as np

from pages.lab5_generalisation import two_points
from pages.lab5_generalisation.beside_the_svm import (
    MOST_UPDATES,
    Updates,
    next_mistake,
    progress_sentence,
    total_mistakes,
)
from pages.ui.demo import Choice, Demo, Frame, Numbers, PointEditor, Points, Slider, State, View
from pages.ui.demo.edits import PLAY
from pages.ui.figures import contours, marks, svm
from pages.ui.figures.axes import plane
from pages.ui.figures.colours import ACCENT
from pages.ui.figures.marks import Trace
from svm_core import RBF, Kernel, Polynomial
from svm_core.arrays import Floats
from svm_core.theory.perceptron import Run, kernel_perceptron

XOR = Points.of([(1, 1), (1, -1), (-1, -1), (-1, 1)], [1, -1, 1, -1], View(-2.6, 2.6, -2, 2))
XOR_RUN = kernel_perceptron(Polynomial(2)(XOR.X, XOR.X), XOR.y, MOST_UPDATES)
RINGS = Points.by_class(
    [(0.75, 0), (0, 0.75), (-0.75, -0.25), (0.25, -0.75)],
    [(1.75, 0.5), (0.75, 1.5), (-1, 1.25), (-1.75, 0), (-0.75, -1.5), (1.25, -1.25)],
    XOR.view,
)
_KERNELS = {"linear": "1 + x·z", "quadratic": "(1 + x·z)²", "rbf": "RBF"}


def _counts(X: Floats, alpha: Floats) -> Trace:
    texts = [f"α = {count:g}" for count in alpha[alpha > 0]]
    return marks.labels(X[alpha > 0], texts, ACCENT, side="bottom center", clearance=14, size=13)


def _picture(points: Points, kernel: Kernel, run: Run, updates: int) -> list[Trace]:
    alpha, traces = run.counts(updates), []
    if (used := alpha > 0).any():
        xs, ys = contours.grid(points.view, 60)
        mesh = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)
        scores = kernel(mesh, points.X[used]) @ (alpha * points.y)[used]
        traces = contours.regions(xs, ys, scores.reshape(len(ys), len(xs)), gutters=False)
    traces += svm.data_points(points)
    return [*traces, _counts(points.X, alpha), next_mistake(points, run, updates)]


class Deriving(State):
    step: Annotated[int, Slider("Step", 1, 5, 1)] = 1


def draw_derivation(state: Deriving) -> Frame:
    if state.step == 5:
        figure = plane(XOR.view, _picture(XOR, Polynomial(2), XOR_RUN, len(XOR_RUN.mistakes)))
        return Frame([figure], "With a kernel, the same rule can separate XOR.")
    points, w = two_points.TWO, two_points.PATH[-1]
    alpha = two_points.RUN.counts(len(two_points.RUN.mistakes))
    traces = [*svm.data_points(points), *two_points.weight_arrow(w, "w")]
    if state.step == 1:
        sentence = "w is the sum of five updates."
        return Frame([plane(points.view, two_points.all_updates() + traces)], sentence)
    traces.append(_counts(points.X, alpha))
    sentence = f"Point 1 was a mistake {alpha[0]:g} times, and point 2 was {alpha[1]:g} times."
    return Frame([plane(points.view, traces)], sentence)


class XorByHand(State):
    step: Annotated[int, Slider("Step", 1, 5, 1)] = 1


def draw_xor(state: XorByHand) -> Frame:
    updates = state.step - 1
    figure = plane(XOR.view, _picture(XOR, Polynomial(2), XOR_RUN, updates))
    return Frame([figure], progress_sentence(XOR_RUN, updates))


class Kernelled(State):
    updates: Updates = 0
    kernel: Annotated[str, Choice("Kernel", _KERNELS)] = "quadratic"
    gamma: Annotated[
        float, Slider("γ", 0.1, 10, 0.05, log=True, per_area=True, only_if=("kernel", ("rbf",)))
    ] = 1
    points: Annotated[Points, PointEditor(limit=60)] = RINGS


def draw(state: Kernelled) -> Frame:
    points = state.points
    kernels = {"linear": Polynomial(1), "quadratic": Polynomial(2), "rbf": RBF(state.gamma)}
    kernel = kernels[state.kernel]
    run = kernel_perceptron(kernel(points.X, points.X), points.y, MOST_UPDATES)
    updates = min(state.updates, len(run.mistakes))
    kept = np.count_nonzero(run.counts(updates))
    both_classes = not points.missing_class
    return Frame(
        [plane(points.view, _picture(points, kernel, run, updates))],
        points.missing_class or progress_sentence(run, updates),
        [
            Numbers(
                {
                    "Mistakes in all": total_mistakes(run),
                    "Points with α > 0": f"{kept} of {len(points)}",
                }
            )
        ],
        achieved={
            "finish": both_classes and run.converged and updates == len(run.mistakes),
            "straight": state.kernel == "linear" and not run.converged,
        },
        slider_ends={"updates": max(len(run.mistakes), 1)},
    )


DERIVATION = Demo("counting-mistakes", "From w to a kernel", Deriving, draw_derivation)
XOR_BY_HAND = Demo("perceptron-on-xor", "The kernel perceptron on XOR", XorByHand, draw_xor)
DEMO = Demo(
    "kernel-perceptron",
    "The kernel perceptron",
    Kernelled,
    draw,
    opens_with=["updates", "Numbers"],
    done_by={"finish": ("updates", PLAY), "straight": ("kernel",)},
)

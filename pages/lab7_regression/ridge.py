"""Kernel ridge regression: derived on two points, and beside support vector regression."""

from typing import Annotated

import numpy as np

from pages.lab7_regression import fitting, pictures
from pages.ui.demo import Demo, Frame, Numbers, Points, Slider, State, Unsolved, View, edits
from pages.ui.demo.solving import solve_regression
from pages.ui.figures import marks
from pages.ui.figures.colours import ACCENT, GOOD, INK
from svm_core import RBF, Polynomial
from svm_core.text import numerals
from svm_core.theory.ridge import ridge_coefficients

TWO = pictures.targets([0, 1], [0, 5], View(-3.5, 4.5, -1, 6))


class Deriving(State):
    step: Annotated[int, Slider("Step", 1, 5, 1)] = 1


def draw_derivation(state: Deriving) -> Frame:
    x, t, kernel = TWO.X[:, :1], TWO.X[:, 1], Polynomial(1)
    coefficients = ridge_coefficients(kernel(x, x), t, strength=1)
    xs, on_line = pictures.across(TWO.view, 2), np.column_stack([x, kernel(x, x) @ coefficients])
    texts = ["r₁", "r₂"]
    if state.step >= 3:
        texts = ["r₁ = λv₁", "r₂ = λv₂"]
    if state.step == 5:
        texts = [f"r = {numerals.text(residual)}" for residual in t - on_line[:, 1]]
    middles = (TWO.X + on_line) / 2
    traces = [
        marks.curve(xs, kernel(xs[:, None], x) @ coefficients, GOOD, width=2.5),
        marks.segments(TWO.X, on_line, INK, width=2, dash="dot"),
        marks.labels(middles[0], texts[0], side="middle right"),
        marks.labels(middles[1], texts[1], side="middle left"),
    ]
    sentence = "The line misses both points, so both have a coefficient that is not 0."
    return Frame([pictures.figure(TWO, traces, coefficients)], sentence)


class Comparing(State):
    epsilon: fitting.Epsilon = 0.3
    strength: Annotated[float, Slider("λ of ridge", 0.001, 100, 0.05, log=True)] = 0.1
    C: fitting.Penalty = 1
    gamma: Annotated[float, Slider("γ", 0.01, 100, 0.05, log=True, per_area=True)] = 0.5
    points: Annotated[Points, fitting.editor(snap=0)] = fitting.WAVE


def draw(state: Comparing) -> Frame:
    points, kernel = state.points, RBF(state.gamma)
    ranges = fitting.epsilon_range(points, state.epsilon)
    model = solve_regression(points, state.C, state.epsilon, kernel)
    if isinstance(model, Unsolved):
        undone = dict.fromkeys(["few", "outlier"], False)
        figure = pictures.figure(points, [])
        return Frame([figure], model.sentence, achieved=undone, slider_ranges=ranges)
    xs = pictures.across(points.view)
    dense = ridge_coefficients(kernel(model.X, model.X), model.t, state.strength)
    curve = marks.curve(xs, kernel(xs[:, None], model.X) @ dense, GOOD, width=2.5, name="ridge")
    kept = {"SVR uses": fitting.kept(model.coefficients), "Ridge uses": fitting.kept(dense)}
    return Frame(
        [
            pictures.figure(
                points, [*pictures.fitted(points, model, "SVR"), curve], model.residuals
            ),
            pictures.coefficient_chart(points, model.coefficients, "v of SVR", ACCENT),
            pictures.coefficient_chart(points, dense, "v of ridge", GOOD),
        ],
        f"To predict, SVR uses {kept['SVR uses']} points, and ridge uses {kept['Ridge uses']}.",
        [Numbers(kept)],
        achieved={
            "few": bool(0 < model.support.sum() <= len(points) / 4),
            "outlier": bool(model.slacks.max() >= 2),
        },
        slider_ranges=ranges,
    )


DERIVATION = Demo("ridge-by-hand", "Deriving kernel ridge regression", Deriving, draw_derivation)
DEMO = Demo(
    "sparse-and-dense",
    "SVR beside ridge",
    Comparing,
    draw,
    opens_with=["epsilon", "Figure"],
    done_by={"few": ("epsilon",), "outlier": edits.MOVE},
)

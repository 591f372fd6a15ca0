"""Chapters 4 and 5."""

import math

import numpy as np

from pages.ch04_soft_margin import error_curves, outlier
from pages.ui.figures.slack import TWELVE
from tests.pages.demo_checks import achieved, column
from tests.pages.walks.reference import (
    MOVE,
    fit_of,
    is_rounded,
    linear_svm,
    oracle,
    says,
    shows,
    ticks,
)


@oracle("soft-margin-c")
def price(scene):
    if line := fit_of(scene, scene.state.C):
        shows(scene, "Margin width", line.width)
        says(scene, "No point has any slack", not line.slacks.any())
        ticks(scene, "no-slack", not line.slacks.any(), by=["C"])
        if "Every b" not in scene.frame.sentence and line.w.any():
            ticks(scene, "cheap", np.sum(line.slacks > 0) >= 10, by=["C"])
            ticks(scene, "deep", line.slacks.max() > 2, by=MOVE)


@oracle("outlier")
def one_outlier(scene):
    state, crowd = scene.state, outlier.CROWD
    X, y = np.vstack([crowd.X, state.outlier]), np.append(crowd.y, 1)
    small, large = (linear_svm(X, y, C) for C in (state.small_C, state.large_C))
    assert is_rounded(column(scene.frame, "Large C")[1], large.slacks[-1])
    ticks(scene, "squeeze", large.width < 0.3)
    ticks(scene, "give-up", large.margins[-1] < 0)
    if "harmless" in achieved(scene.frame):
        assert small.slacks[-1] == large.slacks[-1] == 0


@oracle("error-against-c")
def error_against_c(scene):
    line = linear_svm(*error_curves.training_set(scene.state.sample), scene.state.C)
    shows(scene, "Margin width", line.width)
    shows(scene, "Training error", np.mean(line.margins < 0))
    X, y = error_curves.unseen_points()
    shows(scene, "Test error", np.mean(y * (X @ line.w + line.b) < 0))
    ticks(scene, "bias", scene.state.others and scene.state.C <= 0.03)


@oracle("three-losses")
def three_losses(scene):
    m = scene.state.probe[0]
    shows(scene, "Hinge", max(0, 1 - m))
    shows(scene, "Logistic", math.log2(1 + math.exp(-m)))
    says(scene, "misclassified", m < 0)
    for task, done in {"charged": 0 < m < 1, "ignored": m > 1, "kink": m == 1}.items():
        ticks(scene, task, done)


@oracle("fit-by-hand")
def fit_by_hand(scene):
    state = scene.state
    across, up = np.subtract(state.end, state.start)
    w = state.norm * np.array([up, -across]) / (math.hypot(across, up) or 1)
    loss = np.maximum(1 - TWELVE.y * ((TWELVE.X - state.start) @ w), 0).sum()
    yours, least = w @ w / 2 + state.C * loss, linear_svm(TWELVE.X, TWELVE.y, state.C).objective
    shows(scene, "Your objective", yours)
    shows(scene, "Optimum", least)
    ticks(scene, "close", yours < 1.1 * least, by=["norm", "C", "start", "end"])

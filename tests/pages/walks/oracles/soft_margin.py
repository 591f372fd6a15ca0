"""Chapters 4 to 7, and the lab on the solver."""

import math

import numpy as np

from pages.ch04_soft_margin import error_curves, outlier
from pages.ch06_dual.by_hand import THREE
from pages.ch07_support_vectors import leaving_out
from pages.ui.figures.slack import TWELVE
from tests.pages.demo_checks import achieved, column, formulas, numbers
from tests.pages.walks.calculator import value_of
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


def _gap_is_the_difference(scene):
    dual, primal, gap = (numbers(scene.frame)[name] for name in ("Dual", "Primal", "Gap"))
    assert primal == "∞" or is_rounded(gap, value_of(primal) - value_of(dual))


@oracle("alpha-by-hand")
def alpha_by_hand(scene):
    second, third = scene.state.alpha_2, scene.state.alpha_3
    w = np.array([second + third, -second, -third]) @ THREE.X
    shows(scene, "Dual", 2 * (second + third) - w @ w / 2)
    _gap_is_the_difference(scene)
    ticks(scene, "alone", (second, third) == (0.5, 0))


@oracle("dual-view")
def dual_view(scene):
    if line := fit_of(scene, scene.state.C):
        shows(scene, "Primal: ½‖w‖² + C Σξ", line.objective)
        shows(scene, "Dual: Σα − ½‖w‖²", line.objective)
        support = sum(alpha != "0" for alpha in column(scene.frame, "α"))
        says(scene, f"{support} of the {len(line.margins)} points")
        if "unbounded" in achieved(scene.frame):
            assert scene.edit == "C"
            assert not line.slacks.any()


@oracle("only-support-vectors")
def deleting(scene):
    """The sentence compares with the points as they were before this very edit."""
    was, C = scene.previous.points, scene.state.C
    if scene.edit in ("type", "C"):
        says(scene, "moved", False)
        assert not achieved(scene.frame)
    if scene.edit not in (*MOVE, "add", "remove", "flip", "Delete a support vector"):
        return
    before, now = linear_svm(was.X, was.y, C), fit_of(scene, C)
    if not (before and now and before.w.any() and now.w.any()):
        return
    change = math.dist(before.w, now.w) / math.hypot(*now.w)
    if change > 1e-3:
        says(scene, "The street has moved")
    if "The street has moved" in scene.frame.sentence:
        assert len({line.partition(":")[2] for line in formulas(scene.frame).splitlines()}) == 2
    if scene.edit == "remove":
        gone = [row not in scene.state.points.rows for row in was.rows]
        if any(gone) and before.margins[gone].min() > 1:
            says(scene, "The street has moved", False)
            assert not achieved(scene.frame) & {"moved", "spare"}


@oracle("score-as-sum")
def score_as_sum(scene):
    line = fit_of(scene, scene.state.C)
    if line and line.w.any():
        terms = formulas(scene.frame).splitlines()[-1].replace(r"\approx", "=").split("=")
        score, expected = value_of(terms[-1]), line.w @ scene.state.probe + line.b
        assert abs(score - expected) < 2e-3 * max(1, abs(expected))
        says(scene, "the prediction is −1", score < 0)
        ticks(scene, "cancel", score == 0, by=["probe"])


@oracle("leave-one-out")
def leave_one_out(scene):
    state = scene.state
    points, row = leaving_out.sample(state.classes), state.left_out - 1
    rest = linear_svm(np.delete(points.X, row, axis=0), np.delete(points.y, row), state.C)
    wrong = points.y[row] * (rest.w @ points.X[row] + rest.b) < 0
    says(scene, "misclassifies", wrong)
    in_training = linear_svm(points.X, points.y, state.C).margins[row]
    ticks(scene, "caught", state.C == 100 and wrong and in_training > 0)


@oracle("smo-steps")
def smo_steps(scene):
    if line := fit_of(scene, scene.state.C):
        _gap_is_the_difference(scene)
        finished = "this is the optimum" in scene.frame.sentence
        ticks(scene, "closed", finished, by=["step"])
        if finished:
            shows(scene, "Dual", line.objective)


@oracle("smo-against-descent")
def race(scene):
    if line := fit_of(scene, scene.state.C):
        shows(scene, "Optimum", line.objective)
        if "close" in achieved(scene.frame):
            assert value_of(numbers(scene.frame)["Descent"]) < 1.06 * line.objective

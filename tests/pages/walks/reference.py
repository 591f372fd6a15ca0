"""An SVM that shares no code with ours, and ways to compare a scene with it."""

import math
import warnings
from dataclasses import dataclass

import numpy as np
from scipy.optimize import linprog
from sklearn.svm import SVC

from tests.pages.demo_checks import achieved, numbers
from tests.pages.walks.calculator import rounding_of, value_of

ORACLES = {}
MOVE = ("drag", "place")


class Doubtful(Exception):
    """The reference cannot vouch for its own answer here."""


def oracle(demo):
    """Marks a function that checks any scene of this demo."""
    return lambda check: ORACLES.setdefault(demo, check)


def shows(scene, label, value):
    """The headline number is `value`, rounded. A share is shown as a percentage."""
    printed = numbers(scene.frame)[label]
    if printed.endswith("%"):
        assert abs(float(printed[:-1]) - 100 * value) < 0.0501, label
    else:
        assert is_rounded(printed, value), f"{label}: {printed} for {value}"


def is_rounded(printed, value):
    if printed == "∞":
        return value > 1e4
    return abs(value_of(printed) - value) <= rounding_of(printed) + 1e-3 * abs(value)


def says(scene, words, expected=True):
    assert (words in scene.frame.sentence) == bool(expected), (words, scene.frame.sentence)


def ticks(scene, task, done, by=None):
    """The task is ticked if it is done, by one of these edits, and otherwise not."""
    by_the_right_edit = scene.edit is not None and (by is None or scene.edit in by)
    assert (task in achieved(scene.frame)) == bool(done and by_the_right_edit), task


def _standardised(X):
    centre = X.mean(axis=0)
    size = np.abs(X - centre).max() or 1
    return (X - centre) / size, centre, size


def separable(X, y):
    signed = y[:, None] * np.column_stack([_standardised(X)[0], np.ones(len(y))])
    zeros = np.zeros(signed.shape[1])
    return linprog(zeros, -signed, -np.ones(len(y)), bounds=(None, None)).status == 0


def svc(X, y, **settings):
    with warnings.catch_warnings(action="ignore"):
        machine = SVC(tol=1e-8, max_iter=200_000, **settings).fit(X, y)
    if machine.fit_status_:
        raise Doubtful
    return machine


@dataclass
class Line:
    w: np.ndarray
    b: float
    margins: np.ndarray  # rounded, so that a point on a gutter is exactly there
    objective: float

    @property
    def width(self):
        return 2 / math.hypot(*self.w) if self.w.any() else math.inf

    @property
    def slacks(self):
        return np.maximum(1 - self.margins, 0)


def _middle_offset(scores, y, weights):
    """The middle of the best values of b. The slack bends only where a point meets a gutter."""
    bends = y - scores
    slack = np.maximum(1 - y * (scores + bends[:, None]), 0) @ weights
    best = bends[slack < slack.min() + 1e-7]
    return (best.min() + best.max()) / 2


def linear_svm(X, y, C=math.inf, positive_weight=1):
    """None if there is no solution. Trusted only where its own duality gap is closed."""
    if len(set(y)) < 2 or (math.inf == C and not separable(X, y)):
        return None
    Z, centre, size = _standardised(X)
    price = 1e9 if math.inf == C else C * size**2
    weights = np.where(y > 0, positive_weight, 1)
    machine = svc(Z, y, kernel="linear", C=price, class_weight={1: positive_weight})
    w, margins = machine.coef_[0], y * machine.decision_function(Z)
    primal = w @ w / 2 + (0 if math.inf == C else price * np.maximum(1 - margins, 0) @ weights)
    dual = np.abs(machine.dual_coef_).sum() - w @ w / 2
    if abs(primal - dual) > 1e-5 * primal or price < 1e-3:
        raise Doubtful
    if math.inf == C and abs(margins.min() - 1) > 1e-5:
        raise Doubtful
    b = machine.intercept_[0] if math.inf == C else _middle_offset(Z @ w, y, weights)
    margins = y * (Z @ w + b)
    w = w * (math.hypot(*w) > 1e-5) / size
    return Line(w, b - w @ centre, margins.round(4), primal / size**2)


def fit_of(scene, C=math.inf):
    return linear_svm(scene.state.points.X, scene.state.points.y, C)

"""Solving a problem with the course's one solver, and making the answer exact where it can be."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from svm_core.arrays import Floats
from svm_core.errors import BeyondPrecision, DeadlineExceeded, NotSeparable
from svm_core.model import Model
from svm_core.text.wording import listed
from svm_core.theory import mercer
from svm_core.training import fit
from svm_core.workbench.classifier import Classifier, allowed_b
from svm_core.workbench.exact_dual import exact_coefficients
from svm_core.workbench.numbers import TWO, ZERO, Number, approximate, total
from svm_core.workbench.problem import Problem
from svm_core.workbench.spaces import FeatureMap
from svm_core.workbench.writing import rounded_text, text

_SECONDS = 10


class NoSolution(ValueError):
    """A problem that was read, and has no answer. The message is a sentence that says why."""


@dataclass(frozen=True, eq=False)
class Solution:
    f: Classifier
    b_interval: tuple[Number, Number]  # f has its midpoint
    model: Model  # with a kernel, each of its points is a row number of K

    @property
    def b_unique(self) -> bool:
        return self.b_interval[0] == self.b_interval[1]

    @property
    def free(self) -> list[int]:
        return [i for i in self.f.coefficients if self.f.alpha[i] != self.f.problem.C]


def solve(problem: Problem) -> Solution:
    """Raises NoSolution."""
    if fault := why_no_kernel(problem):
        raise NoSolution(fault)
    if not problem.X:
        raise NoSolution("No point has a label, so there is no SVM to train.")
    if len(set(problem.labels)) == 1:
        label = "+1" if problem.labels[0] > 0 else "−1"
        raise NoSolution(f"Every point has the label {label}, so there is nothing to separate.")
    try:
        model = _fit(problem)
    except NotSeparable as failure:
        raise NoSolution(_why_inseparable(problem, failure.weights)) from None
    except (BeyondPrecision, DeadlineExceeded):
        raise NoSolution(
            "This problem needs more digits than the computer keeps, so no answer is given. "
            "Try a smaller C, or points of about unit size."
        ) from None
    return _exact(problem, model) or _approximate(problem, model)


def why_no_kernel(problem: Problem) -> str | None:
    """Test the Gram matrix of the labelled points, or of the new ones if there are no others."""
    if isinstance(problem.space, FeatureMap):
        return None
    K, names = _scaled(problem, len(problem.X) or len(problem.K)), problem.all_names
    opening = "This function is not a kernel on these points"
    if pair := mercer.asymmetric_pair(K):
        i, j = pair
        return (
            f"{opening}: it gives {text(problem.K[i][j])} for points {names[i]} and {names[j]}, "
            f"but {text(problem.K[j][i])} the other way round, and a kernel is symmetric."
        )
    if (spectrum := mercer.spectrum(K)).positive_semidefinite:
        return None
    least = rounded_text(spectrum.eigenvalues[-1] * _largest(problem, len(K)))
    return (
        f"{opening}: its Gram matrix has the eigenvalue {least}, and a kernel's has none below 0."
    )


def _floats(problem: Problem, size: int) -> Floats:
    return np.array([row[:size] for row in problem.K[:size]], dtype=float)


def _largest(problem: Problem, size: int) -> float:
    return float(np.abs(_floats(problem, size)).max()) or 1.0


def _scaled(problem: Problem, size: int) -> Floats:
    return _floats(problem, size) / _largest(problem, size)


def _fit(problem: Problem) -> Model:
    C = math.inf if problem.C is None else problem.C.value
    if isinstance(problem.space, FeatureMap):
        features = np.array([problem.space.features(x) for x in problem.X], dtype=float)
        return fit(features, problem.labels, C, deadline=_SECONDS)
    K = _floats(problem, len(problem.X))
    K = (K + K.T) / 2

    def look_up(A: Floats, B: Floats) -> Floats:
        return K.take(A[:, 0].astype(int), axis=0).take(B[:, 0].astype(int), axis=1)

    return fit(np.arange(len(K))[:, None], problem.labels, C, look_up, deadline=_SECONDS)


def _why_inseparable(problem: Problem, weights: Floats) -> str:
    if problem.is_linear:
        divider = {1: "threshold", 2: "line", 3: "plane"}.get(problem.dimensions, "hyperplane")
    else:
        divider = "hyperplane in this feature space"
    names = [name for name, weight in zip(problem.names, weights, strict=True) if weight > 1e-9]
    return (
        f"No {divider} separates the classes (points {listed(names)} already cannot be "
        "separated), so the hard margin has no solution: give a value for C, or try another kernel."
    )


def _exact(problem: Problem, model: Model) -> Solution | None:
    """None unless the exact multipliers meet every KKT condition exactly."""
    size, C = len(problem.X), problem.C
    K = [row[:size] for row in problem.K[:size]]
    fixed = [
        y * C if C and at_C else ZERO for y, at_C in zip(problem.y, model.bounded, strict=True)
    ]
    v = exact_coefficients(K, problem.y, fixed, np.flatnonzero(model.free).tolist())
    if v is None or total(v):
        return None
    alpha = tuple(each * y for each, y in zip(v, problem.y, strict=True))
    if not all(ZERO <= a <= (C or a) for a in alpha):
        return None
    lower, upper = allowed_b(problem, alpha)
    least, greatest = max(lower)[0], min(upper)[0]
    if not (least.is_exact and greatest.is_exact and least <= greatest):
        return None
    f = Classifier.from_alpha(problem, alpha, (least + greatest) / TWO)
    return Solution(f, (least, greatest), model)


def _approximate(problem: Problem, model: Model) -> Solution:
    alpha = tuple(
        problem.C if problem.C and at_C else approximate(a) if a else ZERO
        for a, at_C in zip(model.alpha, model.bounded, strict=True)
    )
    w = tuple(map(approximate, model.w)) if isinstance(problem.space, FeatureMap) else None
    least, greatest = map(approximate, model.b_interval)
    return Solution(
        _Fitted(problem, approximate(model.b), w, alpha, model), (least, greatest), model
    )


@dataclass(frozen=True, eq=False)
class _Fitted(Classifier):
    """The solver knows how far its own rounding reaches, and so which points are on a gutter."""

    model: Model | None = None

    @cached_property
    def scores(self) -> tuple[Number, ...]:
        assert self.model is not None
        known = tuple(map(approximate, self.model.margins * self.model.y))
        return known + super().scores[len(known) :]

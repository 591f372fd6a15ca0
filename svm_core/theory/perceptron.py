"""The perceptron, with any kernel, and the bound on its mistakes.

It keeps w = sum_i alpha_i y_i phi(x_i), where alpha_i counts the mistakes on point i. So it needs
only the Gram matrix. An offset b is one more feature, always 1, which adds 1 to every kernel value.
"""

from dataclasses import dataclass

import numpy as np

from svm_core.arrays import Floats
from svm_core.theory.geometry import Hyperplane

# A score this small, as a share of the largest kernel value, is a 0 that rounding has spoilt.
_NOISE = 1e-13


@dataclass(frozen=True, eq=False)
class Run:
    y: Floats
    mistakes: list[int]  # the row of each, in the order in which they were made
    converged: bool  # False if it was stopped at the limit

    def counts(self, updates: int) -> Floats:
        """alpha after this many updates: how often each point has been a mistake."""
        rows = np.array(self.mistakes[:updates], dtype=int)
        return np.bincount(rows, minlength=len(self.y)).astype(float)

    def line(self, X: Floats, updates: int) -> Hyperplane:
        """w and b after this many updates, for a run of `perceptron` on X."""
        coefficients = self.counts(updates) * self.y
        w = coefficients @ X
        cancelled = np.abs(w) <= _NOISE * (np.abs(coefficients) @ np.abs(X))
        return Hyperplane(np.where(cancelled, 0.0, w), float(coefficients.sum()))


def kernel_perceptron(K: Floats, y: Floats, limit: int) -> Run:
    """Visit the points in order, again and again, until none is a mistake or `limit` have been.

    A point on the boundary is a mistake.
    """
    gains = K * np.outer(y, y)  # row i: what an update on point i adds to each functional margin
    zero = _NOISE * K.max(initial=0)
    margins = np.zeros(len(y))
    mistakes: list[int] = []
    while len(wrong := (margins <= zero).nonzero()[0]) and len(mistakes) < limit:
        still_to_visit = wrong[wrong > mistakes[-1]] if mistakes else wrong
        row = int(still_to_visit[0] if len(still_to_visit) else wrong[0])
        mistakes.append(row)
        margins += gains[row]
    return Run(y, mistakes, converged=not len(wrong))


def perceptron(X: Floats, y: Floats, limit: int) -> Run:
    """The linear perceptron with an offset: a mistake adds y x to w, and y to b."""
    return kernel_perceptron(X @ X.T + 1, y, limit)


@dataclass(frozen=True)
class MistakeBound:
    """(R / margin)^2, with both measured after each point has been given the extra feature 1."""

    radius_squared: float
    inverse_margin_squared: float

    @property
    def value(self) -> float:
        return self.radius_squared * self.inverse_margin_squared


def mistake_bound(X: Floats, line: Hyperplane) -> MistakeBound:
    """The bound that follows from any line that gives every point a functional margin >= 1."""
    return MistakeBound(float((X * X).sum(axis=1).max()) + 1, float(line.w @ line.w) + line.b**2)

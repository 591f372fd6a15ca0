"""One step of SMO as textbooks write it, with the errors E, the curvature eta and limits L, H."""

import math
from dataclasses import dataclass

from svm_core.arrays import Floats


@dataclass(frozen=True, eq=False)
class PairStep:
    """The step on points i and j of a linear SVM, from these multipliers and this b."""

    X: Floats
    y: Floats
    C: float
    alpha: Floats
    b: float
    i: int
    j: int

    @property
    def errors(self) -> Floats:
        """E_i and E_j: each score minus its label."""
        pair, w = [self.i, self.j], (self.alpha * self.y) @ self.X
        return self.X[pair] @ w + self.b - self.y[pair]

    @property
    def eta(self) -> float:
        difference = self.X[self.i] - self.X[self.j]
        return float(difference @ difference)

    @property
    def limits(self) -> tuple[float, float]:
        """L and H: the range of alpha_j in which both multipliers stay in the box."""
        same_label = bool(self.y[self.i] == self.y[self.j])
        return limits(self.alpha[self.i], self.alpha[self.j], self.C, same_label=same_label)

    @property
    def peak(self) -> float:
        """The best alpha_j if there were no box. Coinciding points put it infinitely far off."""
        error_i, error_j = self.errors
        slope = float(self.y[self.j] * (error_i - error_j))
        move = slope / self.eta if self.eta else math.copysign(math.inf, slope)
        return float(self.alpha[self.j] + move)

    @property
    def alpha_after(self) -> Floats:
        (low, high), i, j, alpha = self.limits, self.i, self.j, self.alpha.copy()
        alpha[j] = min(max(self.peak, low), high)
        alpha[i] += self.y[i] * self.y[j] * (self.alpha[j] - alpha[j])
        return alpha


def limits(alpha_i: float, alpha_j: float, C: float, *, same_label: bool) -> tuple[float, float]:
    if same_label:
        return max(0, alpha_i + alpha_j - C), min(C, alpha_i + alpha_j)
    return max(0, alpha_j - alpha_i), min(C, C + alpha_j - alpha_i)

"""A fitted regression SVM: a tube of half-width epsilon around f, and the targets that hold it."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from svm_core.arrays import Floats
from svm_core.machine import Machine


@dataclass(frozen=True, eq=False)
class RegressionModel(Machine):
    """f(x) = sum_i (alpha_i - alpha*_i) k(x_i, x) + b. `fit_regression` makes these.

    A free support vector lies on an edge of the tube, and a bounded one on or beyond it.
    """

    t: Floats = field(repr=False)
    epsilon: float

    @cached_property
    def alpha(self) -> Floats:
        """The multipliers of targets on or above the tube's upper edge, which pull f up."""
        return np.where(self.coefficients > 0, self.coefficients, 0.0)

    @cached_property
    def alpha_star(self) -> Floats:
        """The multipliers of targets on or below its lower edge, which pull f down."""
        return np.where(self.coefficients < 0, -self.coefficients, 0.0)

    @cached_property
    def residuals(self) -> Floats:
        """t - f(x) for each row: exactly epsilon or -epsilon on an edge of the tube."""
        residuals = self._solution.residuals
        on_edge = np.abs(np.abs(residuals) - self.epsilon) <= self._solution.tolerance
        return np.where(on_edge, np.sign(residuals) * self.epsilon + 0.0, residuals)

    @cached_property
    def slacks(self) -> Floats:
        """How far each target lies outside the tube."""
        return np.maximum(np.abs(self.residuals) - self.epsilon, 0.0)

    @property
    def dual_objective(self) -> float:
        """sum t (alpha - alpha*) - epsilon sum(alpha + alpha*) - ||w||^2 / 2"""
        # The coefficients sum to 0, so a shift of t changes nothing but the rounding.
        gains = (self.t - np.median(self.t)) * self.coefficients
        gains -= self.epsilon * np.abs(self.coefficients)
        return float(gains.sum()) - self.w_norm * self.w_norm / 2

    def predict(self, X: ArrayLike) -> Floats:
        """f(x) for each row."""
        return self.decision_function(X)

"""A fitted classifier: its multipliers, what each point is to it, and its predictions."""

import math
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from svm_core.arrays import Floats
from svm_core.machine import Machine


class Role(Enum):
    """What a training point is to the solution, by its alpha and functional margin m."""

    OUTSIDE = "outside"  # alpha = 0, m > 1
    ON_GUTTER = "on the gutter"  # alpha = 0, m = 1
    FREE = "free"  # 0 < alpha < C, m = 1
    BOUNDED = "bounded"  # alpha = C, 0 < m <= 1
    ON_BOUNDARY = "on the boundary"  # alpha = C, m = 0
    MISCLASSIFIED = "misclassified"  # alpha = C, m < 0


@dataclass(frozen=True, eq=False)
class Model(Machine):
    """The score f(x) = sum_i alpha_i y_i k(x_i, x) + b. `fit` makes these."""

    y: Floats = field(repr=False)
    class_weight: dict[int, float] = field(repr=False)

    @cached_property
    def alpha(self) -> Floats:
        """One multiplier per row: the optimum of least norm, exactly 0 or C at the bounds."""
        alpha = np.abs(self.coefficients)
        alpha.flags.writeable = False
        return alpha

    @property
    def margin_width(self) -> float:
        return 2 / self.w_norm if self.w_norm else math.inf

    @cached_property
    def margins(self) -> Floats:
        """m = y f(x) for each row: exactly 1 on a gutter and exactly 0 on the boundary."""
        margins = 1 - self.y * self._solution.residuals
        for line in (0.0, 1.0):
            margins[np.abs(margins - line) <= self._solution.tolerance] = line
        return margins

    @cached_property
    def slacks(self) -> Floats:
        return np.maximum(1 - self.margins, 0.0)

    @cached_property
    def roles(self) -> tuple[Role, ...]:
        return tuple(
            map(self._role, self.support.tolist(), self.bounded.tolist(), self.margins.tolist())
        )

    def _role(self, support: bool, bounded: bool, margin: float) -> Role:
        if not support:
            return Role.OUTSIDE if margin > 1 else Role.ON_GUTTER
        if not bounded:
            return Role.FREE
        if margin > 0:
            return Role.BOUNDED
        return Role.ON_BOUNDARY if margin == 0 else Role.MISCLASSIFIED

    @property
    def dual_objective(self) -> float:
        """sum(alpha) - ||w||^2 / 2"""
        return float(self.alpha.sum()) - self.w_norm**2 / 2

    def predict(self, X: ArrayLike) -> Floats:
        """The sign of the score. A point on the boundary, up to rounding, gets +1."""
        return np.where(self.decision_function(X) >= -self._solution.tolerance, 1.0, -1.0)

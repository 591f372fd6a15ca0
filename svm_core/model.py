"""A fitted SVM: its solution, the proof that it is optimal, and its predictions."""

import math
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from svm_core.arrays import Floats, Mask
from svm_core.inputs import query_points
from svm_core.kernels import Kernel
from svm_core.solver.solution import Solution

_BLOCK_ENTRIES = 2**20


class Role(Enum):
    """What a training point is to the solution, by its alpha and functional margin m."""

    OUTSIDE = "outside"  # alpha = 0, m > 1
    ON_GUTTER = "on the gutter"  # alpha = 0, m = 1
    FREE = "free"  # 0 < alpha < C, m = 1
    BOUNDED = "bounded"  # alpha = C, 0 < m <= 1
    ON_BOUNDARY = "on the boundary"  # alpha = C, m = 0
    MISCLASSIFIED = "misclassified"  # alpha = C, m < 0


@dataclass(frozen=True, eq=False)
class Model:
    """The score f(x) = sum_i alpha_i y_i k(x_i, x) + b. `fit` makes these."""

    X: Floats = field(repr=False)
    y: Floats = field(repr=False)
    C: float
    kernel: Kernel
    _solution: Solution = field(repr=False)
    # The solver saw X - origin. Scoring from there too keeps far-off data accurate.
    _origin: Floats = field(repr=False)

    @property
    def alpha(self) -> Floats:
        """One multiplier per row: the optimum of least norm, exactly 0 or C at the bounds."""
        return self._solution.alpha

    @property
    def alpha_unique(self) -> bool:
        return self._solution.alpha_unique

    @cached_property
    def b_interval(self) -> tuple[float, float]:
        """The least and the greatest optimal b."""
        shift = float(self.w @ self._origin) if self.kernel.is_linear else 0.0
        least, greatest = self._solution.b_interval
        return self._tidy(least - shift), self._tidy(greatest - shift)

    @property
    def b(self) -> float:
        """The midpoint of `b_interval`."""
        return self._tidy(sum(self.b_interval) / 2)

    def _tidy(self, b: float) -> float:
        """A symmetric problem has b = 0, not 1e-17."""
        return 0.0 if abs(b) <= min(self._solution.tolerance, 1e-13) else b

    @property
    def b_unique(self) -> bool:
        least, greatest = self._solution.b_interval
        return least == greatest

    @cached_property
    def w(self) -> Floats:
        """w = sum_i alpha_i y_i x_i. An entry that cancels to rounding error is exactly 0."""
        if not self.kernel.is_linear:
            raise AttributeError("Only the linear kernel has a w among the input features.")
        if not self._solution.w_squared:
            return np.zeros(self.X.shape[1])
        order = self._solution.ranks.argsort()  # so that row order cannot change the rounding
        points, alpha = self.X[order] - self._origin, self.alpha[order]
        w = (alpha * self.y[order]) @ points
        sizes = np.abs(points)
        cancelled = np.abs(w) <= 1e-13 * (alpha @ sizes)
        unfelt = np.abs(w) * sizes.max(axis=0) <= self._solution.tolerance
        return np.where(cancelled & unfelt, 0.0, w)

    @cached_property
    def w_norm(self) -> float:
        """||w||, measured in feature space."""
        if self.kernel.is_linear:
            return math.hypot(*self.w)
        return math.sqrt(max(self._solution.w_squared, 0.0))

    @property
    def margin_width(self) -> float:
        return 2 / self.w_norm if self.w_norm else math.inf

    @cached_property
    def support(self) -> Mask:
        return self.alpha > 0

    @cached_property
    def bounded(self) -> Mask:
        return np.equal(self.alpha, self.C)

    @cached_property
    def free(self) -> Mask:
        return self.support & ~self.bounded

    @cached_property
    def margins(self) -> Floats:
        """m = y f(x) for each row: exactly 1 on a gutter and exactly 0 on the boundary."""
        margins = self._solution.margins.copy()
        for line in (0.0, 1.0):
            margins[np.abs(margins - line) <= self._solution.tolerance] = line
        return margins

    @cached_property
    def slacks(self) -> Floats:
        return np.maximum(1 - self.margins, 0.0)

    @cached_property
    def roles(self) -> tuple[Role, ...]:
        return tuple(map(self._role, self.alpha.tolist(), self.margins.tolist()))

    def _role(self, alpha: float, margin: float) -> Role:
        if alpha == 0:
            return Role.OUTSIDE if margin > 1 else Role.ON_GUTTER
        if alpha < self.C:
            return Role.FREE
        if margin > 0:
            return Role.BOUNDED
        return Role.ON_BOUNDARY if margin == 0 else Role.MISCLASSIFIED

    @property
    def primal_objective(self) -> float:
        """||w||^2 / 2 + C * (total slack)"""
        total_slack = float(self.slacks.sum())
        return self.w_norm**2 / 2 + (self.C * total_slack if total_slack else 0.0)

    @property
    def dual_objective(self) -> float:
        """sum(alpha) - ||w||^2 / 2"""
        return float(self.alpha.sum()) - self.w_norm**2 / 2

    @property
    def duality_gap(self) -> float:
        """Primal minus dual: 0 at the optimum, up to rounding."""
        return max(self.primal_objective - self.dual_objective, 0.0)

    @property
    def kkt_residual(self) -> float:
        """The most by which any functional margin breaks its KKT condition."""
        return self._solution.kkt_residual

    @property
    def optimal(self) -> bool:
        """False if the kernel is not positive semi-definite on X: KKT then proves nothing."""
        return self._solution.optimal

    def decision_function(self, X: ArrayLike) -> Floats:
        """The score f(x) of each row."""
        points = query_points(X, self.X.shape[1])
        if self.kernel.is_linear:
            return (points - self._origin) @ self.w + self._solution.b
        scores = np.full(len(points), self.b)
        if self._solution.w_squared:
            vectors, weights = self._expansion
            block = max(_BLOCK_ENTRIES // len(vectors), 1)
            for start in range(0, len(points), block):
                rows = slice(start, start + block)
                scores[rows] += self.kernel(points[rows], vectors) @ weights
        return scores

    def predict(self, X: ArrayLike) -> Floats:
        """The sign of the score. A point on the boundary, up to rounding, gets +1."""
        return np.where(self.decision_function(X) >= -self._solution.tolerance, 1.0, -1.0)

    def decision_grid(self, xs: ArrayLike, ys: ArrayLike) -> Floats:
        """Scores over a grid in the plane: entry [row, column] is f(xs[column], ys[row])."""
        if self.X.shape[1] != 2:
            raise ValueError(f"A grid needs 2 features, and this model has {self.X.shape[1]}.")
        across, up = np.asarray(xs, dtype=float), np.asarray(ys, dtype=float)
        if self.kernel.is_product_over_features and self._solution.w_squared:
            # One factor for each axis, as in exp(-gamma dx^2) exp(-gamma dy^2).
            vectors, weights = self._expansion
            columns = self.kernel(vectors[:, :1], across[:, None])
            rows = self.kernel(up[:, None], vectors[:, 1:])
            return (rows * weights) @ columns + self.b
        points = np.stack(np.meshgrid(across, up), axis=-1).reshape(-1, 2)
        return self.decision_function(points).reshape(len(up), len(across))

    @cached_property
    def _expansion(self) -> tuple[Floats, Floats]:
        """The support vectors and their alpha y: all that a prediction needs."""
        return self.X[self.support], (self.alpha * self.y)[self.support]

"""The problem that the solver solves: the dual of the SVM.

    maximise    sum_i alpha_i - 1/2 sum_ij alpha_i alpha_j y_i y_j K[i, j]
    subject to  0 <= alpha_i <= C   and   sum_i alpha_i y_i = 0

Writing v_i = y_i alpha_i takes the labels out of most formulas:

    maximise    y . v - 1/2 v . K v
    subject to  low_i <= v_i <= high_i   and   sum_i v_i = 0

where the box [low_i, high_i] is [0, C] for a +1 point and [-C, 0] for a -1 point.

The score of point i is (K v)_i + b, so the point would lie on its gutter if b were

    wanted_b[i] = y_i - (K v)_i

This is also the slope of the objective along v_i. The KKT conditions then read:

    if v_i has room to rise, b >= wanted_b[i];   if it has room to fall, b <= wanted_b[i]

So v is optimal exactly when one b satisfies every point.
"""

import math

import numpy as np

from svm_core.arrays import Floats, Mask
from svm_core.solver.kernel_rows import Gram


class Dual:
    """The dual problem, and the feasible v that the solver has reached so far."""

    def __init__(self, K: Gram, y: Floats, C: float, copies: Floats, alpha: Floats) -> None:
        """A point that stands for several copies of itself has that many times C as its bound."""
        self.K, self.y, self.copies = K, y, copies
        self.bound = C * copies
        far_end = y * self.bound
        self.low, self.high = np.minimum(far_end, 0.0), np.maximum(far_end, 0.0)
        self.v = y * alpha
        # When w is tiny, b is within a hair of the larger class's label. Every b in the solver
        # is measured from that label, so that rounding does not lose the hair.
        self.b_origin = float(np.sign(y.dot(copies)))
        self._targets = y - self.b_origin
        self.refresh()

    def refresh(self) -> None:
        """Work everything out from v again, dropping the rounding that small updates gather."""
        v = self.v = np.minimum(np.maximum(self.v, self.low), self.high)
        self.Kv, self.rounding = self.K.times(v)
        self.wanted_b = self._targets - self.Kv
        # Added to wanted_b, these hide the points with no room from argmax and argmin.
        self.if_can_rise = np.where(v < self.high, 0.0, -np.inf)
        self.if_can_fall = np.where(v > self.low, 0.0, np.inf)

    def place(self, i: int, value: float) -> None:
        """Set v[i]. The caller keeps `wanted_b` up to date."""
        self.v[i] = value
        self.if_can_rise[i] = 0.0 if value < self.high[i] else -math.inf
        self.if_can_fall[i] = 0.0 if value > self.low[i] else math.inf

    def most_demanding(self) -> tuple[int, int]:
        """The point that forces b highest, and the one that forces it lowest."""
        return (
            int((self.wanted_b + self.if_can_rise).argmax()),
            int((self.wanted_b + self.if_can_fall).argmin()),
        )

    def b_range(self) -> tuple[float, float]:
        """The least and the greatest b that the KKT conditions allow."""
        i, j = self.most_demanding()
        return self.wanted_b.item(i), self.wanted_b.item(j)

    def violation(self) -> float:
        """How far the least b allowed lies above the greatest: 0 at the optimum."""
        least, greatest = self.b_range()
        return max(least - greatest, 0.0)

    def objective(self) -> float:
        return float(np.dot(self.v, self.y + self.wanted_b)) / 2

    def free(self) -> Mask:
        free: Mask = self.if_can_rise == self.if_can_fall
        return free

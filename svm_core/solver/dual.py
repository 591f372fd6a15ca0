"""The problem that the solver solves: the dual of the SVM.

    maximise    sum_i alpha_i - 1/2 sum_ij alpha_i alpha_j y_i y_j K[i, j]
    subject to  0 <= alpha_i <= C   and   sum_i alpha_i y_i = 0

Writing v_i = y_i alpha_i takes the labels out of most formulas, and leaves a more general problem:

    maximise    targets . v - 1/2 v . K v
    subject to  low_i <= v_i <= high_i   and   sum_i v_i = 0

For a classifier the targets are the labels, and the box [low_i, high_i] is [0, C] for a +1 point
and [-C, 0] for a -1 point. Class weights change the boxes, and regression changes the targets.

The score of point i is (K v)_i + b. It would hit its target, and so lie on its gutter, if b were

    wanted_b[i] = targets_i - (K v)_i

This is also the slope of the objective along v_i. The KKT conditions then read:

    if v_i has room to rise, b >= wanted_b[i];   if it has room to fall, b <= wanted_b[i]

So v is optimal exactly when one b satisfies every point.
"""

import math

import numpy as np

from svm_core.arrays import Floats, Indices, Mask
from svm_core.solver.doubled import KernelMatrix


class Dual:
    """The dual problem, and the feasible v that the solver has reached so far."""

    def __init__(
        self, K: KernelMatrix, targets: Floats, low: Floats, high: Floats, b_origin: float = 0.0
    ) -> None:
        """Every box must hold 0. Call `start_at` before anything else.

        When w is tiny, b is within a hair of the best b for w = 0. Give that as `b_origin`:
        every b in the solver is measured from it, so that rounding does not lose the hair.
        """
        self.K, self.low, self.high = K, low, high
        self.b_origin, self.targets = b_origin, targets - b_origin

    def start_at(self, v: Floats) -> None:
        self.v = v
        self.refresh()

    def refresh(self) -> None:
        """Work everything out from v again, dropping the rounding that small updates gather."""
        v = self.v = np.minimum(np.maximum(self.v, self.low), self.high)
        self.Kv, self.rounding = self.K.times(v)
        self.wanted_b = self.targets - self.Kv
        # Added to wanted_b, these hide the points with no room from argmax and argmin.
        self.if_can_rise = np.where(v < self.high, 0.0, -np.inf)
        self.if_can_fall = np.where(v > self.low, 0.0, np.inf)

    def place(self, i: int, value: float) -> None:
        """Set v[i]. The caller keeps `wanted_b` up to date."""
        self.v[i] = value
        self.if_can_rise[i] = 0.0 if value < self.high.item(i) else -math.inf
        self.if_can_fall[i] = 0.0 if value > self.low.item(i) else math.inf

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

    def distances_to_gutter(self) -> Floats:
        return np.abs(self.wanted_b - sum(self.b_range()) / 2)

    def rooms(self) -> Floats:
        """How far each v is from 0 or from a wall of its box, whichever is nearest."""
        return np.minimum(np.abs(self.v), np.minimum(self.high - self.v, self.v - self.low))

    def snap_to_bounds(self, share: float) -> bool:
        """Close each room below this share of the largest v. If any was, `refresh` is due."""
        v, rooms = self.v, self.rooms()
        near = ((rooms != 0) & (rooms < share * np.abs(v).max())).nonzero()[0]
        walls = np.where(v[near] > 0, self.high[near], self.low[near])
        v[near] = np.where(rooms[near] == np.abs(v[near]), 0.0, walls)
        return len(near) > 0

    def objective(self) -> float:
        return float(np.dot(self.v, self.targets + self.wanted_b)) / 2

    def free(self) -> Mask:
        free: Mask = self.if_can_rise == self.if_can_fall
        return free

    def free_support(self) -> Indices:
        """The free points with v other than 0, which are all of them if 0 is a wall of each box."""
        return np.logical_and(self.free(), self.v).nonzero()[0]

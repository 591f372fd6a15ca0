"""What any multipliers, optimal or not, say about the linear hard margin."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from svm_core.arrays import Floats
from svm_core.theory.geometry import Street, street_along


@dataclass(frozen=True, eq=False)
class Multipliers:
    """A guess at the dual's answer: alpha >= 0, with sum(alpha y) = 0.

    The optimal ||w||^2 / 2 always lies between `dual_value` and `primal_value`.
    """

    X: Floats
    y: Floats
    alpha: Floats

    @cached_property
    def terms(self) -> Floats:
        """The vectors alpha_i y_i x_i, one to a row."""
        return (self.alpha * self.y)[:, None] * self.X

    @cached_property
    def w(self) -> Floats:
        return np.asarray(self.terms.sum(axis=0))

    @property
    def dual_value(self) -> float:
        return float(self.alpha.sum() - self.w @ self.w / 2)

    @cached_property
    def street(self) -> Street | None:
        """The widest street whose normal points along w, if there is one."""
        if not self.w.any():
            return None
        street = street_along(self.X, self.y, self.w / math.hypot(*self.w))
        return street if street.width > 0 else None

    @property
    def primal_value(self) -> float:
        """||w||^2 / 2 once w is rescaled to fit `street`, and so to meet every constraint."""
        return 2 / self.street.width**2 if self.street else math.inf

    def best_for_pair(self, i: int, j: int) -> Floats:
        """The best alpha that differs only at two points of opposite classes: one step of SMO.

        Both must change by the same amount, along which the dual is a parabola.
        """
        towards = self.y[i] * (self.X[i] - self.X[j])
        peak = (2 - self.w @ towards) / (towards @ towards)
        alpha = self.alpha.copy()
        alpha[[i, j]] += max(peak, -alpha[i], -alpha[j])
        return alpha

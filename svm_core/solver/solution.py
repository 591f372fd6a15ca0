"""What the solver hands back, read off from the v at which it stopped."""

from dataclasses import dataclass

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.solver.dual import Dual
from svm_core.solver.kernel_rows import EPS


@dataclass(frozen=True, eq=False)
class Solution:
    """`Model` explains these. Here b is measured from the origin that the solver was given."""

    alpha: Floats
    alpha_unique: bool
    b_interval: tuple[float, float]
    margins: Floats
    w_squared: float
    kkt_residual: float
    tolerance: float  # scores closer than this cannot be told apart
    optimal: bool
    ranks: Indices  # where each row came in the solver's sorted order

    @property
    def b(self) -> float:
        return sum(self.b_interval) / 2


def tie_tolerance(dual: Dual) -> float:
    """Two values of `wanted_b` count as equal if they are this close."""
    # A tie is blurred by more than one sum's rounding, since v has rounding of its own.
    return max(min(256 * dual.rounding, 1e-9), dual.rounding, dual.violation())


def read_solution(dual: Dual, C: float, rows: Indices, alpha_unique: bool) -> Solution:
    """`rows` gives the solver's point for each of the caller's rows."""
    optimal = dual.K.positive_semidefinite
    tolerance = tie_tolerance(dual) if optimal else dual.rounding
    least, greatest = dual.b_range()
    b, violation = (least + greatest) / 2, max(least - greatest, 0.0)
    if greatest - least <= tolerance:
        least = greatest = b
    w_is_zero = np.abs(dual.Kv).max() <= tolerance
    shared = np.abs(dual.v)
    alpha = np.where(shared == dual.bound, C, shared / dual.copies)[rows]
    alpha.flags.writeable = False
    return Solution(
        alpha=alpha,
        alpha_unique=alpha_unique,
        b_interval=(dual.b_origin + least, dual.b_origin + greatest),
        margins=(1 + dual.y * (b - dual.wanted_b))[rows],
        w_squared=0.0 if w_is_zero else float(dual.v.dot(dual.Kv)),
        kkt_residual=violation / 2,
        tolerance=max(tolerance, 4 * EPS),
        optimal=optimal,
        ranks=rows,
    )

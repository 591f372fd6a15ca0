"""The solve, step by step. `dual.py` states the problem.

1. SMO finds roughly which points are support vectors. A warm start already knows.
2. The active-set method turns that guess into the exact optimum.
3. If several alphas are optimal, the one of least norm is chosen.
4. Multipliers within rounding of a bound are put exactly on it.
"""

import math
from contextlib import suppress

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.errors import BeyondPrecision
from svm_core.kernels import Kernel
from svm_core.solver import active_set, least_norm, smo, start
from svm_core.solver.distinct import distinct_points
from svm_core.solver.dual import Dual
from svm_core.solver.kernel_rows import Gram
from svm_core.solver.solution import Solution, read_solution, tie_tolerance
from svm_core.solver.watch import Watch


def solve(
    X: Floats, y: Floats, C: float, kernel: Kernel, guess: Floats | None, watch: Watch
) -> Solution:
    """Solve the dual, starting from a `guess` at alpha if there is one."""
    points = distinct_points(X, y)
    K, y = Gram(X.take(points.first_rows, 0), kernel, watch), y[points.first_rows]

    if not K.positive_semidefinite:
        if math.isinf(C):
            raise ValueError(
                "The kernel is not positive semi-definite on these points, so there is no "
                "feature space in which to seek a hard margin."
            )
        dual = Dual(K, y, C, points.copies, np.zeros(len(y)))
        smo.find_stationary_point(dual, watch)
        return read_solution(dual, C, points.of_row, alpha_unique=False)

    if guess is not None:
        guess = guess[points.first_rows] * points.copies
    dual, basis = _reach_optimum(K, y, C, points.copies, guess, watch)

    tolerance = tie_tolerance(dual)
    on_gutter = (np.abs(dual.wanted_b - sum(dual.b_range()) / 2) <= tolerance).nonzero()[0]
    # The basis is independent, so a choice needs a point on the gutter from outside it.
    had_choice = len(on_gutter) > len(basis) and least_norm.spread_evenly(dual, on_gutter, watch)

    if _snap_to_bounds(dual) or had_choice:
        dual.refresh()
        active_set.optimise(dual, watch, 2 * tolerance)
    copies_could_trade = len(y) < len(X) and (dual.free() & (dual.copies > 1)).any()
    return read_solution(dual, C, points.of_row, not (had_choice or copies_could_trade))


def _reach_optimum(
    K: Gram, y: Floats, C: float, copies: Floats, guess: Floats | None, watch: Watch
) -> tuple[Dual, Indices]:
    # A short cut may pass through multipliers far larger than the answer's. So only the
    # route from alpha = 0, which does not, may declare a problem beyond precision.
    with suppress(BeyondPrecision):
        if guess is None:
            dual = start.from_smaller_C(K, y, C, copies, watch)
        else:
            dual = start.from_guess(K, y, C, copies, guess, watch)
        if dual is not None:
            return dual, active_set.optimise(dual, watch)
    dual = start.from_zero(K, y, C, copies, watch)
    return dual, active_set.optimise(dual, watch)


def _snap_to_bounds(dual: Dual) -> bool:
    """Try each nearly bounded multiplier at its bound. One that is needed will be freed again."""
    alpha = np.abs(dual.v)
    room = np.minimum(alpha, dual.bound - alpha)
    near = ((room != 0) & (room < 1e-10 * alpha.max())).nonzero()[0]
    for i in near:
        dual.v[i] = 0.0 if room[i] == alpha[i] else dual.y[i] * dual.bound[i]
    return len(near) > 0

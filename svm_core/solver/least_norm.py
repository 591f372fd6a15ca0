"""Where many alphas are optimal, choose the one of least norm.

w is always unique, but if the points on the gutters are affinely dependent in feature space
(four of them in the plane, or one repeated), weight can pass among them and leave w as it is.
The least-norm choice is unique, so it cannot depend on the route by which the solver arrived.
"""

import bisect

import numpy as np

from svm_core.arrays import Floats, Indices, Mask
from svm_core.solver.dual import Dual
from svm_core.solver.watch import Watch

_NEGLIGIBLE = 1e-9  # as a share of the largest multiplier
_MOST_STEPS = 200


def spread_evenly(dual: Dual, points: Indices, R: Floats, copies: Floats, watch: Watch) -> bool:
    """Give these points their least-norm multipliers. Returns whether there was any choice.

    The points are those on the gutters, and R is their factor from `independent_first`.
    """
    if len(R) == len(points):
        return False
    # In these units v is at most about 1, and its norm is that over all the points' copies.
    roots = np.sqrt(copies[points])
    largest = np.abs(dual.v[points]).max() or np.abs(dual.v).max() or min(dual.high.max(), 1.0)
    units = roots * largest
    v, low, high = dual.v[points] / units, dual.low[points] / units, dual.high[points] / units
    # Q'v holds these points' share of w and of sum(v), so it must not change.
    Q = np.linalg.qr((np.triu(R) * roots).T).Q.astype(float, copy=False)
    least = _nearest(np.zeros(len(v)), Q, v, low, high, watch)
    if np.abs(least - v).max() > _NEGLIGIBLE:
        dual.v[points] = least * units
        return True
    return _can_move(Q, v - low <= _NEGLIGIBLE, high - v <= _NEGLIGIBLE, watch)


def _can_move(Q: Floats, at_low: Mask, at_high: Mask, watch: Watch) -> bool:
    """Is there a direction that stays in the box and leaves Q'v as it is?"""
    free = Q[~(at_low | at_high)]
    if len(free) and np.linalg.matrix_rank(free, tol=_NEGLIGIBLE) < len(free):
        return True
    inwards = at_low.astype(float) - at_high
    low, high = np.where(at_low, 0.0, -np.inf), np.where(at_high, 0.0, np.inf)
    return bool(np.abs(_nearest(inwards, Q, np.zeros(len(Q)), low, high, watch)).max() > 1e-6)


def _nearest(
    target: Floats, Q: Floats, start: Floats, low: Floats, high: Floats, watch: Watch
) -> Floats:
    """The x nearest to `target` with low <= x <= high and Q'x = Q'start.

    By Lagrange, x is target + Q m clipped to the box, for some multipliers m. Newton's method
    finds the m that restores Q'x. If rounding defeats it, `start` is at least feasible.
    """
    unclipped = target + Q @ (Q.T @ (start - target))
    for _ in range(_MOST_STEPS):
        x = unclipped.clip(low, high)
        shortfall = Q.T @ (start - x)
        error = float(np.abs(shortfall).max())
        watch.tick("least norm", error)
        if error <= 1e-13 * max(1.0, float(np.linalg.norm(start))):
            return x
        inside = Q[x == unclipped]
        hessian = inside.T @ inside + max(1e-3 * error, 1e-13) * np.eye(len(shortfall))
        direction = Q @ np.linalg.solve(hessian, shortfall)
        unclipped += _best_step(unclipped, direction, start, low, high) * direction
    return start


def _best_step(
    unclipped: Floats, direction: Floats, start: Floats, low: Floats, high: Floats
) -> float:
    """The step at which the shortfall has nothing left along `direction`."""

    def excess(step: float) -> float:
        return float(direction @ ((unclipped + step * direction).clip(low, high) - start))

    # `excess` rises in straight pieces, with a kink wherever an entry meets a wall.
    kinks = np.concatenate(((low - unclipped) / direction, (high - unclipped) / direction))
    steps = [0.0, *np.sort(kinks[(kinks > 0) & (kinks < 1e3)]).tolist(), 1e3]
    nearly_zero = 1e-3 * excess(0.0)
    k = bisect.bisect_left(steps, nearly_zero, lo=1, hi=len(steps) - 1, key=excess)
    before, after = excess(steps[k - 1]), excess(steps[k])
    return float(np.interp(0.0, (before, after), steps[k - 1 : k + 1]))

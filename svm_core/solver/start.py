"""Get near the optimum cheaply, either from alpha = 0 or from a guess."""

import math

import numpy as np

from svm_core.arrays import Floats
from svm_core.solver import smo
from svm_core.solver.dual import Dual
from svm_core.solver.kernel_rows import Gram
from svm_core.solver.watch import Watch

# All of K at once is cheaper than row by row for few rows, or for many features.
_FEW_ROWS = 300
_MANY_FEATURES = 64
_FITS_IN_MEMORY = 6000
_SMALL_BASIS = 100
# An SMO step moves a multiplier by about 1 / K, so crossing the box takes about C K steps.
_NARROW_BOX = 3
_WIDE_BOX = 20


def from_zero(K: Gram, y: Floats, C: float, copies: Floats, watch: Watch) -> Dual:
    if len(y) <= (_FITS_IN_MEMORY if K.features >= _MANY_FEATURES else _FEW_ROWS):
        K.fetch(np.arange(len(y)))
    dual = Dual(K, y, C, copies, np.zeros(len(y)))
    smo.find_support(dual, watch)
    return dual


def from_smaller_C(K: Gram, y: Floats, C: float, copies: Floats, watch: Watch) -> Dual | None:
    """Once the box is wide, much the same points are bounded at every C: find them at a smaller.

    Returns None if C is not large enough for that to pay.
    """
    middle = len(y) // 2
    spread = float((K.diagonal + K.diagonal[middle] - 2 * K.row(middle)).mean()) / 2
    if not 3 * _WIDE_BOX < C * spread < math.inf:
        return None
    easier = from_zero(K, y, _WIDE_BOX / spread, copies, watch)
    alpha = rescaled(np.abs(easier.v), easier.bound, C * copies)
    return from_guess(K, y, C, copies, alpha, watch)


def from_guess(K: Gram, y: Floats, C: float, copies: Floats, alpha: Floats, watch: Watch) -> Dual:
    dual = Dual(K, y, C, copies, _balanced(alpha, y))
    basis_size = min(int(np.count_nonzero(dual.free())), K.greatest_rank)
    if C * K.typical_entry < _NARROW_BOX or basis_size > _SMALL_BASIS:
        smo.find_support(dual, watch)
    return dual


def rescaled(alpha: Floats, old_bound: Floats | float, new_bound: Floats | float) -> Floats:
    """Carry alpha to another C. Bounded multipliers follow C, and the rest keep the balance."""
    bounded = alpha == old_bound
    if np.count_nonzero(bounded) and np.isfinite(new_bound).all():
        return np.where(bounded, new_bound, alpha * (new_bound / old_bound))
    return np.minimum(alpha, new_bound)


def _balanced(alpha: Floats, y: Floats) -> Floats:
    """Restore sum(alpha y) = 0 by taking from the heavier class, smallest multipliers first."""
    excess = float(alpha.dot(y))
    if abs(excess) > 1e-14 * alpha.sum():
        heavier = (y * excess > 0).nonzero()[0]
        heavier = heavier[alpha[heavier].argsort()]
        alpha[heavier] = np.clip(alpha[heavier].cumsum() - abs(excess), 0.0, alpha[heavier])
    return alpha

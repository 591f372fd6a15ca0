"""What one point costs, from its functional margin m = y f(x) or, in regression, its residual."""

import math

import numpy as np
from numpy.typing import ArrayLike

from svm_core.arrays import Floats


def _floats(margin: ArrayLike) -> Floats:
    return np.asarray(margin, dtype=float)


def hinge_loss(margin: ArrayLike) -> Floats:
    """max(0, 1 - m): nothing from the gutter outwards, rising in a straight line inside it."""
    return np.maximum(0.0, 1.0 - _floats(margin))


def zero_one_loss(margin: ArrayLike) -> Floats:
    """1 for a mistake and 0 otherwise. A point on the boundary (m = 0) counts as a mistake."""
    return np.heaviside(-_floats(margin), 1.0)


def logistic_loss(margin: ArrayLike) -> Floats:
    """log2(1 + exp(-m)). In base 2 it passes through 1 at m = 0, as the other two do."""
    return np.logaddexp2(0.0, -_floats(margin) / math.log(2))


def insensitive_loss(residual: ArrayLike, epsilon: float) -> Floats:
    """max(0, |t - f(x)| - epsilon): nothing in the tube, rising in a straight line outside it."""
    return np.maximum(0.0, np.abs(_floats(residual)) - epsilon)

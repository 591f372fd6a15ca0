"""Kernel ridge regression: the squared loss in place of a tube, and so no zero coefficients."""

import numpy as np

from svm_core.arrays import Floats


def ridge_coefficients(K: Floats, t: Floats, strength: float) -> Floats:
    """The v for which f = sum_i v_i k(x_i, .) minimises sum (t - f)^2 + strength ||w||^2.

    There is no offset. Each v_i is that point's residual, divided by the strength.
    """
    return np.linalg.solve(K + strength * np.eye(len(t)), t).astype(float)

"""When a hard margin is not found: do the classes overlap, or is the street just too thin?

They overlap exactly when their convex hulls in feature space share a point. That does not
depend on the units of the features, so it is decided here on well-scaled coordinates, with
twice the digits that dot products keep.
"""

import math
from itertools import combinations_with_replacement

import numpy as np

from svm_core.arrays import Floats
from svm_core.kernels import Kernel
from svm_core.routines import nonnegative_least_squares

_MOST_MONOMIALS = 2000
_TOUCHING = 1e-14  # the gap between two hulls, as a share of the data's extent


def shared_point_weights(X: Floats, y: Floats, kernel: Kernel) -> Floats | None:
    """Weights, summing to 1 in each class, whose two means coincide; None if there are none."""
    if kernel.separates_distinct_points:
        return _point_with_both_labels(X, y)
    order = np.lexsort((y, *X.T))
    features = _unit_box(_coordinates(X[order], kernel))
    y = y[order]
    equations = np.vstack([features.T * y, y > 0, y < 0])
    wanted = np.append(np.zeros(features.shape[1]), [1.0, 1.0])
    try:
        weights = nonnegative_least_squares(equations, wanted)
    except RuntimeError:  # it went round in circles, so nothing is proved
        return None
    if np.abs(equations @ weights - wanted).max() > _TOUCHING:
        return None
    weights[weights < _TOUCHING] = 0
    return weights[order.argsort()]


def _point_with_both_labels(X: Floats, y: Floats) -> Floats | None:
    """Nothing else can defeat a kernel that separates any distinct points, as the RBF does."""
    order = np.lexsort((y, *X.T))
    clashes = (X[order[1:]] == X[order[:-1]]).all(axis=1) & (np.diff(y[order]) != 0)
    if not clashes.any():
        return None
    first = clashes.argmax()
    weights = np.zeros(len(y))
    weights[order[first : first + 2]] = 1.0
    return weights


def _coordinates(X: Floats, kernel: Kernel) -> Floats:
    """Features that can separate just what the kernel's own can."""
    if kernel.is_linear:
        return X
    if (polynomial := kernel.as_polynomial) and polynomial.coef0 >= 0:
        # With coef0 > 0 the features span every polynomial up to the degree, from any origin.
        factors = np.column_stack([_unit_box(X), np.ones(len(X))]) if polynomial.coef0 else X
        degree, columns = int(polynomial.degree), range(factors.shape[1])
        if math.comb(len(columns) + degree - 1, degree) <= _MOST_MONOMIALS:
            monomials = combinations_with_replacement(columns, degree)
            return np.column_stack([factors[:, powers].prod(axis=1) for powers in monomials])
    return kernel(X, X)


def _unit_box(features: Floats) -> Floats:
    """Shift and scale each column to lie within [-1, 1]."""
    centred = features - np.median(features, axis=0)
    extents = np.abs(centred).max(axis=0)
    scaled: Floats = centred / np.where(extents > 0, extents, 1.0)
    return scaled

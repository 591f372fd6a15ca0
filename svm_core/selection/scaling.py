"""Standardisation: subtract each feature's mean and divide by its standard deviation.

An SVM sees only distances and inner products, so a feature measured in grams drowns one measured
in kilograms. Fit the scaler on the training rows alone, and apply it unchanged to all others.
"""

from dataclasses import dataclass

import numpy as np

from svm_core.arrays import Floats


@dataclass(frozen=True, eq=False)
class Scaler:
    mean: Floats
    scale: Floats

    def transform(self, X: Floats) -> Floats:
        return (X - self.mean) / self.scale


def fit_scaler(X: Floats, standardise: bool = True) -> Scaler:
    """The scaler that gives X mean 0 and standard deviation 1, or one that changes nothing."""
    if not standardise:
        return Scaler(np.zeros(X.shape[1]), np.ones(X.shape[1]))
    deviation = X.std(axis=0)
    # A constant column's deviation is zero or rounding error. Neither should be divided by.
    varies = (X.min(axis=0) < X.max(axis=0)) & (deviation > 0)
    return Scaler(X.mean(axis=0), np.where(varies, deviation, 1.0))

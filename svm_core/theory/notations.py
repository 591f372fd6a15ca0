"""This course's numbers as other books and libraries write them."""

import math

import numpy as np

from svm_core.arrays import Indices
from svm_core.model import Model


def lambda_for_average_loss(C: float, points: int) -> float:
    """The lambda for which (average hinge loss) + lambda ||w||^2 / 2 has the same minimiser."""
    return 1 / (points * C)


def sigma_of(gamma: float) -> float:
    """The sigma with exp(-d^2 / (2 sigma^2)) = exp(-gamma d^2)."""
    return 1 / math.sqrt(2 * gamma)


def scikit_learn_support(model: Model) -> Indices:
    """The support vectors in the order of `SVC.support_`: class -1 first."""
    return np.concatenate([np.flatnonzero(model.support & (model.y == y)) for y in (-1, 1)])

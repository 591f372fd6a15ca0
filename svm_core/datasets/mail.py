"""Simulated emails: the percentage of capital letters and of sales words in each. Spam is +1."""

import numpy as np

from svm_core.arrays import Floats
from svm_core.datasets.shapes import Sample

HIGHEST = (14.0, 10.0)
_TYPICAL_SPAM = (9.7, 6.7)
_TYPICAL_GENUINE = (4.3, 3.3)
_SPREAD = 1.35


def inbox(size: int, seed: int) -> Sample:
    """Spam and genuine emails by turns, each scattered about the typical one of its kind."""
    y = np.where(np.arange(size) % 2 == 0, 1.0, -1.0)
    typical = np.where(y[:, None] > 0, _TYPICAL_SPAM, _TYPICAL_GENUINE)
    return np.random.default_rng(seed).normal(typical, _SPREAD).clip(0, HIGHEST), y


def shaken(X: Floats, y: Floats, copies: int, reach: float, seed: int) -> Sample:
    """Copies of every point, each moved to a random place within `reach` of it."""
    share, turn = np.random.default_rng(seed).random((2, copies * len(y)))
    # The square root spreads the copies evenly over the disc.
    steps = np.sqrt(share) * [np.cos(2 * np.pi * turn), np.sin(2 * np.pi * turn)]
    return np.tile(X, (copies, 1)) + reach * steps.T, np.tile(y, copies)

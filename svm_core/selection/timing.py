"""Measuring how the time to train grows with the number of points."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from svm_core import RBF, fit

# Some systems count processor time in steps of 16 ms, so a quick fit is repeated for this long.
_LEAST_SECONDS = 0.1


@dataclass(frozen=True)
class Timing:
    size: int
    seconds: float
    support_vectors: int


def time_fit(size: int, distance: float) -> Timing:
    """Processor time for an RBF fit to two Gaussian clouds, this many deviations apart."""
    y = np.resize([1.0, -1.0], size)
    X = np.random.default_rng(0).normal(size=(size, 2)) + np.outer(y, [distance / 2, 0])
    start, fits = time.process_time(), 0
    while True:
        model, fits = fit(X, y, C=1.0, kernel=RBF(gamma=0.5)), fits + 1
        if (seconds := time.process_time() - start) >= _LEAST_SECONDS:
            return Timing(size, seconds / fits, int(model.support.sum()))


def growth_exponent(timings: Sequence[Timing]) -> float:
    """The r for which time = constant * N^r fits best: the slope on logarithmic axes."""
    sizes, seconds = np.log([(timing.size, timing.seconds) for timing in timings]).T
    return float(np.polyfit(sizes, seconds, 1)[0])

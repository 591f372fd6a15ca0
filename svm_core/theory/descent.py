"""The linear SVM without the dual: walk downhill on ||w||^2 / 2 + C * (total hinge loss)."""

import math

import numpy as np

from svm_core.arrays import Floats
from svm_core.theory.geometry import Hyperplane


def descent_step(line: Hyperplane, X: Floats, y: Floats, C: float, rate: float) -> Hyperplane:
    """One step against a subgradient. At the hinge's kink, m = 1, it takes the slope 0."""
    pull = C * y * (y * line.score(X) < 1)
    return Hyperplane(line.w - rate * (line.w - pull @ X), line.b + rate * float(pull.sum()))


def subgradient_descent(
    X: Floats, y: Floats, C: float, rate: float, steps: int
) -> list[Hyperplane]:
    """The start, w = 0 and b = 0, and the line after each step. Step n uses rate / sqrt(n)."""
    if not 0 < C < math.inf:
        raise ValueError(f"Descent needs a finite C above 0, not {C!r}.")
    path = [Hyperplane(np.zeros(X.shape[1]), 0.0)]
    for n in range(1, steps + 1):
        path.append(descent_step(path[-1], X, y, C, rate / math.sqrt(n)))
    return path

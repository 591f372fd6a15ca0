"""Putting a would-be kernel to the test: type it, and examine its Gram matrix."""

from dataclasses import dataclass

import numpy as np

from svm_core.arrays import Floats
from svm_core.routines import squared_distances
from svm_core.text.arithmetic import Expression, ExpressionError

_VARIABLES = ("dot", "dist", "x1", "x2", "z1", "z2")
_LARGEST_VALUE = 1e100
# Relative to the largest entry, or to 1. Rounding must never be what refutes a kernel.
_NOISE = 1e-10


class TypedKernel:
    """A function of two points in the plane, such as `(dot + 1)^2`. Raises ExpressionError.

    `dot` is x . z, `dist` is ||x - z||, and x1, x2, z1 and z2 are the coordinates.
    """

    def __init__(self, text: str) -> None:
        self._formula = Expression(text, _VARIABLES)

    def __call__(self, A: Floats, B: Floats) -> Floats:
        dist = np.sqrt(squared_distances(A, B))
        values = self._formula(
            dot=A @ B.T, dist=dist, x1=A[:, :1], x2=A[:, 1:], z1=B[:, 0], z2=B[:, 1]
        )
        if (np.abs(values) > _LARGEST_VALUE).any():
            raise ExpressionError("The result is too large.")
        return values


@dataclass(frozen=True, eq=False)
class Spectrum:
    eigenvalues: Floats  # largest first; exactly 0 where rounding hides the sign
    weakest: Floats  # the unit vector u that makes u . K u least

    @property
    def positive_semidefinite(self) -> bool:
        return bool(self.eigenvalues[-1] >= 0)

    @property
    def rank(self) -> int:
        return int(np.count_nonzero(self.eigenvalues))


def _noise(K: Floats) -> float:
    return _NOISE * max(float(np.abs(K).max()), 1.0)


def asymmetric_pair(K: Floats) -> tuple[int, int] | None:
    """The first (i, j) at which K[i, j] and K[j, i] differ, if there is one."""
    pairs = np.argwhere(np.abs(K - K.T) > _noise(K))
    return (int(pairs[0, 0]), int(pairs[0, 1])) if len(pairs) else None


def spectrum(K: Floats) -> Spectrum:
    """Needs a symmetric matrix."""
    values, vectors = np.linalg.eigh(K)
    weakest = vectors[:, 0]
    # Either sign would do. Fixing one keeps it from flickering as the points move.
    sign = np.sign(weakest[np.abs(weakest) > 1e-6][0])
    return Spectrum(np.where(np.abs(values) > _noise(K), values, 0.0)[::-1], sign * weakest)

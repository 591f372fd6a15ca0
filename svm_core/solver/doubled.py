"""The Gram matrix of a problem that lists every point twice, as regression does.

It is [[K, K], [K, K]], and only K is stored. The methods are those of `Gram`.
"""

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.solver.kernel_rows import Gram


class Doubled:
    def __init__(self, K: Gram) -> None:
        self._K, self._points = K, len(K.diagonal)
        self.diagonal, self.lengths = twice(K.diagonal), twice(K.lengths)
        self.kernel, self.greatest_rank = K.kernel, K.greatest_rank
        self.typical_entry, self.positive_semidefinite = K.typical_entry, K.positive_semidefinite

    @property
    def stored_entries(self) -> int:
        return self._K.stored_entries

    def fetch_all_if_cheaper(self) -> None:
        self._K.fetch_all_if_cheaper()

    def forget(self) -> None:
        self._K.forget()

    def row(self, i: int) -> Floats:
        return twice(self._K.row(i % self._points))

    def among(self, points: Indices) -> Floats:
        return self._K.among(self._in_K(points))

    def combine(self, points: Indices, weights: Floats) -> Floats:
        return twice(self._K.combine(self._in_K(points), weights))

    def times(self, v: Floats) -> tuple[Floats, float]:
        Kv, rounding = self._K.times(v[: self._points] + v[self._points :])
        return twice(Kv), rounding

    def _in_K(self, points: Indices) -> Indices:
        """Where these points are in K. The first listings go ahead, so no row is stored twice."""
        self._K.fetch(points[points < self._points])
        return points % self._points


def twice(values: Floats) -> Floats:
    return np.concatenate((values, values))


KernelMatrix = Gram | Doubled

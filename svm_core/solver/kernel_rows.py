"""The Gram matrix K[i, j] = k(x_i, x_j), computed a row at a time as the solver asks.

Most points never become support vectors, and their rows are never needed.
"""

import math
from collections.abc import Iterator

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.errors import BeyondPrecision
from svm_core.kernels import Kernel
from svm_core.routines import is_positive_definite
from svm_core.solver.watch import Watch

EPS = math.ulp(1.0)
_BLOCK_ENTRIES = 2**16  # a block of rows this big stays in the processor's cache
_FEW_ROWS = 300
_MANY_FEATURES = 64
_FITS_IN_MEMORY = 6000  # rows
_LARGEST_VALUE = 1e150  # its square still fits in float64
_NEGLIGIBLE_ROUNDING = 1e-10


class Gram:
    def __init__(self, X: Floats, kernel: Kernel, watch: Watch) -> None:
        self._X, self.kernel, self._watch = X, kernel, watch
        # Rows are stored in order of arrival. Memory that is never written costs nothing.
        self._rows = np.empty((len(X), len(X)))
        self._place = np.full(len(X), -1)
        self._count = 0
        self._block_rows = _BLOCK_ENTRIES // len(X)
        self.features = X.shape[1]
        self.greatest_rank = min(len(X), kernel.dimensions(self.features))
        if kernel.known_positive_semidefinite:
            self.diagonal = kernel.diagonal(X)
            self.positive_semidefinite = True
        else:
            self.fetch(np.arange(len(X)))
            self.diagonal = self._rows.diagonal().copy()
            self.positive_semidefinite = self._examine_every_entry()
        ranked = np.sort(np.abs(self.diagonal))
        _check_size(ranked.item(-1))
        self.typical_entry = max(ranked.item(len(X) // 2), 1e-6 * ranked.item(-1)) or 1.0
        self.lengths = np.sqrt(np.abs(self.diagonal) + self.typical_entry)
        self._longest = math.sqrt(ranked.item(-1) + self.typical_entry)

    @property
    def stored_entries(self) -> int:
        return self._count * len(self._X)

    def fetch(self, points: Indices) -> Indices:
        """Make sure that these points' rows are stored, and say where they are.

        A point may be listed twice only if its row is already stored.
        """
        places = self._place[points]
        if not len(points) or places[places.argmin()] >= 0:
            return places
        missing = points[places < 0]
        for block in _blocks(missing, max(self._block_rows, min(self.features, 256))):
            self._watch.check()
            self._place[block] = np.arange(self._count, self._count + len(block))
            self._store(self._X.take(block, 0))
        return self._place[points]

    def fetch_all_if_cheaper(self) -> None:
        """All of K at once is cheaper than row by row for few rows, or for many features."""
        if len(self._X) <= (_FITS_IN_MEMORY if self.features >= _MANY_FEATURES else _FEW_ROWS):
            self.fetch(np.arange(len(self._X)))

    def forget(self) -> None:
        """Go back to how things began. The order in which rows arrive affects the rounding."""
        if self.kernel.known_positive_semidefinite:
            self._place[:], self._count = -1, 0

    def row(self, i: int) -> Floats:
        place = self._place.item(i)
        if place < 0:
            place = self._place[i] = self._count
            self._store(self._X[i : i + 1])
        row: Floats = self._rows[place]
        return row

    def among(self, points: Indices) -> Floats:
        """The square part of K that belongs to these points."""
        return self._rows[self.fetch(points)[:, None], points]

    def combine(self, points: Indices, weights: Floats) -> Floats:
        """The sum of these points' rows, each times its weight."""
        places = self.fetch(points)
        if len(points) <= self._block_rows:
            return weights @ self._rows.take(places, 0)
        if 2 * len(points) < self._count:
            total = np.zeros(len(self._X))
            for block in _blocks(np.arange(len(points)), self._block_rows):
                total += weights[block] @ self._rows.take(places[block], 0)
            return total
        # Giving the other rows weight 0 is quicker than copying out so many.
        spread: Floats = np.bincount(places, weights, self._count).astype(float, copy=False)
        return spread @ self._rows[: self._count]

    def times(self, v: Floats) -> tuple[Floats, float]:
        """K v, and the size of its rounding error."""
        support = v.nonzero()[0]
        # |K[i, j]| <= ||phi(x_i)|| ||phi(x_j)||, which bounds the terms of every sum.
        bound = self._longest * float(self.lengths.dot(np.abs(v)))
        if 4 * EPS * bound <= _NEGLIGIBLE_ROUNDING:
            return self.combine(support, v[support]), 4 * EPS * bound
        # Large terms cancel. Split each into a coarse part, on a grid where float64 adds
        # without error, and a small remainder. Only the terms' own rounding is then left.
        coarse_sum, fine_sum, squares = np.zeros((3, len(v)))
        for block in _blocks(support, self._block_rows):
            terms = self._rows.take(self.fetch(block), 0)
            terms *= v[block, None]
            squares += np.einsum("ij,ij->j", terms, terms)
            coarse = terms + 4 * bound
            coarse -= 4 * bound
            terms -= coarse
            coarse_sum += coarse.sum(axis=0)
            fine_sum += terms.sum(axis=0)
        size = max(math.sqrt(squares.max()), self.typical_entry * np.abs(v).max())
        return coarse_sum + fine_sum, EPS * (2 + float(size))

    def _store(self, points: Floats) -> None:
        self._rows[self._count : self._count + len(points)] = self.kernel(points, self._X)
        self._count += len(points)

    def _examine_every_entry(self) -> bool:
        """Is an unfamiliar kernel positive semi-definite here? Refuse one that is not symmetric."""
        K = self._rows
        if np.isnan(K).any():
            raise ValueError("The kernel gave NaN for some pair of points.")
        largest = float(max(K.max(), -K.min()))
        _check_size(largest)
        for block in _blocks(np.arange(len(K)), self._block_rows):
            if np.abs(K[block] - K[:, block].T).max() > 1e-12 * largest:
                raise ValueError("The kernel is not symmetric: k(x, z) differs from k(z, x).")
        # The nudge lets in zero eigenvalues, and those that rounding has pushed just below zero.
        nudged = K.copy()
        np.fill_diagonal(nudged, self.diagonal * (1 + 64 * len(K) * EPS) + 1e-300)
        return is_positive_definite(nudged)


def _blocks(points: Indices, size: int) -> Iterator[Indices]:
    return (points[start : start + size] for start in range(0, len(points), size))


def _check_size(largest: float) -> None:
    if not largest < _LARGEST_VALUE:
        raise BeyondPrecision("The kernel's values are too large for float64. Scale the features.")

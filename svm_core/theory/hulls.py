"""The SVM as geometry: the nearest points of the two classes' convex hulls.

A point of a class's hull is an average sum_i weight_i x_i, with weights that are not negative and
add up to 1. A *reduced* hull also keeps every weight at or below a cap. The nearest points of the
hulls give the hard margin, and those of the reduced hulls a soft margin (Bennett and
Bredensteiner, "Duality and Geometry in SVM Classifiers", 2000).

Nothing here uses the SVM solver, so that the two can be compared.
"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from svm_core import inputs
from svm_core.arrays import Floats
from svm_core.routines import nonnegative_least_squares
from svm_core.theory.geometry import Hyperplane, convex_hull

# Below this, a weight or a length relative to the spread of the points is rounding noise.
_NOISE = 1e-12
_TOUCHING = 1e-9


@dataclass(frozen=True, eq=False)
class NearestPoints:
    """One point of each hull, with no other pair closer. Where the hulls meet, they coincide."""

    X: Floats
    y: Floats
    cap: float
    weights: Floats  # one for each row; each class's add up to 1
    difference: Floats  # positive - negative, exactly 0 where the hulls meet

    @property
    def positive(self) -> Floats:
        return (self.weights * (self.y > 0)) @ self.X

    @property
    def negative(self) -> Floats:
        return (self.weights * (self.y < 0)) @ self.X

    @property
    def distance(self) -> float:
        return math.hypot(*self.difference)

    @property
    def bisector(self) -> Hyperplane:
        """The line that halves the segment at right angles, scoring its ends +1 and -1."""
        w = 2 * self.difference / self.distance**2
        return Hyperplane(w, -float(w @ (self.positive + self.negative)) / 2)

    @property
    def alpha(self) -> Floats:
        """Optimal multipliers of the SVM with penalty `C`. Needs a positive distance."""
        return self._stretch * self.weights

    @property
    def C(self) -> float:
        """A penalty at which the SVM's w lies along the segment. Needs a positive distance."""
        return self._stretch * self.cap

    @property
    def _stretch(self) -> float:
        # Each gutter passes through the outermost point of its class that carries weight.
        position, used = self.X @ self.difference, self.weights > 0
        across = position[used & (self.y > 0)].max() - position[used & (self.y < 0)].min()
        return 2 / float(across)


def smallest_cap(y: Floats) -> float:
    """The cap at which the smaller class's reduced hull has shrunk to its mean."""
    return 1 / int(min((y > 0).sum(), (y < 0).sum()))


def _shares(count: int, cap: float) -> Floats:
    """A total weight of 1, handed out in order: the full cap to each until it runs out."""
    if not 1 - _NOISE <= cap * count < math.inf:
        raise ValueError(f"{count} weights of at most {cap:g} cannot add up to 1.")
    return np.clip(1 - cap * np.arange(count), 0, cap)


def reduced_hull(X: Floats, cap: float) -> Floats:
    """The corners of the reduced hull of points in the plane, anticlockwise.

    The corner furthest along a direction gives its shares to the furthest points. Their order
    changes only where two points tie, so one direction between each two ties finds every corner.
    """
    across, up = (X[:, None] - X).reshape(-1, 2).T
    ties = np.unique(np.arctan2(across, -up))
    between = (ties + np.append(ties[1:], ties[0] + 2 * np.pi)) / 2
    order = np.argsort(np.column_stack([np.cos(between), np.sin(between)]) @ X.T)
    return convex_hull((_shares(len(X), cap) @ X[order]).round(10))


def nearest_points(X: ArrayLike, y: ArrayLike, cap: float = 1.0) -> NearestPoints:
    """The nearest points of the reduced hulls, in any dimension. A cap of 1 reduces nothing.

    Wolfe's method: take the shortest average of the pairs of corners found so far, add the pair
    that reaches furthest against it, and stop when that pair brings the hulls no closer.
    """
    X, y = inputs.training_set(X, y)
    centred = X - X.mean(axis=0)
    spread = float(np.abs(centred).max()) or 1.0
    signed = y[:, None] * centred / spread
    classes = [(rows, _shares(len(rows), cap)) for rows in map(np.flatnonzero, (y > 0, y < 0))]

    def corners_against(direction: Floats) -> Floats:
        weights, position = np.zeros(len(y)), signed @ direction
        for rows, shares in classes:
            weights[rows[position[rows].argsort()]] = shares
        return weights

    pairs, mix = corners_against(signed.sum(axis=0))[None], np.ones(1)
    difference = pairs[0] @ signed
    while (length := math.hypot(*difference)) > _TOUCHING:
        candidates = np.vstack([pairs, corners_against(difference)])
        shorter_mix = _shortest_average(candidates @ signed)
        shorter = shorter_mix @ candidates @ signed
        if math.hypot(*shorter) >= length:
            break
        pairs, mix, difference = candidates[shorter_mix > 0], shorter_mix[shorter_mix > 0], shorter

    weights = mix @ pairs
    weights[weights < _NOISE] = 0
    weights[weights > cap - _NOISE] = cap
    return NearestPoints(X, y, cap, weights, difference * (spread if length > _TOUCHING else 0))


def _shortest_average(vectors: Floats) -> Floats:
    """The weights of the average of these rows that is nearest to the origin.

    Minimising |u @ vectors|^2 + (sum(u) - 1)^2 over u >= 0 gives a multiple of those weights.
    """
    system = np.vstack([vectors.T, np.ones(len(vectors))])
    multiple = nonnegative_least_squares(system, np.eye(len(system))[-1])
    return multiple / float(multiple.sum())

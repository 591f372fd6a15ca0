"""Seeded problems for the property tests, with ties and degeneracy far commoner than by chance."""

import math
from dataclasses import dataclass, replace

import numpy as np

from svm_core import RBF, Linear, Polynomial, fit, fit_regression


@dataclass(frozen=True)
class Problem:
    X: np.ndarray
    y: np.ndarray
    C: float
    kernel: object
    grid: float  # points are snapped to multiples of this, unless it is 0
    class_weight: object = None

    def fit(self, **options):
        return fit(self.X, self.y, self.C, self.kernel, self.class_weight, **options)


def random_problem(rng, sizes=(2, 3, 4, 6, 10, 20, 50, 120)):
    rows, features = rng.choice(sizes), rng.choice([1, 2, 2, 2, 3, 8])
    grid = rng.choice([0, 0, 0.1, 0.5, 1])
    X = _snap(rng.normal(size=(rows, features)), grid)
    score = [X[:, 0], X[:, 0] * X[:, -1], (X**2).mean(axis=1) - 0.7][rng.integers(3)]
    y = np.where(score + rng.choice([0, 0.3, 3]) * rng.normal(size=rows) > 0, 1.0, -1.0)
    return Problem(X, _with_both_classes(y), _penalty(rng), _kernel(rng), grid, _class_weight(rng))


def edited(problem, rng):
    """The problem after one thing that a student might do."""
    X, y, row = problem.X.copy(), problem.y.copy(), rng.integers(len(problem.y))
    match rng.integers(10):
        case 0 | 1:
            X[row] = _snap(X[row] + rng.normal(0, 0.5, X.shape[1]), problem.grid)
        case 2:
            X = np.insert(X, row, _snap(rng.normal(size=X.shape[1]), problem.grid), axis=0)
            y = np.insert(y, row, rng.choice([-1, 1]))
        case 3 if len(y) > 2:
            X, y = np.delete(X, row, axis=0), np.delete(y, row)
        case 4:
            y[row] *= -1
        case 5 if math.isfinite(problem.C):
            return replace(problem, C=np.clip(problem.C * rng.choice([0.8, 1.25]), 1e-3, 1e4))
        case 6 if isinstance(problem.kernel, RBF):
            return replace(problem, kernel=RBF(problem.kernel.gamma * rng.choice([0.8, 1.25])))
        case 7:
            return replace(problem, kernel=_kernel(rng))
        case 8:
            return replace(problem, class_weight=_class_weight(rng))
        case _:
            return replace(problem, C=_penalty(rng))
    return replace(problem, X=X, y=_with_both_classes(y))


@dataclass(frozen=True)
class Regression:
    X: np.ndarray
    t: np.ndarray
    C: float
    epsilon: float
    kernel: object
    grid: float

    def fit(self, **options):
        return fit_regression(self.X, self.t, self.C, self.epsilon, self.kernel, **options)


def random_regression(rng, sizes=(1, 2, 3, 4, 6, 10, 20, 50, 120)):
    rows, features = rng.choice(sizes), rng.choice([1, 1, 1, 2, 3, 8])
    grid = rng.choice([0, 0, 0.1, 0.5, 1])
    X = _snap(rng.normal(size=(rows, features)), grid)
    curve = [X[:, 0], np.sin(2 * X[:, 0]), X[:, 0] * X[:, -1], np.ones(rows)][rng.integers(4)]
    t = _snap(curve + rng.choice([0, 0.2, 0.2, 2]) * rng.normal(size=rows), grid)
    return Regression(X, t, _penalty(rng), _epsilon(rng), _kernel(rng), grid)


def edited_regression(problem, rng):
    X, t, row = problem.X.copy(), problem.t.copy(), rng.integers(len(problem.t))
    match rng.integers(8):
        case 0 | 1:
            X[row] = _snap(X[row] + rng.normal(0, 0.3, X.shape[1]), problem.grid)
            t[row] = _snap(t[row] + rng.normal(0, 0.5), problem.grid)
        case 2:
            X, t = np.vstack([X, X[row]]), np.append(t, t[row] + rng.choice([0, 0.2, 1]))
        case 3 if len(t) > 1:
            X, t = np.delete(X, row, axis=0), np.delete(t, row)
        case 4 if math.isfinite(problem.C):
            return replace(problem, C=np.clip(problem.C * rng.choice([0.8, 1.25]), 1e-3, 1e4))
        case 5:
            return replace(problem, epsilon=max(problem.epsilon + rng.choice([-0.05, 0.05]), 0))
        case 6:
            return replace(problem, kernel=_kernel(rng))
        case _:
            return replace(problem, C=_penalty(rng), epsilon=_epsilon(rng))
    return replace(problem, X=X, t=t)


def _epsilon(rng):
    return rng.choice([0, 0, 1e-6, 0.05, 0.1, 0.1, 0.5, 1])


def _snap(points, grid):
    return np.round(points / grid) * grid if grid else points


def _with_both_classes(y):
    if abs(y.sum()) == len(y):
        y[0] *= -1
    return y


def _penalty(rng):
    return rng.choice([1e-3, 0.01, 0.1, 0.5, 1, 10, 100, 1e4, math.inf])


def _class_weight(rng):
    return [None, None, None, "balanced", {1: 2}, {1: 5, -1: 0.3}][rng.integers(6)]


def _kernel(rng):
    polynomial = Polynomial(int(rng.integers(1, 5)), coef0=rng.choice([0, 1, 1]))
    return [Linear(), polynomial, RBF(rng.choice([0.01, 0.1, 1, 10, 100]))][rng.integers(3)]

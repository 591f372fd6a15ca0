"""Feature maps of the plane, written out in full: the work that a kernel saves."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from svm_core.arrays import Floats
from svm_core.kernels import Polynomial
from svm_core.model import Model
from svm_core.theory.geometry import Hyperplane


def lift(X: Floats, amount: float = 1.0) -> Floats:
    """Each row with a third feature, amount * (x1^2 + x2^2): the plane bent into a bowl."""
    return np.column_stack([X, amount * (X**2).sum(axis=1)])


class Circle(NamedTuple):
    centre: Floats
    radius: float


def circle_under(plane: Hyperplane, amount: float = 1.0, level: float = 0.0) -> Circle | None:
    """The points whose lift scores `level`. None if that plane is upright or misses the bowl."""
    bend = plane.w[2] * amount
    if bend == 0:
        return None
    # Complete the square in bend (x1^2 + x2^2) + w1 x1 + w2 x2 + b = level.
    centre = -plane.w[:2] / (2 * bend)
    radius_squared = centre @ centre + (level - plane.b) / bend
    return Circle(centre, math.sqrt(radius_squared)) if radius_squared > 0 else None


class Monomial(NamedTuple):
    """The feature sqrt(weight) x1^p x2^q."""

    p: int
    q: int
    weight: float

    def product(self, X: ArrayLike) -> Floats:
        """x1^p x2^q, for one point or for each row."""
        x1, x2 = np.asarray(X, dtype=float).T
        return np.asarray(x1**self.p * x2**self.q)


def monomials(kernel: Polynomial) -> list[Monomial]:
    """The terms of (gamma x1 z1 + gamma x2 z2 + coef0)^degree, multiplied out."""
    degree, terms = int(kernel.degree), []
    for total in range(degree, -1, -1):
        shared = math.comb(degree, total) * kernel.gamma**total * kernel.coef0 ** (degree - total)
        terms += [Monomial(total - q, q, shared * math.comb(total, q)) for q in range(total + 1)]
    return [term for term in terms if term.weight]


def feature_map(kernel: Polynomial, X: ArrayLike) -> Floats:
    """phi, for one point or for each row, such that phi(x) . phi(z) = kernel(x, z)."""
    if kernel.coef0 < 0:
        raise ValueError("A polynomial kernel has a feature map only if coef0 is 0 or more.")
    return np.array([math.sqrt(term.weight) * term.product(X) for term in monomials(kernel)]).T


def score_polynomial(model: Model) -> Floats:
    """A polynomial model's f, multiplied out: entry [p, q] is the coefficient of x1^p x2^q."""
    kernel = model.kernel.as_polynomial
    if model.kernel.is_linear or kernel is None or model.X.shape[1] != 2:
        raise ValueError("This needs a polynomial kernel and 2 features.")
    size = int(kernel.degree) + 1
    weights = np.zeros((size, size))
    for p, q, weight in monomials(kernel) if model.w_norm else ():
        weights[p, q] = weight
    powers_1, powers_2 = (np.vander(column, size, increasing=True) for column in model.X.T)
    coefficients: Floats = weights * ((powers_1.T * model.alpha * model.y) @ powers_2)
    coefficients[0, 0] += model.b
    return coefficients

"""Kernels: k(x, z) = phi(x) . phi(z), computed without ever forming phi.

`kernel(A, B)` is the matrix whose entry (i, j) is k(A[i], B[j]). A kernel also says what is known
about it, so that no other code needs a list of the kinds.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from numbers import Real
from typing import ClassVar

import numpy as np
from numpy.typing import ArrayLike

from svm_core.arrays import Floats
from svm_core.routines import squared_distances
from svm_core.text.numerals import decimal_tex

KernelFunction = Callable[[Floats, Floats], Floats]

_WORTH_A_PRODUCT = 48  # rows and features


class Kernel(ABC):
    """What can be asked of any kernel. The answers here claim nothing; each kind knows better."""

    name: ClassVar[str] = "function"  # the built-in kinds have scikit-learn's names
    is_linear: ClassVar[bool] = False  # phi(x) = x, so w is among the input features
    separates_distinct_points: ClassVar[bool] = False  # whatever their labels
    is_product_over_features: ClassVar[bool] = False  # k(x, z) = k(x1, z1) k(x2, z2) ...

    @abstractmethod
    def __call__(self, A: ArrayLike, B: ArrayLike) -> Floats: ...

    def diagonal(self, X: Floats) -> Floats:
        """k(x, x) for each row."""
        return np.array([self(x, x).item() for x in X[:, None]])

    def dimensions(self, features: int) -> float:
        """How many coordinates phi(x) needs, at most."""
        return math.inf

    @property
    def known_positive_semidefinite(self) -> bool:
        """Is every Gram matrix sure to be? If not, the solver examines the one it is given."""
        return False

    @property
    def parameters(self) -> dict[str, float]:
        """The settings, by the names that scikit-learn also uses."""
        return {}

    @property
    def as_polynomial(self) -> "Polynomial | None":
        """The same kernel written as a `Polynomial`, if it is one."""
        return None

    @property
    def bump_width(self) -> float | None:
        """If k is a bump around z, the distance at which it has fallen to 1/e."""
        return None

    @property
    def tex(self) -> str:
        """The formula for k(x, z), in LaTeX."""
        return "k(x, z)"


@dataclass(frozen=True)
class Linear(Kernel):
    """k(x, z) = x . z"""

    name = "linear"
    is_linear = True

    def __call__(self, A: ArrayLike, B: ArrayLike) -> Floats:
        return _dot_products(A, B)

    def diagonal(self, X: Floats) -> Floats:
        return _squared_norms(X)

    def dimensions(self, features: int) -> float:
        return features

    @property
    def known_positive_semidefinite(self) -> bool:
        return True

    @property
    def as_polynomial(self) -> "Polynomial":
        return Polynomial(1, coef0=0.0)

    @property
    def tex(self) -> str:
        return r"x \cdot z"


@dataclass(frozen=True)
class Polynomial(Kernel):
    """k(x, z) = (gamma x . z + coef0) ^ degree"""

    name = "poly"

    degree: int = 2
    coef0: float = 1.0
    gamma: float = 1.0

    def __post_init__(self) -> None:
        if not (_is_finite(self.degree) and self.degree >= 1 and self.degree % 1 == 0):
            raise ValueError(f"degree must be a whole number, 1 or more, not {self.degree!r}.")
        if not _is_finite(self.coef0):
            raise ValueError(f"coef0 must be a finite number, not {self.coef0!r}.")
        _check_gamma(self.gamma)

    def __call__(self, A: ArrayLike, B: ArrayLike) -> Floats:
        return self._of(_dot_products(A, B))

    def diagonal(self, X: Floats) -> Floats:
        return self._of(_squared_norms(X))

    def dimensions(self, features: int) -> int:
        """One for each monomial. With coef0 = 0 only those of the top degree are left."""
        degree = int(self.degree)
        return math.comb(features + degree - (self.coef0 == 0), degree)

    @property
    def known_positive_semidefinite(self) -> bool:
        return self.coef0 >= 0

    @property
    def parameters(self) -> dict[str, float]:
        return {"degree": self.degree, "coef0": self.coef0, "gamma": self.gamma}

    @property
    def as_polynomial(self) -> "Polynomial":
        return self

    @property
    def tex(self) -> str:
        scale = "" if self.gamma == 1 else rf"{decimal_tex(self.gamma, 4)} \, "
        constant = f"{'-' if self.coef0 < 0 else '+'} {decimal_tex(abs(self.coef0))}"
        return rf"({scale}x \cdot z {constant})^{{{int(self.degree)}}}"

    def _of(self, dot_products: Floats) -> Floats:
        base = self.gamma * dot_products
        base += self.coef0
        # Square and multiply: `base ** 3` calls pow() on every entry, many times slower.
        power = base.copy()
        for bit in f"{int(self.degree):b}"[1:]:
            power *= power
            if bit == "1":
                power *= base
        return power


@dataclass(frozen=True)
class RBF(Kernel):
    """k(x, z) = exp(-gamma ||x - z||^2)"""

    name = "rbf"
    separates_distinct_points = True
    is_product_over_features = True

    gamma: float = 1.0

    def __post_init__(self) -> None:
        _check_gamma(self.gamma)

    def __call__(self, A: ArrayLike, B: ArrayLike) -> Floats:
        exponent = self._squared_distances(_as_rows(A), _as_rows(B))
        exponent *= -self.gamma
        return np.exp(exponent, out=exponent)

    def diagonal(self, X: Floats) -> Floats:
        return np.ones(len(X))

    @property
    def known_positive_semidefinite(self) -> bool:
        return True

    @property
    def parameters(self) -> dict[str, float]:
        return {"gamma": self.gamma}

    @property
    def bump_width(self) -> float:
        return 1 / math.sqrt(self.gamma)

    @property
    def tex(self) -> str:
        return rf"\exp(-{decimal_tex(self.gamma, 4)} \, \lVert x - z \rVert^2)"

    def _squared_distances(self, A: Floats, B: Floats) -> Floats:
        # Expanding the square makes this one fast matrix product, but costs digits unless the
        # points are within a few kernel widths of the origin. Direct differences never do.
        if min(*A.shape, len(B)) >= _WORTH_A_PRODUCT:
            centre = B.mean(axis=0)
            near_A, near_B = A - centre, B - centre
            a, b = _squared_norms(near_A), _squared_norms(near_B)
            if self.gamma * max(a.max(), b.max()) <= 4:
                expanded: Floats = a[:, None] + b - 2 * (near_A @ near_B.T)
                return expanded.clip(min=0.0)
        return squared_distances(A, B)


@dataclass(frozen=True)
class PlainFunction(Kernel):
    """Any function from two matrices of rows to their kernel values."""

    function: KernelFunction

    def __call__(self, A: ArrayLike, B: ArrayLike) -> Floats:
        A, B = _as_rows(A), _as_rows(B)
        values = np.asarray(self.function(A, B), dtype=float)
        if values.shape != (len(A), len(B)):
            raise ValueError(
                "kernel(A, B) must give a matrix with a row for each row of A and a column for "
                f"each row of B, here {len(A), len(B)}, not {values.shape}."
            )
        return values


def as_kernel(kernel: KernelFunction) -> Kernel:
    """Let a plain function stand wherever a kernel is expected."""
    if isinstance(kernel, Kernel):
        return kernel
    if not callable(kernel) or isinstance(kernel, type):
        raise ValueError(f"kernel must be a kernel such as RBF(gamma=1.0), not {kernel!r}.")
    return PlainFunction(kernel)


def _as_rows(points: ArrayLike) -> Floats:
    return np.array(points, dtype=float, ndmin=2, copy=None)


def _dot_products(A: ArrayLike, B: ArrayLike) -> Floats:
    return _as_rows(A) @ _as_rows(B).T


def _squared_norms(X: Floats) -> Floats:
    squares: Floats = np.einsum("ij,ij->i", X, X)
    return squares


def _is_finite(value: object) -> bool:
    try:
        return isinstance(value, Real) and math.isfinite(value)
    except OverflowError:  # a whole number too large for a float
        return False


def _check_gamma(gamma: float) -> None:
    if not (_is_finite(gamma) and gamma > 0):
        raise ValueError(f"gamma must be a finite number above 0, not {gamma!r}.")

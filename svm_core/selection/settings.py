"""Which kernel, which of its hyperparameters are fixed, and what a search tries for the others."""

import math
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from svm_core import RBF, Kernel, Linear, Polynomial
from svm_core.arrays import Floats

KernelName = Literal["linear", "poly", "rbf"]

HYPERPARAMETERS: dict[KernelName, tuple[str, ...]] = {
    "linear": ("C",),
    "poly": ("C", "gamma", "degree", "coef0"),
    "rbf": ("C", "gamma"),
}
MAX_DEGREE = 20

C_VALUES = (0.1, 1.0, 10.0, 100.0, 1000.0)
# The linear kernel has no gamma to shrink its values, which grow with the number of features.
_LINEAR_C_VALUES = (0.001, 0.01, 0.1, 1.0, 10.0, 100.0)
_POLYNOMIAL_C_VALUES = (0.01, 0.1, 1.0, 10.0, 100.0)
_GAMMA_FACTORS = (0.03, 0.1, 0.3, 1.0, 3.0, 10.0)
_POLYNOMIAL_GAMMA_FACTORS = (0.3, 1.0, 3.0)
_DEGREES = (2, 3)
_COEF0_VALUES = (1.0, 0.0)


@dataclass(frozen=True)
class Settings:
    """A value of None is left to the search."""

    kernel: KernelName = "rbf"
    C: float | None = None
    gamma: float | None = None
    degree: int | None = None
    coef0: float | None = None

    def __post_init__(self) -> None:
        if self.kernel not in HYPERPARAMETERS:
            raise ValueError(f"The kernel must be linear, poly or rbf, not {self.kernel!r}.")
        for name in HYPERPARAMETERS["poly"]:
            if getattr(self, name) is not None and name not in HYPERPARAMETERS[self.kernel]:
                raise ValueError(f"The {self.kernel} kernel has no {name}.")
        if self.C is not None and not self.C > 0:
            raise ValueError(f"C must be above 0 (inf for the hard margin), not {self.C:g}.")
        if self.gamma is not None and not 0 < self.gamma < math.inf:
            raise ValueError(f"gamma must be a finite number above 0, not {self.gamma:g}.")
        if self.degree is not None and self.degree not in range(1, MAX_DEGREE + 1):
            raise ValueError(f"degree must be a whole number from 1 to {MAX_DEGREE}.")
        if self.coef0 is not None and not math.isfinite(self.coef0):
            raise ValueError(f"coef0 must be a finite number, not {self.coef0:g}.")
        if math.inf == self.C and (self.coef0 or 0) < 0:
            raise ValueError("A hard margin needs a true kernel, so coef0 cannot be negative.")

    @property
    def searched(self) -> list[str]:
        return [name for name in HYPERPARAMETERS[self.kernel] if getattr(self, name) is None]

    def for_kernel(self, kernel: KernelName) -> "Settings":
        """With those of the fixed values that this other kernel has."""
        return Settings(kernel, **{name: getattr(self, name) for name in HYPERPARAMETERS[kernel]})

    @property
    def Cs(self) -> tuple[float, ...]:
        usual = {"linear": _LINEAR_C_VALUES, "poly": _POLYNOMIAL_C_VALUES, "rbf": C_VALUES}
        return usual[self.kernel] if self.C is None else (self.C,)

    @property
    def gammas(self) -> tuple[float, ...] | None:
        """None where they depend on the training rows."""
        return None if self.gamma is None else (self.gamma,)

    @property
    def shapes(self) -> tuple[Kernel, ...]:
        """The kernels to try, apart from their gamma. The simplest comes first."""
        if self.kernel != "poly":
            return (Linear() if self.kernel == "linear" else RBF(),)
        degrees = _DEGREES if self.degree is None else (self.degree,)
        constants = _COEF0_VALUES if self.coef0 is None else (self.coef0,)
        return tuple(Polynomial(degree, coef0) for degree in degrees for coef0 in constants)


def with_gamma(shape: Kernel, gamma: float) -> Kernel:
    return replace(shape, gamma=gamma) if isinstance(shape, RBF | Polynomial) else shape


def gamma_values(points: Floats, shape: Kernel) -> tuple[float, ...]:
    """A few gammas around the usual one. The linear kernel is (gamma x . z) with gamma = 1."""
    if shape.is_linear:
        return (1.0,)
    factors: tuple[float, ...]
    if isinstance(shape, Polynomial):
        size, factors = np.mean(np.sum(points**2, axis=1)), _POLYNOMIAL_GAMMA_FACTORS
    else:
        size = points.var(axis=0).sum()
        # With many features no row has close neighbours, and a narrow kernel can only memorise.
        factors = _GAMMA_FACTORS[1:] if points.shape[1] <= 3 else _GAMMA_FACTORS[:-1]
    return tuple(float(f"{factor / (size or 1.0):.2g}") for factor in factors)

"""`fit`: from labelled points to a model."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from svm_core import inputs
from svm_core.errors import BeyondPrecision, NotSeparable
from svm_core.kernels import KernelFunction, Linear, as_kernel
from svm_core.model import Model
from svm_core.solver import Progress, Watch, solve
from svm_core.solver.witness import shared_point_weights
from svm_core.warm_start import guess_alpha

_LINEAR = Linear()


def fit(
    X: ArrayLike,
    y: ArrayLike,
    C: float = 1.0,
    kernel: KernelFunction = _LINEAR,
    *,
    warm_start: Model | None = None,
    deadline: float | None = None,
    progress: Callable[[Progress], object] | None = None,
) -> Model:
    """Fit an SVM to the rows of X, labelled +1 or -1 by y. `C=math.inf` is the hard margin.

    `warm_start` is the model of a nearby problem; it changes the speed, not the answer.
    `deadline` is in seconds from now. `progress` is called about ten times a second, and an
    exception raised from it cancels the solve.

    Raises NotSeparable if there is no hard margin, BeyondPrecision if float64 cannot hold the
    answer, DeadlineExceeded, or a ValueError that says what is wrong with the input.
    """
    watch = Watch(deadline, progress)
    X, y = inputs.training_set(X, y)
    C = inputs.penalty(C)
    kernel = as_kernel(kernel)
    origin = inputs.origin(X, kernel)
    guess = None if warm_start is None else guess_alpha(warm_start, X, y, C, kernel)
    # The solver looks for overflow itself, and answers it with BeyondPrecision.
    with np.errstate(all="ignore"):
        try:
            solution = solve(X - origin, y, C, kernel, guess, watch)
        except BeyondPrecision:
            weights = shared_point_weights(X, y, kernel) if math.isinf(C) else None
            if weights is None:
                raise
            point = origin + weights @ (X - origin) / 2 if kernel.is_linear else None
            raise NotSeparable(weights, point) from None
    return Model(X, y, C, kernel, solution, origin)

"""`fit` and `fit_regression`: from points to a model."""

import math
from collections.abc import Callable, Mapping
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from svm_core import inputs
from svm_core.errors import BeyondPrecision, NotSeparable
from svm_core.kernels import KernelFunction, Linear, as_kernel
from svm_core.model import Model
from svm_core.regression import RegressionModel
from svm_core.solver import Progress, Watch
from svm_core.solver.problems import solve_classification, solve_regression
from svm_core.solver.witness import shared_point_weights
from svm_core.warm_start import guess_for_classifier, guess_for_regression

_LINEAR = Linear()
_NO_TUBE = (
    "No f with this kernel keeps every target within epsilon, as far as float64 can tell. "
    "Use a finite C, or a larger epsilon."
)
_C_TOO_LARGE = (
    "This problem is beyond the precision of float64: C times the kernel's values is too large "
    "for targets of this size. Scale the features, or use a smaller C."
)


def fit(
    X: ArrayLike,
    y: ArrayLike,
    C: float = 1.0,
    kernel: KernelFunction = _LINEAR,
    class_weight: Mapping[int, float] | Literal["balanced"] | None = None,
    *,
    warm_start: Model | None = None,
    deadline: float | None = None,
    progress: Callable[[Progress], object] | None = None,
) -> Model:
    """Fit an SVM to the rows of X, labelled +1 or -1 by y. `C=math.inf` is the hard margin.

    `class_weight`, such as {+1: 5, -1: 1}, multiplies C for each class. "balanced" gives the two
    classes the same total weight.

    `warm_start` is the model of a nearby problem; it changes the speed, not the answer.
    `deadline` is in seconds from now. `progress` is called about ten times a second, and an
    exception raised from it cancels the solve.

    Raises NotSeparable if there is no hard margin, BeyondPrecision if float64 cannot hold the
    answer, DeadlineExceeded, or a ValueError that says what is wrong with the input.
    """
    watch = Watch(deadline, progress)
    X, y = inputs.training_set(X, y)
    C = inputs.penalty(C)
    class_weight = inputs.class_weights(class_weight, y, C)
    penalties = {label: C * weight for label, weight in class_weight.items()}
    bounds = inputs.by_label(penalties, y)
    kernel = as_kernel(kernel)
    origin = inputs.origin(X, kernel)
    guess = guess_for_classifier(warm_start, X, y, penalties, kernel)
    # The solver looks for overflow itself, and answers it with BeyondPrecision.
    with np.errstate(all="ignore"):
        try:
            solution, ranks = solve_classification(X - origin, y, bounds, kernel, guess, watch)
        except BeyondPrecision:
            weights = shared_point_weights(X, y, kernel) if math.isinf(C) else None
            if weights is None:
                raise
            point = origin + weights @ (X - origin) / 2 if kernel.is_linear else None
            raise NotSeparable(weights, point) from None
    return Model(X, C, kernel, bounds, solution, origin, ranks, y, class_weight)


def fit_regression(
    X: ArrayLike,
    t: ArrayLike,
    C: float = 1.0,
    epsilon: float = 0.1,
    kernel: KernelFunction = _LINEAR,
    *,
    warm_start: RegressionModel | None = None,
    deadline: float | None = None,
    progress: Callable[[Progress], object] | None = None,
) -> RegressionModel:
    """Fit f to the targets t: minimise ||w||^2 / 2 + C sum max(0, |t - f(x)| - epsilon).

    `C=math.inf` keeps every target within the tube. The other arguments are those of `fit`.

    Raises BeyondPrecision if float64 cannot hold the answer or, with `C=math.inf`, there is none;
    DeadlineExceeded; or a ValueError that says what is wrong with the input.
    """
    watch = Watch(deadline, progress)
    X, t = inputs.regression_set(X, t)
    C, epsilon = inputs.penalty(C), inputs.tube(epsilon)
    bounds = np.full(len(t), C)
    kernel = as_kernel(kernel)
    origin = inputs.origin(X, kernel)
    guess = guess_for_regression(warm_start, X, t, bounds, epsilon, kernel)
    with np.errstate(all="ignore"):
        try:
            solution, ranks = solve_regression(X - origin, t, bounds, epsilon, kernel, guess, watch)
        except BeyondPrecision as error:
            if error.args:
                raise
            raise BeyondPrecision(_NO_TUBE if math.isinf(C) else _C_TOO_LARGE) from None
    return RegressionModel(X, C, kernel, bounds, solution, origin, ranks, t, epsilon)

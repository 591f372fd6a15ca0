"""More than two classes, by one-vs-rest: an SVM for each class, and the highest score wins.

Classes are numbered 0, 1, 2, ... Two classes need one SVM only, in which class 1 is +1.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from svm_core import Model, fit
from svm_core.arrays import Floats, Indices, Mask
from svm_core.kernels import Kernel
from svm_core.selection.scaling import Scaler, fit_scaler


@dataclass(frozen=True, eq=False)
class Classifier:
    """SVMs together with the scaling they were trained under. It takes rows in original units."""

    scaler: Scaler
    machines: tuple[Model, ...]

    @property
    def support(self) -> Mask:
        """Whether each training row is a support vector of at least one machine."""
        return np.asarray(np.any([machine.support for machine in self.machines], axis=0))

    def scores(self, X: Floats) -> Floats:
        """One row for each row of X, one column for each machine."""
        scaled = self.scaler.transform(X)
        return np.column_stack([machine.decision_function(scaled) for machine in self.machines])

    def predict(self, X: Floats) -> Indices:
        return winners(self.scores(X))

    def score_grid(self, xs: Floats, ys: Floats) -> Floats:
        """For two features: at [i, j, k], machine k's score of the point (xs[j], ys[i])."""
        (x_mean, y_mean), (x_scale, y_scale) = self.scaler.mean, self.scaler.scale
        xs, ys = (xs - x_mean) / x_scale, (ys - y_mean) / y_scale
        return np.stack([machine.decision_grid(xs, ys) for machine in self.machines], axis=-1)


def winners(scores: Floats) -> Indices:
    """The predicted classes, from scores whose last axis runs over the machines."""
    if scores.shape[-1] == 1:
        return (scores[..., 0] >= 0).astype(np.intp)
    classes: Indices = scores.argmax(axis=-1)
    return classes


def fit_classifier(
    X: Floats,
    y: Indices,
    C: float,
    kernel: Kernel,
    *,
    standardise: bool = True,
    warm_start: Classifier | None = None,
    heartbeat: Callable[[], None] = lambda: None,
) -> Classifier:
    """`heartbeat` is called often while the solver works, and may raise to stop it."""
    classes = np.unique(y)
    if len(classes) < 2 or not np.array_equal(classes, np.arange(len(classes))):
        raise ValueError("y must hold at least two classes, numbered 0, 1, 2, ... without gaps.")
    scaler = fit_scaler(X, standardise)
    scaled = scaler.transform(X)
    machines = []
    for position, positive in enumerate([1] if len(classes) == 2 else classes):
        heartbeat()
        machine = fit(
            scaled,
            np.where(y == positive, 1.0, -1.0),
            C=C,
            kernel=kernel,
            warm_start=warm_start.machines[position] if warm_start else None,
            progress=lambda *_: heartbeat(),
        )
        machines.append(machine)
    return Classifier(scaler, tuple(machines))

"""Fitting a demo's points, with a sentence in place of every way in which that can fail."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from pages.ui.demo.points import Points
from svm_core import (
    BeyondPrecision,
    DeadlineExceeded,
    Kernel,
    Linear,
    Model,
    NotSeparable,
    RegressionModel,
    fit,
    fit_regression,
)
from svm_core.arrays import Floats
from svm_core.machine import Machine

M = TypeVar("M", bound=Machine)

SOLVE_SECONDS = 1.0
_REMEMBERED = 256
# Python in a browser has no thread_time, and no other user to share the processor with.
_clock = getattr(time, "thread_time", time.perf_counter)

# Whose gesture is being drawn. Their last model starts the next solve, which changes only speed.
viewer: ContextVar[str | None] = ContextVar("viewer", default=None)
_last_model: OrderedDict[str, Machine] = OrderedDict()


@dataclass(frozen=True)
class Unsolved:
    sentence: str
    shared_point: Floats | None = None  # lies in both convex hulls
    weights: Floats | None = None  # of the rows; each class averages to the shared point


def solve(
    points: Points,
    C: float = math.inf,
    kernel: Kernel | None = None,
    class_weight: Mapping[int, float] | None = None,
) -> Model | Unsolved:
    if reason := points.missing_class:
        return Unsolved(reason)
    kernel = kernel or Linear()
    try:
        return _live(Model, partial(fit, points.X, points.y, C, kernel, class_weight))
    except NotSeparable as failure:
        divider = "straight line" if kernel.is_linear else "boundary of this kernel"
        sentence = f"No {divider} separates the classes, so the hard margin has no solution."
        return Unsolved(sentence, failure.point, failure.weights)


def solve_regression(
    points: Points, C: float, epsilon: float, kernel: Kernel | None = None
) -> RegressionModel | Unsolved:
    """Each point's first coordinate is its feature, and the second is its target."""
    if not len(points):
        return Unsolved("There are no points. Add at least one.")
    x, t = points.X[:, :1], points.X[:, 1]
    return _live(RegressionModel, partial(fit_regression, x, t, C, epsilon, kernel or Linear()))


def _live(kind: type[M], train: Callable[..., M]) -> M | Unsolved:
    """Train within the time limit, starting from the viewer's last model."""
    who = viewer.get()
    previous = _last_model.pop(who, None) if who else None
    # In processor time, so that a busy server does not make an easy problem look hard.
    limit = _clock() + SOLVE_SECONDS

    def check_time(_: object) -> None:
        if _clock() > limit:
            raise DeadlineExceeded

    try:
        model = train(
            warm_start=previous if isinstance(previous, kind) else None, progress=check_time
        )
    except BeyondPrecision:
        return Unsolved(
            "These settings need more digits than the computer keeps, so no answer is shown. "
            "Try a smaller C, or points of about unit size."
        )
    except DeadlineExceeded:
        return Unsolved("This takes too long for a live picture. Try a smaller C or fewer points.")
    if who:
        _last_model[who] = model
        if len(_last_model) > _REMEMBERED:
            _last_model.popitem(last=False)
    return model

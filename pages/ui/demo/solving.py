"""Fitting a demo's points, with a sentence in place of every way in which that can fail."""

import math
import time
from collections import OrderedDict
from contextvars import ContextVar
from dataclasses import dataclass

from pages.ui.demo.points import Points
from svm_core import BeyondPrecision, DeadlineExceeded, Kernel, Linear, Model, NotSeparable, fit
from svm_core.arrays import Floats

SOLVE_SECONDS = 1.0
_REMEMBERED = 256
# Python in a browser has no thread_time, and no other user to share the processor with.
_clock = getattr(time, "thread_time", time.perf_counter)

# Whose gesture is being drawn. Their last model starts the next solve, which changes only speed.
viewer: ContextVar[str | None] = ContextVar("viewer", default=None)
_last_model: OrderedDict[str, Model] = OrderedDict()


@dataclass(frozen=True)
class Unsolved:
    sentence: str
    shared_point: Floats | None = None  # lies in both convex hulls
    weights: Floats | None = None  # of the rows; each class averages to the shared point


def solve(points: Points, C: float = math.inf, kernel: Kernel | None = None) -> Model | Unsolved:
    if reason := points.missing_class:
        return Unsolved(reason)
    kernel, who = kernel or Linear(), viewer.get()
    previous = _last_model.pop(who, None) if who else None
    # In processor time, so that a busy server does not make an easy problem look hard.
    limit = _clock() + SOLVE_SECONDS

    def check_time(_: object) -> None:
        if _clock() > limit:
            raise DeadlineExceeded

    try:
        model = fit(points.X, points.y, C, kernel, warm_start=previous, progress=check_time)
    except NotSeparable as failure:
        divider = "straight line" if kernel.is_linear else "boundary of this kernel"
        sentence = f"No {divider} separates the classes, so the hard margin has no solution."
        return Unsolved(sentence, failure.point, failure.weights)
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

"""Curved boundaries, traced from a grid of scores."""

import math
from typing import TYPE_CHECKING, cast

import numpy as np
from contourpy import FillType, LineType, contour_generator

from pages.ui.demo.points import View
from pages.ui.figures import marks
from pages.ui.figures.colours import INK, NEGATIVE, POSITIVE, faded, of_class
from pages.ui.figures.marks import Trace
from svm_core import Model
from svm_core.arrays import Floats
from svm_core.theory.features import score_polynomial

if TYPE_CHECKING:
    from contourpy._contourpy import FillReturn_ChunkCombinedOffset


def grid(view: View, cells: int = 100) -> tuple[Floats, Floats]:
    """The x and y values of a square mesh with this many cells along the view's longer side."""

    def axis(low: float, high: float) -> Floats:
        # An odd count puts a node at the centre, where symmetric boundaries such as XOR's cross.
        return np.linspace(low, high, 1 + 2 * math.ceil(cells * (high - low) / view.size / 2))

    return axis(*view[:2]), axis(*view[2:])


def score_grid(model: Model, view: View) -> tuple[Floats, Floats, Floats]:
    """A mesh fine enough for this model's curves, and its scores[y, x]."""
    cells = 100
    if width := model.kernel.bump_width:
        # Nothing bends much within a bump's width, so wide bumps need fewer cells.
        cells = round(min(max(4 * view.size / width, 70), 150))
    xs, ys = grid(view, cells)
    if model.kernel.is_linear or model.kernel.as_polynomial is None:
        return xs, ys, model.decision_grid(xs, ys)
    # Multiplied out, f costs the same however many support vectors there are.
    coefficients = score_polynomial(model)
    across, up = (np.vander(axis, len(coefficients), increasing=True) for axis in (xs, ys))
    return xs, ys, up @ coefficients.T @ across.T


class Tracer:
    """Paths through a mesh of scores[y, x]."""

    def __init__(self, xs: Floats, ys: Floats, scores: Floats) -> None:
        self._generator = contour_generator(
            xs,
            ys,
            scores,
            line_type=LineType.ChunkCombinedNan,
            fill_type=FillType.ChunkCombinedOffset,
        )

    def level(self, value: float) -> Floats:
        path = self._generator.lines(value)[0][0]
        return np.empty((0, 2)) if path is None else np.asarray(path)

    def between(self, low: float, high: float) -> Floats:
        filled = cast("FillReturn_ChunkCombinedOffset", self._generator.filled(low, high))
        (outlines,), (offsets,) = filled
        if outlines is None or offsets is None:
            return np.empty((0, 2))
        return marks.joined(np.split(outlines, offsets[1:-1]))


def regions(xs: Floats, ys: Floats, scores: Floats, *, gutters: bool = True) -> list[Trace]:
    """The two predicted regions, the boundary and the gutters, from scores[y, x]."""
    tracer = Tracer(xs, ys, scores)
    traces = [
        marks.area(tracer.between(0, np.inf), faded(POSITIVE, 12)),
        marks.area(tracer.between(-np.inf, 0), faded(NEGATIVE, 12)),
    ]
    for value, name in {1: "f = +1", -1: "f = −1"}.items() if gutters else ():
        gutter = tracer.level(value)
        traces.append(marks.line(gutter, of_class(value), width=1.5, dash="dash", name=name))
    return [*traces, marks.line(tracer.level(0), INK, width=2.5, name="boundary")]

"""Points with a single feature, and the graph of a score over them."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from pages.ui.demo import View
from pages.ui.demo.frame import Figure
from pages.ui.figures import marks, svm
from pages.ui.figures.axes import Axis, chart
from pages.ui.figures.colours import INK, MUTED
from pages.ui.figures.marks import Side, Trace
from svm_core import Kernel, Model, fit
from svm_core.arrays import Floats


def as_rows(x: ArrayLike) -> Floats:
    """Numbers on the line as rows of one feature, which kernels and models take."""
    return np.asarray(x, dtype=float).reshape(-1, 1)


@dataclass(frozen=True)
class OnALine:
    x: Floats
    y: Floats
    names: str = ""  # one letter for each point

    def hard_margin(self, kernel: Kernel) -> Model:
        return fit(as_rows(self.x), self.y, math.inf, kernel)

    def at(self, heights: ArrayLike = 0) -> Floats:
        return np.column_stack(np.broadcast_arrays(self.x, heights))

    def markers(self, heights: ArrayLike = 0) -> list[Trace]:
        return svm.class_markers(self.at(heights), self.y)

    def letters(self, side: Side = "bottom center") -> Trace:
        return marks.given(marks.labels(self.at(), list(self.names), side=side, clearance=14))


THREE = OnALine(np.array([-1.0, 0, 2]), np.array([1.0, -1, 1]), "PQR")


def across(view: View) -> Floats:
    return np.linspace(view.left, view.right, 161)


def height(level: float, view: View) -> Trace:
    return marks.line([(view.left, level), (view.right, level)], MUTED, width=1, dash="dot")


def graph(view: View, traces: Iterable[Trace], title: str) -> Figure:
    """A function of x, drawn over the line on which the points lie."""
    line = marks.line([(view.left, 0), (view.right, 0)], INK, width=1)
    return chart([line, *traces], Axis("x", *view[:2]), Axis(title, *view[2:]))

"""The six points beside a line, as several figures of this chapter show them."""

from collections.abc import Iterable

import numpy as np

from pages.ui.demo import SIX
from pages.ui.figures import marks, svm
from pages.ui.figures.colours import of_class
from pages.ui.figures.marks import Trace
from svm_core.theory.geometry import Hyperplane


def best_line_times(c: float) -> Hyperplane:
    """The line x₁ = 1, which is in canonical scaling when c = 1."""
    return Hyperplane(np.array([c, 0.0]), -c)


def labelled_points(texts: Iterable[str]) -> list[Trace]:
    """Each text goes below its point, on the side away from the other class."""
    traces = svm.class_markers(SIX.X, SIX.y)
    for x, label, text in zip(SIX.X, SIX.y, texts, strict=True):
        side: marks.Side = "bottom right" if label > 0 else "bottom left"
        traces.append(marks.labels(x, text, of_class(label), side=side, clearance=10))
    return traces

"""Each kind of SVM, written as the one dual problem of `dual.py`."""

import math

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.kernels import Kernel
from svm_core.solver.distinct import distinct_points
from svm_core.solver.dual import Dual
from svm_core.solver.kernel_rows import Gram
from svm_core.solver.solution import Solution
from svm_core.solver.solving import solve
from svm_core.solver.watch import Watch


def classification_dual(K: Gram, y: Floats, bounds: Floats) -> Dual:
    """The targets are the labels, and v = y alpha with 0 <= alpha <= bounds."""
    far_ends = y * bounds
    # With w = 0, the best b is the label of the class whose slack costs more.
    heavier_class = float(np.sign(y.sum() if math.isinf(bounds[0]) else far_ends.sum()))
    return Dual(K, y, np.minimum(far_ends, 0.0), np.maximum(far_ends, 0.0), heavier_class)


def solve_classification(
    X: Floats, y: Floats, bounds: Floats, kernel: Kernel, guess: Floats | None, watch: Watch
) -> tuple[Solution, Indices]:
    """The solution for each row, and where each row came in the solver's sorted order."""
    points = distinct_points(X, y)
    K = Gram(X.take(points.first_rows, 0), kernel, watch)
    dual = classification_dual(K, y[points.first_rows], points.gather(bounds))
    found = solve(dual, points.copies, None if guess is None else points.gather(guess), watch)
    v, residuals = points.share_out(found.v, bounds), found.residuals[points.of_row]
    return found._replace(v=v, residuals=residuals), points.of_row

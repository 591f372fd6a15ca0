import math

import numpy as np
import pytest
from scipy.optimize import approx_fprime

from svm_core import fit
from svm_core.datasets import shapes
from svm_core.theory.descent import descent_step, subgradient_descent
from svm_core.theory.geometry import Hyperplane
from svm_core.theory.objective import Objective

X, y = shapes.sample("blobs", 30, noise=0.6)


def test_away_from_a_kink_a_step_follows_the_gradient():
    def objective(v):
        return Objective.of(Hyperplane(v[:2], v[2]), X, y, 2).value

    start = np.array([0.3, -0.7, 0.2])
    line = descent_step(Hyperplane(start[:2], start[2]), X, y, 2, rate=0.1)
    expected = start - 0.1 * approx_fprime(start, objective, 1e-5)
    assert [*line.w, line.b] == pytest.approx(expected, abs=1e-4)


def test_descent_approaches_the_solvers_optimum_from_above():
    best = min(
        Objective.of(line, X, y, 1).value for line in subgradient_descent(X, y, 1, 0.1, 1000)
    )
    assert 0 <= best - fit(X, y, 1).primal_objective < 1e-2


def test_the_hard_margin_is_refused():
    with pytest.raises(ValueError, match="finite C"):
        subgradient_descent(X, y, math.inf, 0.1, 5)

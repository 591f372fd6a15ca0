import math

import numpy as np
import pytest

from svm_core import fit, logistic_loss
from svm_core.datasets.shapes import sample
from svm_core.theory.geometry import Hyperplane
from svm_core.theory.objective import Objective, hinge_subgradients, logistic_slope


def test_no_nearby_line_beats_the_solvers():
    X, y = sample("blobs", 40, noise=0.6)
    model = fit(X, y, C=2)
    best = Objective.of(Hyperplane(model.w, model.b), X, y, 2).value
    assert best == pytest.approx(model.primal_objective)
    for *dw, db in np.random.default_rng(0).normal(0, 0.05, (50, 3)):
        assert Objective.of(Hyperplane(model.w + dw, model.b + db), X, y, 2).value > best


def test_no_slack_is_free_at_any_price():
    assert Objective(2, math.inf, np.array([1.0, 3])).value == 2


def test_the_hinge_has_many_subgradients_only_at_its_kink():
    assert [hinge_subgradients(m) for m in (0.99, 1, 1.01)] == [(-1, -1), (-1, 0), (0, 0)]


def test_the_logistic_slope_is_the_derivative():
    m = np.linspace(-5, 5, 11)
    difference = (logistic_loss(m + 1e-6) - logistic_loss(m - 1e-6)) / 2e-6
    assert logistic_slope(m) == pytest.approx(difference)

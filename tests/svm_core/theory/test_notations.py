import math

import numpy as np
import pytest
from scipy.optimize import minimize

from svm_core import RBF, fit, hinge_loss
from svm_core.datasets.shapes import sample
from svm_core.theory.notations import lambda_for_average_loss, sigma_of


def test_the_average_loss_with_lambda_has_the_same_minimiser():
    X, y = sample("blobs", 20, noise=0.6)
    weight = lambda_for_average_loss(0.7, len(y))

    def objective(line):
        w, b = line[:2], line[2]
        return hinge_loss(y * (X @ w + b)).mean() + weight / 2 * w @ w

    found = minimize(objective, np.ones(3), method="Nelder-Mead", tol=1e-9)
    assert found.x[:2] == pytest.approx(fit(X, y, 0.7).w, abs=1e-3)


def test_one_sigma_away_the_kernel_is_that_of_a_gaussian():
    assert RBF(3)([[0.0]], [[sigma_of(3)]]).item() == pytest.approx(math.exp(-1 / 2))

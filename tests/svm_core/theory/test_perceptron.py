import math

import numpy as np
import pytest
from sklearn.linear_model import Perceptron

from svm_core import Polynomial, fit
from svm_core.theory.geometry import Hyperplane
from svm_core.theory.perceptron import kernel_perceptron, mistake_bound, perceptron


def separable(seed):
    """Whole numbers, so that many points fall exactly on a boundary."""
    rng = np.random.default_rng(seed)
    X = rng.integers(-4, 5, (12, 2)).astype(float)
    scores = X @ [2, -1] + 0.5
    return X, np.sign(scores)


def reference(X, y, **settings):
    return Perceptron(shuffle=False, tol=None, max_iter=300, **settings).fit(X, y)


@pytest.mark.parametrize("seed", range(10))
def test_it_ends_where_scikit_learn_does_and_within_the_bound(seed):
    X, y = separable(seed)
    run, theirs, svm = perceptron(X, y, 1000), reference(X, y), fit(X, y, math.inf)
    line = run.line(X, len(run.mistakes))
    assert run.converged
    assert [*line.w, line.b] == [*theirs.coef_[0], *theirs.intercept_]
    assert len(run.mistakes) <= mistake_bound(X, Hyperplane(svm.w, svm.b)).value


@pytest.mark.parametrize("seed", range(5))
def test_a_kernel_is_the_plain_perceptron_on_its_features(seed):
    X, _ = separable(seed)
    y = np.sign(X[:, 0] * X[:, 1] + 0.5)
    ones = np.column_stack([X, np.ones(len(X))])
    features = np.einsum("ni,nj->nij", ones, ones).reshape(len(X), -1)
    run = kernel_perceptron(Polynomial(2)(X, X), y, 5000)
    w = (run.counts(len(run.mistakes)) * y) @ features
    assert w.tolist() == reference(features, y, fit_intercept=False).coef_[0].tolist()


def test_rounding_does_not_hide_a_point_on_the_boundary():
    X, y = np.array([[1, 3], [-1, 2]]) * 0.1, np.array([1.0, -1.0])
    assert kernel_perceptron(X @ X.T, y, 10).mistakes == [0, 1, 1, 0, 1]


def test_it_is_stopped_where_no_line_separates():
    run = perceptron(np.c_[[0.0, 1, 2], [0, 0, 0]], np.array([1.0, -1, 1]), 50)
    assert (len(run.mistakes), run.converged) == (50, False)

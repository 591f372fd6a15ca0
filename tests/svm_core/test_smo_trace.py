import math

import numpy as np
import pytest
from numpy.testing import assert_allclose

from svm_core import RBF, Linear, fit
from svm_core.datasets import shapes
from svm_core.solver import smo, smo_trace


def test_one_clipped_step_by_hand():
    trace = smo_trace([[3], [1]], [1, -1], C=0.1)
    (step,) = trace.steps
    assert (step.i, step.j, step.unclipped, step.clipped) == (0, 1, 0.5, 0.1)
    assert step.alpha_after.tolist() == [0.1, 0.1]
    assert_allclose([step.b, step.dual_objective, step.violation], [-0.4, 0.18, 0])
    assert trace.converged


@pytest.mark.parametrize("kernel", [Linear(), RBF(1.0)], ids=repr)
def test_the_steps_climb_to_the_answer_that_fit_gives(kernel):
    X, y = shapes.sample("moons", 21)
    trace, model = smo_trace(X + 3, y, 2, kernel), fit(X + 3, y, 2, kernel)
    alpha, objective = np.zeros(21), 0
    for step in trace.steps:
        assert (step.alpha_before == alpha).all()
        alpha[[step.i, step.j]] += step.clipped * y[[step.i, step.j]] * [1, -1]
        assert_allclose(step.alpha_after, alpha, atol=1e-14)
        assert step.dual_objective >= objective - 1e-13
        alpha, objective = step.alpha_after.copy(), step.dual_objective
    assert trace.converged
    assert_allclose(alpha, model.alpha, atol=1e-6)
    assert_allclose([trace.steps[-1].b, objective], [model.b, model.dual_objective], atol=1e-6)


def test_fit_takes_the_same_steps(monkeypatch):
    X, y = shapes.sample("moons", 20)
    order = X[:, 0].argsort()  # fit sorts the points
    pairs, real_step = [], smo.smo_step
    monkeypatch.setattr(
        smo, "smo_step", lambda dual, i, j: (pairs.append((i, j)), real_step(dual, i, j))
    )
    fit(X, y)
    assert pairs[:5] == [(s.i, s.j) for s in smo_trace(X[order], y[order], max_steps=5).steps]


def test_a_trace_that_cannot_converge_says_so():
    assert not smo_trace([[0], [1], [2]], [1, -1, 1], math.inf, max_steps=20).converged
    assert not smo_trace([[0], [0]], [1, -1], math.inf).converged

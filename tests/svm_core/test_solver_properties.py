"""What must hold for every problem, tried on seeded random ones."""

import math
import tracemalloc
from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import linprog
from sklearn.svm import SVC

from svm_core import RBF, BeyondPrecision, Linear, Model, NotSeparable, Polynomial, fit
from svm_core.datasets import shapes
from svm_core.solver import active_set, narrow_bumps
from tests.svm_core.optimality import assert_hulls_meet, assert_optimal
from tests.svm_core.random_problems import edited, random_problem


def checked_outcome(problem, warm_start=None):
    """The model, or the kind of refusal, once it has been shown to be right."""
    try:
        model = problem.fit(warm_start=warm_start)
    except NotSeparable as witness:
        assert_hulls_meet(witness, problem.X, problem.y, problem.kernel)
        return NotSeparable
    except BeyondPrecision:
        assert math.isinf(problem.C)
        return BeyondPrecision
    verdict = assert_optimal(model)
    error = max(1e-8, 10 * verdict.floor)
    assert_allclose(model.margins, verdict.margins, atol=error)
    assert model.dual_objective == pytest.approx(verdict.dual_objective, rel=error)
    if verdict.must_be_exact:
        assert model.kkt_residual <= 1e-8
        assert model.duality_gap <= 1e-9 * model.primal_objective
    return model


@pytest.mark.parametrize("seed", range(10))
def test_random_problems_are_solved_exactly_in_any_row_order(seed):
    rng = np.random.default_rng(seed)
    for _ in range(60):
        problem = random_problem(rng)
        outcome = checked_outcome(problem)
        if isinstance(outcome, Model):
            order = rng.permutation(len(problem.y))
            shuffled = replace(problem, X=problem.X[order], y=problem.y[order]).fit()
            assert (shuffled.alpha == outcome.alpha[order]).all()
            assert shuffled.b_interval == outcome.b_interval


def assert_same_answer(warm, cold):
    assert_allclose(warm.margins, cold.margins, rtol=1e-6, atol=1e-6)
    assert_allclose(warm.alpha, cold.alpha, rtol=0, atol=1e-6 * cold.alpha.max())
    assert warm.roles == cold.roles
    assert (warm.alpha_unique, warm.b_unique) == (cold.alpha_unique, cold.b_unique)


@pytest.mark.parametrize("seed", range(25))
def test_a_chain_of_warm_starts_gives_the_cold_answers(seed):
    rng = np.random.default_rng(1000 + seed)
    problem, model = random_problem(rng, sizes=(4, 10, 30, 80)), None
    for _ in range(40):
        problem = edited(problem, rng)
        warm = checked_outcome(problem, warm_start=model)
        if isinstance(warm, Model):
            model = warm
            assert_same_answer(warm, problem.fit())
        else:
            assert checked_outcome(problem) is warm


@pytest.mark.parametrize("gap", [1e-14, 1e-12, 1e-10, 1e-9, 1e-8, 1e-6, 1e-4])
@pytest.mark.parametrize("kernel", [Linear(), Polynomial(3), RBF(1.0)], ids=repr)
def test_warm_starts_agree_on_near_duplicate_rows(kernel, gap):
    rng = np.random.default_rng(0)
    y = np.resize([1, -1], 8)
    for C in np.resize([1, 1e4], 10):
        apart = np.tile(rng.normal(size=(4, 2)), (2, 1))
        jitter = rng.normal(size=(8, 2))
        X = apart + gap * jitter
        cold = fit(X, y, C, kernel)
        for earlier in (fit(apart + 0.003 * jitter, y, C, kernel), fit(X[1:], y[1:], C, kernel)):
            assert_same_answer(fit(X, y, C, kernel, warm_start=earlier), cold)


@pytest.mark.parametrize("seed", range(5))
def test_least_norm_and_uniqueness_agree_with_linear_programming(seed):
    rng = np.random.default_rng(seed)
    answers = set()
    for _ in range(40):
        rows, C = rng.integers(3, 25), rng.choice([0.1, 0.25, 1, 10])
        X = rng.integers(-2, 3, size=(rows, rng.integers(1, 4))).astype(float)
        y = np.append([1, -1], np.where(X[2:, 0] + rng.normal(size=rows - 2) > 0, 1, -1))
        model = fit(X, y, C)
        # The optimal alphas are the feasible ones with the same w and the same sum.
        same = np.vstack([X.T * y, y, np.ones(rows)])
        direction = rng.normal(size=rows)
        least_overlap, lowest, minus_highest = (
            linprog(cost, A_eq=same, b_eq=same @ model.alpha, bounds=(0, C)).fun
            for cost in (model.alpha, direction, -direction)
        )
        assert least_overlap == pytest.approx(model.alpha @ model.alpha)
        assert model.alpha_unique == (-minus_highest - lowest < 1e-6)
        answers.add(model.alpha_unique)
    assert answers == {True, False}


@pytest.mark.parametrize("C", [0.1, 10])
@pytest.mark.parametrize("shape", shapes.SHAPES)
@pytest.mark.parametrize(
    ("name", "kernel"), [("linear", Linear()), ("poly", Polynomial(3)), ("rbf", RBF(2.0))]
)
def test_scores_agree_with_scikit_learn(name, kernel, shape, C):
    X, y = shapes.sample(shape, 100, noise=0.25)
    unseen, _ = shapes.sample(shape, 50, seed=1)
    oracle = SVC(C=C, kernel=name, tol=1e-9, **vars(kernel)).fit(X, y)
    # LIBSVM keeps kernel values in float32, which limits the agreement.
    assert_allclose(
        fit(X, y, C, kernel).decision_function(unseen),
        oracle.decision_function(unseen),
        rtol=2e-3,
        atol=2e-3,
    )


@pytest.mark.parametrize("class_weight", [{1: 5, -1: 1}, {-1: 0.1}, "balanced"], ids=str)
@pytest.mark.parametrize("kernel", [Linear(), Polynomial(3), RBF(2.0)], ids=repr)
def test_class_weights_agree_with_scikit_learn(kernel, class_weight):
    X, y = shapes.sample("moons", 160, noise=0.4)
    kept = (y < 0) | (np.arange(160) % 5 == 0)
    model = fit(X[kept], y[kept], 2, kernel, class_weight=class_weight)
    assert_optimal(model)
    oracle = SVC(C=2, kernel=kernel.name, tol=1e-9, class_weight=class_weight, **kernel.parameters)
    oracle.fit(X[kept], y[kept])
    assert_allclose([model.class_weight[-1], model.class_weight[1]], oracle.class_weight_)
    assert_allclose(model.decision_function(X), oracle.decision_function(X), rtol=2e-3, atol=2e-3)


def test_a_class_weight_of_three_is_three_copies_of_the_class():
    X, y = shapes.sample("moons", 40, noise=0.4)
    rows = np.repeat(np.arange(40), np.where(y > 0, 3, 1))
    weighted, copied = fit(X, y, 0.5, class_weight={1: 3}), fit(X[rows], y[rows], 0.5)
    assert_allclose(weighted.alpha, np.bincount(rows, copied.alpha), atol=1e-12)
    assert weighted.primal_objective == pytest.approx(copied.primal_objective)
    assert set(weighted.alpha[weighted.bounded]) == {0.5, 1.5}


@pytest.mark.parametrize("C", [1, 1e4])
@pytest.mark.parametrize("kernel", [Linear(), Polynomial(2, gamma=0.2), RBF(0.3)], ids=repr)
def test_larger_problems_sorted_by_class(kernel, C):
    rng = np.random.default_rng(0)
    y = np.repeat([1.0, -1.0], [400, 300])
    X = rng.normal(size=(700, 6)) + 0.3 * y[:, None]
    model = fit(X, y, C, kernel)
    assert_optimal(model)
    warm = fit(X[1:], y[1:], 0.8 * C, kernel, warm_start=model)
    assert_optimal(warm)


def test_a_warm_start_from_an_unrelated_problem_is_harmless():
    X, y = shapes.sample("moons", 50)
    cold = fit(X, y, 3, RBF(1.0))
    for earlier in [
        fit(*shapes.six(), math.inf),
        fit(X[:, :1], y, 3, RBF(1.0)),
        fit(X, -y, 3, RBF(1.0)),
        fit(X[::-1], y[::-1], 3, RBF(1.0)),
        fit(X, y, 3, Polynomial(2, coef0=-1)),
    ]:
        assert_allclose(fit(X, y, 3, RBF(1.0), warm_start=earlier).alpha, cold.alpha, atol=1e-9)


@pytest.mark.parametrize("C", [1, 10])
@pytest.mark.parametrize("gamma", [3, 50])
def test_smo_alone_finishes_narrow_bumps_as_the_active_set_would(gamma, C, monkeypatch):
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(150, 10)) / 2, np.resize([1, -1], 150)
    usual = fit(X, y, C, RBF(gamma))
    monkeypatch.setattr(narrow_bumps, "_MOST_ENTRIES", 0)
    monkeypatch.delattr(active_set, "optimise")
    alone = fit(X, y, C, RBF(gamma))
    assert_optimal(alone)
    assert_allclose(alone.alpha, usual.alpha, atol=1e-10)


def test_narrow_bumps_that_coincide_still_share_their_weight(monkeypatch):
    monkeypatch.setattr(narrow_bumps, "_MOST_ENTRIES", 0)
    X = np.append(np.arange(11.0), 1e-15)[:, None]
    model = fit(X, np.append(np.resize([1, -1], 11), 1), 10, RBF(50))
    assert model.alpha[0] == pytest.approx(model.alpha[-1])
    assert not model.alpha_unique


@pytest.mark.parametrize("kernel", [Linear(), RBF(50)], ids=repr)
def test_many_points_on_the_gutters_need_no_second_matrix(kernel, monkeypatch):
    rows = 1200
    monkeypatch.setattr(narrow_bumps, "_MOST_ENTRIES", rows**2)
    X = np.random.default_rng(0).normal(size=(rows, 10))
    y = np.where(np.arange(rows) % 20, -1, 1)  # nothing to learn, so the linear w is 0
    tracemalloc.start()
    model = fit(X, y, 1, kernel)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert model.free.sum() > 0.9 * rows
    assert model.kkt_residual < 1e-10
    assert peak < 1.3 * 8 * rows**2

"""`fit_regression`: answers by hand, what must hold for every problem, and bad input."""

import math
from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import linprog
from sklearn.svm import SVR

from svm_core import RBF, BeyondPrecision, DeadlineExceeded, Linear, Polynomial, fit, fit_regression
from svm_core.solver import active_set, narrow_bumps
from tests.svm_core.optimality import assert_optimal
from tests.svm_core.random_problems import edited_regression, random_regression

KERNELS = [Linear(), Polynomial(3), RBF(1.0)]


def wave(rows=60):
    """The targets are multiples of 1/1024, so that shifting them is exact."""
    rng = np.random.default_rng(0)
    X = rng.uniform(-2, 2, size=(rows, 1))
    return X, np.round((np.sin(2 * X[:, 0]) + rng.normal(0, 0.2, rows)) * 1024) / 1024


def test_the_flattest_line_in_the_tube():
    model = fit_regression([[0], [1], [2]], [0, 1, 2], C=math.inf, epsilon=0.5)
    assert_allclose([*model.w, model.b], [0.5, 0.5])
    assert_allclose([model.alpha, model.alpha_star], [[0, 0, 0.25], [0.25, 0, 0]])
    assert model.residuals[[0, 2]].tolist() == [-0.5, 0.5]
    assert model.free.tolist() == [True, False, True]
    assert_allclose([model.primal_objective, model.dual_objective], 0.125)
    assert_allclose(model.predict([[4]]), [2.5])


def test_a_small_C_leaves_targets_outside_and_b_free_to_move():
    model = fit_regression([[0], [2]], [0, 2], C=0.1, epsilon=0.5)
    assert model.coefficients.tolist() == [-0.1, 0.1]
    assert_allclose(model.b_interval, [0.5, 1.1])
    assert_allclose(model.slacks, [0.3, 0.3])
    assert_allclose([model.primal_objective, model.dual_objective], 0.08)


@pytest.mark.parametrize("kernel", KERNELS, ids=repr)
@pytest.mark.parametrize(
    ("t", "epsilon", "b_interval"),
    [
        ([1, 3, 2], 5, (-2, 6)),
        ([10.1, 10.3, 10.2], 0.1, (10.2, 10.2)),
        ([7, 7, 7], 0, (7, 7)),
        ([7, 7, 7], 0.5, (6.5, 7.5)),
        ([1e-30, 3e-30, 2e-30], 0.1, (-0.1, 0.1)),
    ],
)
def test_a_tube_that_holds_every_target_is_flat(t, epsilon, b_interval, kernel):
    model = fit_regression([[0], [1], [2]], t, epsilon=epsilon, kernel=kernel)
    assert not model.support.any()
    assert model.primal_objective == model.dual_objective == 0
    assert_allclose(model.b_interval, b_interval)
    assert model.b_unique == (b_interval[0] == b_interval[1])
    assert_allclose(model.predict([[5]]), t[2])


def checked(problem, warm_start=None):
    """The model, once it has been shown to be right; None if there is no hard tube."""
    try:
        model = problem.fit(warm_start=warm_start)
    except BeyondPrecision:
        assert math.isinf(problem.C)
        return None
    verdict = assert_optimal(model)
    error = max(1e-8, 10 * verdict.floor) * max(np.ptp(problem.t), 1e-6)
    assert_allclose(model.residuals, verdict.margins, rtol=0, atol=error)
    assert_allclose(problem.t - model.predict(problem.X), verdict.margins, rtol=0, atol=error)
    assert (np.abs(model.residuals[model.free]) == model.epsilon).all()
    assert not model.slacks[~model.bounded].any()
    for objective in (model.primal_objective, model.dual_objective):
        assert abs(objective - verdict.dual_objective) <= error * np.abs(model.coefficients).sum()
    return model


@pytest.mark.parametrize("seed", range(6))
def test_random_problems_are_solved_exactly_in_any_row_order(seed):
    rng = np.random.default_rng(seed)
    for _ in range(50):
        problem = random_regression(rng)
        if model := checked(problem):
            order = rng.permutation(len(problem.t))
            shuffled = replace(problem, X=problem.X[order], t=problem.t[order]).fit()
            assert (shuffled.coefficients == model.coefficients[order]).all()
            assert shuffled.b_interval == model.b_interval


@pytest.mark.parametrize("seed", range(12))
def test_a_chain_of_warm_starts_gives_the_cold_answers(seed):
    rng = np.random.default_rng(1000 + seed)
    problem, warm = random_regression(rng, sizes=(4, 10, 30, 60)), None
    for _ in range(25):
        problem = edited_regression(problem, rng)
        warm, cold = checked(problem, warm_start=warm), checked(problem)
        assert (warm is None) == (cold is None)
        if warm:
            largest = np.abs(cold.coefficients).max()
            assert_allclose(warm.coefficients, cold.coefficients, rtol=0, atol=1e-6 * largest)
            assert (warm.support == cold.support).all()
            assert (warm.bounded == cold.bounded).all()
            assert (warm.alpha_unique, warm.b_unique) == (cold.alpha_unique, cold.b_unique)


@pytest.mark.parametrize("epsilon", [0, 0.5, 1])
def test_least_norm_and_uniqueness_agree_with_linear_programming(epsilon):
    rng = np.random.default_rng(0)
    answers = set()
    for _ in range(40):
        rows, C = rng.integers(2, 20), rng.choice([0.1, 0.25, 1, 10])
        X = rng.integers(-2, 3, size=(rows, rng.integers(1, 3))).astype(float)
        t = X[:, 0] + rng.integers(-1, 2, size=rows)
        model = fit_regression(X, t, C, epsilon)
        # The optimal multipliers are the feasible ones with the same w and the same objective.
        both = np.append(model.alpha, model.alpha_star)
        same = np.block([[X.T, -X.T], [np.ones(rows), -np.ones(rows)], [t - epsilon, -t - epsilon]])
        v, direction = model.coefficients, rng.normal(size=rows)
        least_overlap, lowest, minus_highest = (
            linprog(np.append(cost, -cost), A_eq=same, b_eq=same @ both, bounds=(0, C)).fun
            for cost in (v, direction, -direction)
        )
        assert least_overlap == pytest.approx(v @ v)
        assert model.alpha_unique == (-minus_highest - lowest < 1e-6)
        answers.add(model.alpha_unique)
    assert answers == {True, False}


@pytest.mark.parametrize("epsilon", [0, 0.2])
@pytest.mark.parametrize("C", [0.1, 10])
@pytest.mark.parametrize("kernel", KERNELS, ids=repr)
def test_predictions_agree_with_scikit_learn(kernel, C, epsilon):
    X, t = wave(61)
    oracle = SVR(C=C, epsilon=epsilon, kernel=kernel.name, tol=1e-7, **kernel.parameters).fit(X, t)
    model = fit_regression(X, t, C, epsilon, kernel)
    # LIBSVM keeps kernel values in float32, which limits the agreement.
    assert_allclose(model.predict(X + 0.01), oracle.predict(X + 0.01), atol=2e-3)


@pytest.mark.parametrize("kernel", KERNELS, ids=repr)
@pytest.mark.parametrize(("scale", "offset"), [(1e-100, 0), (1e-9, 0), (1e100, 0), (1, 1e12)])
def test_the_answer_follows_the_scale_and_offset_of_the_targets(kernel, scale, offset):
    X, t = wave()
    plain = fit_regression(X, t, 3, 0.1, kernel)
    moved = fit_regression(X, scale * t + offset, 3 * scale, 0.1 * scale, kernel)
    assert_allclose(moved.coefficients / scale, plain.coefficients, rtol=1e-8)
    assert_allclose(moved.residuals / scale, plain.residuals, atol=1e-10)
    assert_allclose(moved.predict(X), scale * plain.predict(X) + offset, rtol=1e-8)
    assert moved.dual_objective / scale**2 == pytest.approx(plain.dual_objective)


@pytest.mark.parametrize("kernel", KERNELS, ids=repr)
@pytest.mark.parametrize("outlier", [1e6, 1e15])
def test_one_wild_target_pulls_no_harder_than_any_other_outside_the_tube(kernel, outlier):
    X, t = wave()
    mild, wild = (fit_regression(X, [far, *t[1:]], kernel=kernel) for far in (50, outlier))
    assert_allclose(wild.coefficients, mild.coefficients, atol=1e-9)
    assert_allclose(wild.residuals[1:], mild.residuals[1:], atol=1e-9)
    assert_allclose(wild.predict(X), mild.predict(X), atol=1e-9)


@pytest.mark.parametrize("epsilon", [0, 0.1])
@pytest.mark.parametrize("kernel", KERNELS, ids=repr)
def test_copies_of_a_point_share_its_multiplier(kernel, epsilon):
    X, t = wave()
    once = fit_regression(X, t, 3, epsilon, kernel)
    thrice = fit_regression(np.tile(X, (3, 1)), np.tile(t, 3), 1, epsilon, kernel)
    assert_allclose(3 * thrice.coefficients, np.tile(once.coefficients, 3), atol=1e-9)
    assert (thrice.bounded == np.tile(once.bounded, 3)).all()


@pytest.mark.parametrize("epsilon", [0, 0.1])
def test_many_targets_exactly_on_a_line(epsilon):
    X = np.linspace(-1, 1, 500)[:, None]
    model = fit_regression(X, 2 * X[:, 0] + 1, 10, epsilon)
    assert_optimal(model)
    assert_allclose([*model.w, model.b], [2 - epsilon, 1])
    if epsilon == 0:
        assert_allclose(model.coefficients, 2 * X[:, 0] / (X**2).sum(), atol=1e-12)


@pytest.mark.parametrize("epsilon", [0, 0.1])
def test_smo_alone_finishes_narrow_bumps(epsilon, monkeypatch):
    X = np.random.default_rng(0).normal(size=(80, 10))
    monkeypatch.setattr(narrow_bumps, "_MOST_ENTRIES", 0)
    monkeypatch.delattr(active_set, "optimise")
    assert_optimal(fit_regression(X, X[:, 0], 1, epsilon, RBF(1.0)))


def test_any_function_can_be_the_kernel():
    X, t = wave()
    typed = fit_regression(X, t, kernel=lambda A, B: (A @ B.T + 1) ** 3)
    assert_allclose(typed.predict(X), fit_regression(X, t, kernel=Polynomial(3)).predict(X))
    assert not fit_regression(X, t, kernel=lambda A, B: np.tanh(A @ B.T)).optimal


def test_a_warm_start_of_the_other_kind_is_harmless():
    X, t = wave()
    line, classifier = fit_regression(X, t), fit(X, np.where(t > 0, 1, -1))
    assert fit_regression(X, t, warm_start=classifier).b == line.b
    assert fit(X, classifier.y, warm_start=line).b == classifier.b


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"t": [0, math.nan, 1]}, r"t\[1\] is nan"),
        ({"t": [0, 1, -math.inf]}, r"t\[2\] is -inf"),
        ({"t": [0, 1]}, "one target for each of the 3 rows"),
        ({"t": [[0], [1], [0]]}, "one target for each"),
        ({"t": ["a", "b", "c"]}, "t must hold real numbers"),
        ({"X": [], "t": []}, "empty"),
        ({"X": [[0], [math.nan], [2]]}, "NaN in row 1"),
        *(({"epsilon": bad}, "epsilon must") for bad in (-1, math.nan, math.inf, "0.1", RBF())),
        ({"C": 0}, "C must"),
        ({"C": math.inf}, "within epsilon"),
        ({"C": 1e18}, "smaller C"),
        ({"kernel": "rbf"}, "kernel must"),
    ],
)
def test_bad_input_is_named(change, cause):
    with pytest.raises(ValueError, match=cause):
        fit_regression(**{"X": [[0], [1], [2.1]], "t": [0, 1, 0]} | change)


def test_a_deadline_stops_a_long_solve():
    with pytest.raises(DeadlineExceeded):
        fit_regression(*wave(5000), 1e4, kernel=RBF(50), deadline=0.01)

import math

import numpy as np
import pytest
from numpy.testing import assert_allclose

from svm_core import RBF, Linear, Polynomial, Role, fit
from svm_core.datasets import shapes

KERNELS = [Linear(), Polynomial(3), RBF(2.0)]


def test_the_running_example():
    model = fit(*shapes.six(), math.inf)
    assert_allclose(model.w, [1, 0])
    assert_allclose(model.margins, [1, 1, 2, 1, 1, 2])
    assert model.slacks.tolist() == [0] * 6
    assert_allclose([model.b, model.w_norm, model.margin_width], [-1, 1, 2])
    assert_allclose([model.primal_objective, model.dual_objective], 0.5)
    assert model.duality_gap < 1e-15
    assert model.free.tolist() == [True, True, False, True, True, False]


def test_slack_and_the_objectives():
    model = fit([[1.5, 2.5], [2.5, 1.5], [2.5, 2.5]], [1, 1, -1], C=1)
    assert_allclose(model.slacks, [0, 0, 1.5])
    assert_allclose([model.primal_objective, model.dual_objective], 0.25 + 1.5)


@pytest.mark.parametrize(
    ("X", "y", "C", "roles"),
    [
        ([[2, 1], [2, 3], [0, 1], [5, 0]], [1, 1, -1, 1], 9, "FREE ON_GUTTER FREE OUTSIDE"),
        ([[-1], [1]], [-1, 1], 0.5, "BOUNDED BOUNDED"),
        ([[-1], [0], [0], [1]], [-1, -1, 1, 1], 10, "FREE ON_BOUNDARY ON_BOUNDARY FREE"),
        ([[1.5, 2.5], [2.5, 1.5], [2.5, 2.5]], [1, 1, -1], 1, "FREE FREE MISCLASSIFIED"),
    ],
)
def test_roles(X, y, C, roles):
    assert fit(X, y, C).roles == tuple(Role[name] for name in roles.split())


@pytest.mark.parametrize("kernel", [Linear(), Polynomial(3, coef0=0)], ids=repr)
def test_w_that_cancels_is_exactly_zero(kernel):
    half = np.random.default_rng(0).normal(size=(9, 2))
    y = np.tile(np.where(np.arange(9) < 4, 1, -1), 2)
    model = fit(np.vstack([half, -half]), y, 0.7, kernel)
    assert (model.w_norm, model.margin_width) == (0, math.inf)
    assert np.ptp(model.decision_grid([-3, 0, 3], [-3, 3])) == 0


def test_a_symmetric_problem_has_b_exactly_zero():
    half = np.random.default_rng(1).normal(1, size=(9, 2))
    assert fit(np.vstack([half, -half]), [1] * 9 + [-1] * 9, 3, RBF(0.7)).b == 0


def test_only_the_linear_kernel_has_w():
    with pytest.raises(AttributeError, match="linear kernel"):
        _ = fit(*shapes.six(), kernel=RBF(1.0)).w


def test_a_point_on_the_boundary_is_predicted_positive():
    X, y = shapes.six()
    model = fit(X * 0.3, y, math.inf)
    assert model.predict([[0.3, 7], [0.29, 7], [0.31, 7]]).tolist() == [1, -1, 1]


@pytest.mark.parametrize("kernel", KERNELS, ids=repr)
def test_scores_follow_the_formula_at_points_and_on_a_grid(kernel):
    model = fit(*shapes.sample("moons", 40), 5, kernel)
    xs, ys = np.linspace(-2, 2, 5), np.linspace(-1, 3, 3)
    points = [[x, y] for y in ys for x in xs]
    expected = kernel(points, model.X) @ (model.alpha * model.y) + model.b
    assert_allclose(model.decision_function(points), expected, atol=1e-10)
    assert_allclose(model.decision_grid(xs, ys), expected.reshape(3, 5), atol=1e-10)
    assert model.decision_function([]).shape == (0,)


def test_points_of_the_wrong_kind_are_refused():
    model = fit([[0], [1]], [1, -1])
    with pytest.raises(ValueError, match="1 features"):
        model.decision_function([[1, 2]])
    with pytest.raises(ValueError, match="NaN"):
        model.predict([[math.nan]])
    with pytest.raises(ValueError, match="2 features"):
        model.decision_grid([0], [0])

import numpy as np
import pytest
from numpy.polynomial.polynomial import polyval2d

from svm_core import RBF, Polynomial, fit
from svm_core.datasets import shapes
from svm_core.theory import features
from svm_core.theory.geometry import Hyperplane, unit_vector

X, y = shapes.sample("moons", 60, seed=1)
every_kernel = pytest.mark.parametrize(
    "kernel",
    [Polynomial(1, 0), Polynomial(2, 0), Polynomial(2, 1), Polynomial(3, 0), Polynomial(4, 2, 0.5)],
)


@every_kernel
def test_the_feature_map_gives_the_kernel_and_has_no_spare_feature(kernel):
    phi = features.feature_map(kernel, X)
    assert phi @ phi.T == pytest.approx(kernel(X, X))
    assert phi.shape[1] == kernel.dimensions(2) == np.linalg.matrix_rank(phi)


@every_kernel
def test_the_feature_count_is_the_rank_in_more_dimensions(kernel):
    points = np.random.default_rng(0).normal(size=(80, 3))
    assert kernel.dimensions(3) == np.linalg.matrix_rank(kernel(points, points))


@every_kernel
def test_the_multiplied_out_score_is_the_models(kernel):
    model = fit(X, y, 5, kernel)
    scores = polyval2d(*X.T, features.score_polynomial(model))
    assert scores == pytest.approx(model.decision_function(X))


def test_what_has_no_such_features_is_refused():
    with pytest.raises(ValueError, match="coef0"):
        features.feature_map(Polynomial(2, -1), X)
    with pytest.raises(ValueError, match="polynomial kernel"):
        features.score_polynomial(fit(X, y, 1, RBF()))


@pytest.mark.parametrize("level", [-1, 0, 1])
def test_a_lifted_circle_lies_in_its_plane(level):
    plane = Hyperplane(np.array([0.5, -1, -2]), 3)
    centre, radius = features.circle_under(plane, 0.4, level)
    circle = centre + radius * np.array([unit_vector(angle) for angle in (0, 100, 230)])
    assert plane.score(features.lift(circle, 0.4)) == pytest.approx([level] * 3)


@pytest.mark.parametrize("w", [(1, 0, 0), (0, 0, 1)])
def test_an_upright_plane_or_one_under_the_bowl_gives_no_circle(w):
    assert features.circle_under(Hyperplane(np.array(w, dtype=float), 1)) is None

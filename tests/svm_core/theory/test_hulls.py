import itertools
import math

import numpy as np
import pytest
from scipy.optimize import linprog
from sklearn.svm import NuSVC

from svm_core import fit
from svm_core.datasets import shapes
from svm_core.theory.geometry import convex_hull
from svm_core.theory.hulls import nearest_points, reduced_hull, smallest_cap


def clouds(seed, apart, features=2, size=8):
    rng = np.random.default_rng(seed)
    y = np.repeat([1.0, -1.0], [size, size + 3])
    X = rng.normal(size=(len(y), features))
    X[:, 0] += apart * y / 2
    # Whole numbers bring ties: repeated points, points in a line and parallel edges.
    return (X.round() if seed % 2 else X), y


def point_to_segment(points, others):
    starts, ends = np.array(list(itertools.combinations(np.unique(others, axis=0), 2))).swapaxes(
        0, 1
    )
    offsets, steps = points[:, None] - starts, ends - starts
    along = ((offsets * steps).sum(axis=2) / (steps**2).sum(axis=1)).clip(0, 1)
    return np.linalg.norm(offsets - along[..., None] * steps, axis=2).min()


@pytest.mark.parametrize("seed", range(12))
def test_the_distance_is_the_least_from_any_point_to_any_segment_of_the_other_class(seed):
    X, y = clouds(seed, apart=8)
    expected = min(point_to_segment(X[y == label], X[y != label]) for label in (1, -1))
    assert nearest_points(X, y).distance == pytest.approx(expected, abs=1e-10)


@pytest.mark.parametrize(("seed", "features"), list(itertools.product(range(6), [1, 2, 6])))
def test_the_bisector_is_the_hard_margin(seed, features):
    X, y = clouds(seed, apart=8, features=features)
    nearest, model = nearest_points(X, y), fit(X, y, math.inf)
    assert nearest.distance == pytest.approx(model.margin_width)
    assert [*nearest.bisector.w, nearest.bisector.b] == pytest.approx([*model.w, model.b], abs=1e-7)
    assert nearest.alpha == pytest.approx(2 * nearest.weights / nearest.distance**2)


@pytest.mark.parametrize(("seed", "cap"), list(itertools.product(range(8), [1 / 8, 0.17, 0.25])))
def test_reduced_hulls_give_the_soft_margin_and_scikit_learns_nu_svm(seed, cap):
    X, y = clouds(seed, apart=3, features=2 + seed // 4)
    nearest = nearest_points(X, y, cap)
    assert [nearest.weights[y == label].sum() for label in (1, -1)] == pytest.approx([1, 1])
    assert nearest.weights.min() >= 0
    assert nearest.weights.max() == cap
    assert nearest.positive - nearest.negative == pytest.approx(nearest.difference)
    model = fit(X, y, nearest.C)
    assert (nearest.alpha * y) @ X == pytest.approx(model.w, abs=1e-7)
    assert nearest.alpha.sum() == pytest.approx(model.alpha.sum())
    if cap > smallest_cap(y):  # at the very limit LIBSVM's b is not finite
        oracle = NuSVC(nu=2 / (cap * len(y)), kernel="linear", tol=1e-9).fit(X, y)
        difference = 2 * oracle.coef_[0] / np.abs(oracle.dual_coef_).sum()
        assert nearest.difference == pytest.approx(difference, abs=1e-5)


@pytest.mark.parametrize(("seed", "cap"), list(itertools.product(range(10), [0.2, 0.4, 1])))
def test_the_hulls_meet_when_a_linear_programme_finds_a_shared_point(seed, cap):
    X, y = clouds(seed, apart=1.5)
    equations = np.vstack([y * X.T, y > 0, y < 0])
    shared = linprog(0 * y, A_eq=equations, b_eq=[0, 0, 1, 1], bounds=(0, cap)).success
    nearest = nearest_points(X, y, cap)
    assert (nearest.distance == 0) == shared
    assert np.allclose(nearest.positive, nearest.negative) == shared


@pytest.mark.parametrize(("seed", "cap"), list(itertools.product(range(4), [0.15, 1 / 3, 0.7])))
def test_a_reduced_hull_reaches_as_far_as_a_linear_programme(seed, cap):
    X, y = clouds(seed, apart=0)
    corners = reduced_hull(X, cap)
    for direction in np.random.default_rng(seed).normal(size=(8, 2)):
        best = linprog(X @ direction, A_eq=[np.abs(y)], b_eq=[1], bounds=(0, cap)).fun
        assert (corners @ direction).min() == pytest.approx(best, abs=1e-8)


def test_the_cap_shrinks_a_hull_from_the_whole_to_the_mean():
    X, _ = clouds(1, apart=0)
    assert reduced_hull(X, 1) == pytest.approx(convex_hull(X))
    assert np.allclose(reduced_hull(X, 1 / len(X)), X.mean(axis=0))


@pytest.mark.parametrize(
    ("points", "cap", "corners"),
    [
        ([[1, 2]], 1, [[1, 2]]),
        ([[1, 2], [1, 2]], 0.5, [[1, 2]]),
        ([[0, 0], [2, 0], [4, 0]], 0.5, [[1, 0], [3, 0]]),
        ([[0, 0], [0, 2], [0, 4]], 0.5, [[0, 1], [0, 3]]),
        ([[0, 0], [4, 0], [0, 4]], 0.5, [[0, 2], [2, 0], [2, 2]]),
    ],
)
def test_small_reduced_hulls(points, cap, corners):
    assert reduced_hull(np.array(points, dtype=float), cap).tolist() == corners


@pytest.mark.parametrize(("scale", "offset"), [(1e-6, 0), (1e6, 0), (1, 1e6)])
def test_units_and_origin_do_not_matter(scale, offset):
    X, y = shapes.six()
    assert nearest_points(scale * X + offset, y).distance == pytest.approx(2 * scale)


@pytest.mark.parametrize("cap", [0.3, 0, -1, math.nan])
def test_a_cap_too_small_to_reach_one_is_refused(cap):
    with pytest.raises(ValueError, match="cannot add up to 1"):
        nearest_points(*shapes.six(), cap)

import numpy as np
import pytest
from scipy.spatial import ConvexHull

from svm_core.datasets import shapes
from svm_core.theory.geometry import (
    Hyperplane,
    angle_of,
    convex_hull,
    street_along,
    street_widths,
    unit_vector,
)


def test_distance_is_the_score_over_the_norm():
    plane = Hyperplane(np.array([3.0, 4.0]), -5)
    assert plane.score([3, 4]) == 20
    assert plane.signed_distance([[3, 4], [0, 0]]).tolist() == [4, -1]


def test_stepping_to_a_level_walks_along_w():
    plane = Hyperplane(np.array([3.0, 4.0]), -5)
    assert plane.step_to_level([0, 0]) == pytest.approx([0.6, 0.8])
    reached = plane.step_to_level([[0, 0], [7, 1]], [1, -1])
    assert plane.score(reached) == pytest.approx([1, -1])


def test_the_best_street_of_six_is_the_worked_solution():
    street = street_along(*shapes.six(), unit_vector(0))
    assert (street.width, street.canonical.w.tolist(), street.canonical.b) == (2, [1, 0], -1)


def test_the_street_closes_at_45_degrees_and_the_classes_overlap_beyond():
    X, y = shapes.six()
    assert street_along(X, y, unit_vector(45)).width == 0
    assert street_widths(X, y, np.array([0, 90, 180])) == pytest.approx([2, -2, -4])


@pytest.mark.parametrize("degrees", [-135, 0, 30, 90, 180])
def test_angles_round_trip(degrees):
    assert angle_of(unit_vector(degrees)) == pytest.approx(degrees)


@pytest.mark.parametrize("seed", range(5))
def test_the_hull_agrees_with_qhull(seed):
    X = np.random.default_rng(seed).normal(size=(30, 2))
    assert sorted(convex_hull(X).tolist()) == sorted(X[ConvexHull(X).vertices].tolist())


def test_flat_hulls():
    assert convex_hull(np.array([[1.0, 1], [1, 1]])).tolist() == [[1, 1]]
    assert convex_hull(np.array([[0.0, 0], [2, 2], [1, 1]])).tolist() == [[0, 0], [2, 2]]
    assert convex_hull(np.empty((0, 2))).shape == (0, 2)

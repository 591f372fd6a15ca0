import numpy as np
import pytest
from scipy.optimize import linprog

from svm_core.datasets import shapes
from svm_core.theory.geometry import Hyperplane
from svm_core.theory.separators import (
    clearance,
    inside_other_hull,
    line_through,
    mistakes,
    random_separator,
    separating_angles,
)

X, Y = shapes.six()


def test_clearance_is_a_distance_whatever_the_scale():
    assert clearance(Hyperplane(np.array([4.0, 0]), -2), X, Y) == 0.5


def test_a_point_on_the_line_is_a_mistake_and_leaves_no_clearance():
    touching = Hyperplane(np.array([1.0, 0]), -2)
    assert mistakes(touching, X, Y).tolist() == [True, True, False, False, False, False]
    assert clearance(touching, X, Y) == 0


@pytest.mark.parametrize("ends", [[(1, 0), (1, 5)], [(1, 5), (1, 0)]])
def test_a_line_faces_the_positive_class_whichever_end_comes_first(ends):
    line = line_through(*ends, X, Y)
    assert [*line.w, line.b] == [1, 0, -1]


def test_the_six_points_are_separable_within_45_degrees():
    assert separating_angles(X[Y > 0], X[Y < 0]) == pytest.approx((-45, 45))
    assert separating_angles(X[Y < 0], X[Y > 0]) == pytest.approx((135, 225))


def test_separability_agrees_with_a_linear_programme():
    rng, y = np.random.default_rng(0), np.array([1, 1, 1, -1, -1])
    verdicts = []
    for _ in range(150):
        points = rng.integers(0, 4, (5, 2)).astype(float)  # a small grid, so hulls often touch
        rows = -y[:, None] * np.column_stack([points, np.ones(5)])
        verdicts.append(linprog(np.zeros(3), rows, -np.ones(5), bounds=(None, None)).success)
        assert (separating_angles(points[y > 0], points[y < 0]) is not None) == verdicts[-1]
    assert set(verdicts) == {True, False}


def test_random_separators_all_separate_and_all_differ():
    rooms = [clearance(random_separator(X, Y, seed), X, Y) for seed in range(50)]
    assert len(set(rooms)) == 50
    assert 0 < min(rooms) < max(rooms) < 1


def test_a_random_separator_needs_separable_classes():
    with pytest.raises(ValueError, match="No line separates"):
        random_separator(np.zeros((2, 2)), np.array([1.0, -1.0]), 0)


def test_the_edge_of_a_hull_counts_as_inside():
    points = np.array([[0, 0], [4, 0], [0, 4], [1, 1], [2, 2], [5, 0]], dtype=float)
    inside = inside_other_hull(points, np.array([1.0, 1, 1, -1, -1, -1]))
    assert inside.tolist() == [False, False, False, True, True, False]

import numpy as np
import pytest

from pages.lab1_hulls.demos import APART, OVERLAPPING
from pages.ui.demo import SIX, Points
from svm_core import fit
from svm_core.theory.hulls import nearest_points
from tests.pages.demo_checks import achieved, draw, formulas, numbers
from tests.pages.lesson_numbers import assert_states


def with_first_point_at(position):
    return Points.of([position, *APART.X[1:]], APART.y, APART.view)


@pytest.mark.parametrize("points", [APART, SIX, with_first_point_at((3.13, 0.41))])
def test_the_distance_between_the_hulls_is_the_margin_width(points):
    distance, width = numbers(draw("nearest-hull-points", points=points)).values()
    assert distance == width


def test_the_opening_picture_is_the_worked_example():
    frame = draw("nearest-hull-points")
    assert frame.sentence.startswith("p is point 1, and q is an average of points 5 and 6.")
    assert r"p = (2, 2), \quad q = \left(\frac{6}{5}, \frac{2}{5}\right)" in formulas(frame)
    nearest = nearest_points(APART.X, APART.y)
    assert_states(
        "hulls#the-dual-in-disguise",
        nearest.negative,
        (nearest.weights[4], 2, 0),
        (nearest.weights[5], 0, 1),
        nearest.difference,
        nearest.distance**2,
        nearest.C,
        nearest.bisector.w,
        nearest.bisector.b,
        nearest.alpha[nearest.alpha > 0],
    )


def test_the_weighted_average():
    frame = draw("weighted-average")
    assert "(1.5, 1)" in frame.sentence
    assert_states("hulls#weighted-averages", list(numbers(frame).values()), (1.5, 1))
    assert "has 3 corners" in draw("capped-triangle", cap=0.5).sentence


def test_the_tasks_on_whole_hulls():
    assert achieved(draw("nearest-hull-points", points=with_first_point_at((3, 1)))) == {"corners"}
    meeting = draw("nearest-hull-points", points=with_first_point_at((0, 0.5)))
    assert achieved(meeting) == {"meet"}
    assert numbers(meeting)["SVM's width"] == "no street"


def test_a_looser_cap_is_a_larger_C_until_the_hulls_meet():
    matching = [numbers(draw("reduced-hulls", cap=cap))["Matching C"] for cap in (0.2, 0.3, 0.4)]
    assert sorted(matching, key=float) == matching
    assert achieved(draw("reduced-hulls", cap=0.5)) == {"overlap"}


def test_the_tightest_cap_leaves_the_means():
    assert achieved(draw("reduced-hulls", cap=0.125)) == {"means"}
    X, y = OVERLAPPING.X, OVERLAPPING.y
    between = X[y > 0].mean(axis=0) - X[y < 0].mean(axis=0)
    assert nearest_points(X, y, 0.125).difference == pytest.approx(between)
    assert fit(X, y, 0.001).w == pytest.approx(8 * 0.001 * between)


def test_a_class_too_small_for_the_cap_is_explained():
    assert "so μ = 1/3 is used" in draw("reduced-hulls", points=SIX, cap=0.2).sentence


def test_the_soft_boundary_is_square_to_the_segment_but_off_its_centre():
    nearest = nearest_points(OVERLAPPING.X, OVERLAPPING.y, 0.35)
    model = fit(OVERLAPPING.X, OVERLAPPING.y, nearest.C)
    assert model.w / model.w_norm == pytest.approx(nearest.difference / nearest.distance)
    assert abs(model.decision_function((nearest.positive + nearest.negative) / 2)) > 0.01
    assert np.array_equal(model.bounded, nearest.weights == 0.35)

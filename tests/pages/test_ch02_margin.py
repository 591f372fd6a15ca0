import math

import numpy as np
import pytest

from pages.ch02_margin.demos import TurnedBoundary, snap_to_best
from pages.ui.demo import SIX, Points
from svm_core import fit
from svm_core.theory.geometry import Hyperplane, street_along, unit_vector
from tests.pages.demo_checks import achieved, draw, formulas, numbers
from tests.pages.lesson_numbers import assert_states

THREE = Points.by_class([(2, 3)], [(1, 1), (2, 0)])


@pytest.mark.parametrize("angle", [-30, 0, 20, 44])
def test_the_width_for_six_follows_the_formula(angle):
    turn = math.radians(angle)
    width = float(numbers(draw("street-angle", angle=angle))["Margin width"])
    assert width == pytest.approx(2 * math.cos(turn) - 2 * abs(math.sin(turn)), abs=5e-4)


@pytest.mark.parametrize("angle", [45, 90, -180])
def test_an_angle_that_cannot_separate_says_so(angle):
    frame = draw("street-angle", angle=angle)
    assert "there is no street" in frame.sentence
    assert achieved(frame) == {"closed"}


def test_snapping_gives_the_exact_solution():
    best = snap_to_best(TurnedBoundary(points=THREE))
    frame = draw("street-angle", **dict(best))
    assert r"w = \left(\frac{2}{5}, \frac{4}{5}\right), \quad b = -\frac{11}{5}" in formulas(frame)
    assert r"= \sqrt{5}" in formulas(frame)
    assert achieved(frame) == {"wider", "widest", "tilted"}


def test_the_lessons_numbers():
    plane = Hyperplane(np.array([3.0, 4.0]), -5)
    assert_states(
        "margin#distance-to-the-boundary",
        plane.score([3, 4]),
        plane.norm,
        plane.signed_distance([3, 4]),
    )
    nearest = abs(Hyperplane(np.array([3.0, 0]), -3).score(SIX.X)).min()
    assert_states("margin#canonical-scaling", (3, 0), (-3, nearest, nearest))
    assert_states(
        "margin#the-width-of-the-street", (1, 0, fit(SIX.X, SIX.y, math.inf).margin_width)
    )
    assert street_along(SIX.X, SIX.y, unit_vector(45)).width == 0


def test_correct_predictions_alone_do_not_stop_the_norm_from_shrinking():
    shrunk = Hyperplane(np.array([1e-3, 0]), -1e-3)
    assert (np.sign(shrunk.score(SIX.X)) == SIX.y).all()
    assert (SIX.y * shrunk.score(SIX.X)).max() < 1

import math

import numpy as np
import pytest

from pages.ch09_playground.playground import Playground, draw_playground, held_out, resample
from pages.ui.demo import Code, Points
from pages.ui.figures import contours
from svm_core import RBF, NotSeparable, Polynomial, fit
from svm_core.datasets import shapes
from tests.pages.demo_checks import achieved, draw, numbers
from tests.pages.lesson_numbers import assert_states

RINGS = Playground().points
X, y = RINGS.X, RINGS.y


def play(**settings):
    return draw_playground(resample(Playground(**settings)))


def held_out_accuracy(**settings):
    return numbers(play(**settings))["Held-out accuracy"]


def test_it_opens_on_the_sample_that_its_controls_describe():
    assert resample(Playground()) == Playground()
    assert len(RINGS) == 150


def test_the_held_out_points_are_new_and_ignore_edits():
    unseen = held_out(Playground())
    assert len(set(unseen.rows) & set(RINGS.rows)) <= 3  # by chance, at two decimals
    assert held_out(Playground(points=RINGS.keeping(X[:, 0] > 0))) == unseen


def test_the_axes_hold_still_at_the_greatest_noise():
    assert resample(Playground(noise=0.5, size=300)).points.view == RINGS.view


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"kernel": "linear", "shape": "moons", "C": 0.5},
        {"kernel": "polynomial", "degree": 3, "coef0": 0.5, "shape": "xor", "size": 40},
    ],
)
def test_both_listings_run_and_agree_with_the_page(settings, capsys):
    frame, scores = play(**settings), []
    shown = numbers(frame)
    for listing in (readout for readout in frame.readouts if isinstance(readout, Code)):
        script = {}
        exec(listing.source, script)
        accuracy, count = (line.split(": ")[1] for line in capsys.readouterr().out.splitlines())
        assert f"{float(accuracy):.1%}" == shown["Training accuracy"]
        assert count == shown["Support vectors"]
        scores.append(script["model"].decision_function(X))
    ours, theirs = scores
    assert ours == pytest.approx(theirs, abs=1e-3)


@pytest.mark.parametrize("kernel", [RBF(0.1), RBF(100), Polynomial(3, 0), Polynomial(8)])
def test_the_drawn_boundary_is_where_the_score_changes_sign(kernel):
    model = fit(X, y, 10, kernel)
    xs, ys, scores = contours.score_grid(model, RINGS.view)
    assert scores == pytest.approx(model.decision_grid(xs, ys), rel=1e-6, abs=1e-6)


def test_the_lessons_tables():
    sweeps = [("gamma", gamma, "rbf") for gamma in (0.01, 0.1, 1, 10, 100)]
    sweeps += [("degree", degree, "polynomial") for degree in (1, 2, 5, 8)]
    tables = {
        "gamma": "playground#gamma-from-underfit-to-overfit",
        "degree": "playground#degree-and-coef0",
    }
    for field, value, kernel in sweeps:
        row = numbers(play(kernel=kernel, **{field: value})).values()
        assert_states(tables[field], (value, *row))


@pytest.mark.parametrize("gamma", [0.01, 3.2, 100])
def test_the_sweep_agrees_with_the_playground(gamma):
    assert numbers(draw("gamma-sweep", gamma=gamma)).items() <= numbers(play(gamma=gamma)).items()


def test_the_lessons_other_numbers():
    assert_states("playground#c-and-gamma-work-together", held_out_accuracy(gamma=0.01, C=1000))
    few = {"shape": "moons", "size": 30, "noise": 0.4}
    assert_states(
        "playground#no-free-lunch",
        (10, held_out_accuracy(kernel="linear", **few)),
        (1, 1, held_out_accuracy(gamma=1, C=1, **few)),
        (10, 10, held_out_accuracy(gamma=10, **few)),
    )
    inner, outer = np.hypot(*shapes.sample("rings", 2, noise=0)[0].T)
    assert_states("playground#gamma-from-underfit-to-overfit", round(outer - inner, 2))


@pytest.mark.parametrize(
    ("task", "settings", "diagnosis"),
    [
        ("straight", {"kernel": "linear"}, "underfits"),
        ("memorise", {"gamma": 100}, "overfitting"),
        ("odd", {"kernel": "polynomial", "degree": 3, "coef0": 0}, "underfits"),
        ("spirals", {"shape": "spirals", "gamma": 3, "noise": 0.1}, "about as well"),
    ],
)
def test_the_tasks(task, settings, diagnosis):
    frame = play(**settings)
    assert achieved(frame) == {task}
    assert diagnosis in frame.sentence


def test_a_small_gamma_gives_the_linear_svm_only_if_C_grows():
    X, y = shapes.sample("moons", 40)
    gamma, linear = 1e-5, fit(X, y, 1).decision_function(X)
    grown = fit(X, y, 1 / (2 * gamma), RBF(gamma)).decision_function(X)
    assert grown == pytest.approx(linear, abs=1e-2)
    assert np.ptp(fit(X, y, 1, RBF(gamma)).decision_function(X)) < 1e-2 < np.ptp(linear)


def test_support_vectors_are_many_at_both_ends_for_different_reasons():
    assert (fit(X, y, 10, RBF(0.01)).margins < 1).mean() > 0.9
    assert fit(X, y, 10, RBF(100)).free.mean() > 0.9


def test_rbf_cannot_fit_one_point_with_both_labels():
    points = Points.by_class([(0, 0)], [(0, 0)])
    frame = draw_playground(Playground(points=points, C=1000, gamma=100))
    assert numbers(frame)["Training accuracy"] == "50.0%"
    assert "no boundary" in frame.sentence


def test_an_odd_degree_needs_coef0_for_the_rings():
    model = fit(X, y, 10, Polynomial(3, 0))
    assert model.decision_function(X) + model.decision_function(-X) == pytest.approx(2 * model.b)
    clean = shapes.sample("rings", 60, noise=0)
    for kernel in Polynomial(2, 0), Polynomial(3, 1):
        assert fit(*clean, math.inf, kernel).margins.min() == 1
    for kernel in Polynomial(3, 0), Polynomial(1, 1):
        with pytest.raises(NotSeparable):
            fit(*clean, math.inf, kernel)

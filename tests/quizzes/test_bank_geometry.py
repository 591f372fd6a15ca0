"""Recomputes the keys of the questions on chapters 0 to 3."""

import math

import numpy as np
import pytest

import quizzes
from svm_core import fit
from svm_core.theory.geometry import Hyperplane
from svm_core.theory.separators import clearance

CHAPTERS = ("classification", "hyperplanes", "margin", "hard-margin")


def question(name):
    return next(q for q in quizzes.builtin() if q.id == name)


def line(w, b=0):
    return Hyperplane(np.array(w, dtype=float), b)


def plotted(name):
    plot = question(name).plot
    X, y = np.array([p.at for p in plot.points]), np.array([p.y for p in plot.points])
    return X, y, [line(drawn.w, drawn.b) for drawn in plot.lines]


def correct(name):
    return [option.correct for option in question(name).options]


def numeric_keys():
    threshold = fit([[1], [2], [3], [8], [12], [13]], [-1, -1, -1, 1, 1, 1], math.inf)
    one_feature = fit([[0], [1], [5], [8]], [-1, -1, 1, 1], math.inf)
    X, y, (boundary,) = plotted("classification-clearance")
    nearest = abs(line([4, 2], -10).score(plotted("margin-make-canonical")[0])).min()
    three = fit(*plotted("hard-margin-three-points-width")[:2], math.inf)
    return {
        "classification-clearance": [clearance(boundary, X, y)],
        "classification-best-threshold": [-threshold.b / threshold.w[0]],
        "hyperplanes-score": [line([2, -1, 3], -4).score([1, 5, 2])],
        "hyperplanes-find-b": [-line([3, -2]).score([4, 1])],
        "hyperplanes-step-along-w": [line([3, 4]).score([6, 8])],
        "margin-distance": [abs(line([3, 4], -10).signed_distance([1, -2]))],
        "margin-make-canonical": np.array([4, 2, -10]) / nearest,
        "margin-objective-from-width": [fit([[0], [0.5]], [-1, 1], math.inf).primal_objective],
        "hard-margin-functional-margin": [-line([3, -4], 2).score([1, 2])],
        "hard-margin-one-feature": [*one_feature.w, one_feature.b],
        "hard-margin-three-points-width": [three.margin_width],
    }


def test_every_numeric_key():
    keys = numeric_keys()
    assert set(keys) == {q.id for q in quizzes.builtin() if q.chapter in CHAPTERS and q.blanks}
    for name, values in keys.items():
        answers = [blank.answer for blank in question(name).blanks]
        assert answers == pytest.approx(np.array(values)), name


def test_the_line_with_the_greatest_clearance():
    X, y, candidates = plotted("classification-which-line")
    rooms = [clearance(candidate, X, y) for candidate in candidates]
    assert rooms == pytest.approx([0.5, 0.5, 2, 1.1], abs=0.05)
    assert correct("classification-which-line") == [room == max(rooms) for room in rooms]


def test_the_plotted_boundary_is_the_correct_option():
    X, y, (drawn,) = plotted("hyperplanes-read-the-plot")
    key = next(o.text for o in question("hyperplanes-read-the-plot").options if o.correct)
    assert key == f"$w = ({drawn.w[0]:g}, {drawn.w[1]:g})$, $b = {drawn.b:g}$"
    assert (np.sign(drawn.score(X)) == y).all()


def test_the_broken_constraints():
    X, y, (proposed,) = plotted("hard-margin-broken-constraints")
    assert correct("hard-margin-broken-constraints") == (y * proposed.score(X) < 1).tolist()

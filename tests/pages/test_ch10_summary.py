import math

import numpy as np
import pytest
from sklearn.svm import SVC

import quizzes
from pages.course import catalog
from pages.ui.demo import SIX
from pages.ui.figures.slack import TWELVE
from svm_core import Polynomial, fit
from svm_core.theory.geometry import Hyperplane
from svm_core.theory.notations import sigma_of
from svm_core.theory.objective import Objective
from tests.pages.demo_checks import achieved, column, draw
from tests.pages.lesson_numbers import assert_states

FINAL_QUIZ = {q.id.removeprefix("summary-"): q for q in quizzes.builtin() if q.chapter == "summary"}


def translated(**changes):
    frame = draw("other-notations", **changes)
    return dict(zip(column(frame, "Theirs"), column(frame, "Value"), strict=True))


def listed(cell):
    return [float(v) for v in cell.strip("[], …").replace("−", "-").split(",")]


def keys(name):
    return [blank.answer for blank in FINAL_QUIZ[name].blanks]


@pytest.mark.parametrize("kernel", ["linear", "rbf"])
def test_the_scikit_learn_names_hold_what_scikit_learn_puts_there(kernel):
    svc = SVC(kernel=kernel, C=1, gamma=0.2, tol=1e-9).fit(TWELVE.X, TWELVE.y)
    for name, cell in translated(kernel=kernel).items():
        attribute = name.removesuffix("[0]")
        if not hasattr(svc, attribute):
            assert cell == "linear kernel only"
            continue
        shown = listed(cell)
        assert shown == pytest.approx(getattr(svc, attribute).ravel()[: len(shown)], abs=1e-3)


def test_the_six_points_in_each_notation():
    assert translated(notation="half-width", points=SIX)["margin r"] == "1"
    average = translated(notation="lambda", points=SIX, C=2)
    assert (average["λ"], average["objective"]) == ("0.083", "0.042")
    budget = translated(notation="budget", points=SIX, C=0.125)
    assert budget == {"budget B": "2", "margin M": "2", "β": "[1, 0]", "β₀": "−1"}


def test_a_solution_that_is_not_unique_says_so():
    assert "more than one optimal α" in draw("other-notations", points=SIX).sentence


@pytest.mark.parametrize(
    ("task", "changes"),
    [
        ("lambda", {"notation": "lambda", "C": 0.079}),
        ("budget", {"notation": "budget", "C": 10}),
        ("sigma", {"notation": "half-width", "kernel": "rbf", "gamma": 0.5}),
    ],
)
def test_the_tasks(task, changes):
    assert achieved(draw("other-notations", **changes)) == {task}


def test_the_size_of_the_gram_matrix():
    assert_states("summary#limits", 100_000, 100_000**2 * 8 / 1e9)


def test_the_final_quiz_reaches_every_chapter():
    links = {part.see for q in FINAL_QUIZ.values() for part in (q, *q.options) if part.see}
    chapters = {page.address for page in catalog.course() if page.is_chapter}
    assert {link.partition("#")[0] for link in links} == chapters


def test_the_numeric_keys():
    line = Hyperplane(np.array([6.0, -8]), 5)
    assert keys("distance-and-width") == [-line.signed_distance((2, 4)), 2 / line.norm]
    points = FINAL_QUIZ["solve-by-eye"].plot.points
    model = fit([p.at for p in points], [p.y for p in points], math.inf)
    assert keys("solve-by-eye") == pytest.approx([*model.w, model.b])
    assert keys("objective") == [Objective(2, 2, np.array([3, 1, 0.5, 0, -1])).value]
    model = fit([(2, 0), (0, 2), (0, 0)], [1, 1, -1], math.inf)
    assert model.alpha[:2] == pytest.approx([0.5, 0.5])
    assert keys("w-from-alpha") == pytest.approx([model.alpha[2], model.w[0], model.b])
    model = fit([(1, 1), (0, 0)], [1, -1], math.inf, Polynomial(degree=2))
    assert [*model.alpha, model.b] == pytest.approx([0.25, 0.25, -1])
    assert keys("kernel-prediction") == pytest.approx(model.decision_function([(2, 1)]))
    assert sigma_of(*keys("sigma")) == 0.5

"""The labs' generated problems, worked out again by scikit-learn from what the student is shown."""

import re

import numpy as np
import pytest
from sklearn import metrics
from sklearn.svm import SVR

from tests.quizzes.shown import answers, columns, evaluate, given, number, over_seeds, problems

pytestmark = over_seeds


def test_precision_recall(seeds):
    for problem in problems("precision-recall", seeds):
        scores, y = columns(problem)
        predicted = 2 * (scores >= given(problem, r"\theta")) - 1
        precision, recall, *_ = metrics.precision_recall_fscore_support(y, predicted)
        expected = [precision[1], recall[1], 1 - recall[0], metrics.roc_auc_score(y, scores)]
        assert answers(problem) == pytest.approx(expected)


def test_tube(seeds):
    for problem in problems("tube", seeds):
        (x, t), C, epsilon = columns(problem), given(problem, "C"), given(problem, r"\varepsilon")
        svr = SVR(kernel="linear", C=C, epsilon=epsilon, tol=1e-9).fit(x[:, None], t)
        line = [svr.coef_[0, 0], svr.intercept_[0]]
        assert line == pytest.approx([given(problem, "w"), given(problem, "b")], abs=1e-4)
        coefficients = np.zeros(len(x))
        coefficients[svr.support_] = svr.dual_coef_[0]
        slack = np.maximum(np.abs(t - svr.predict(x[:, None])) - epsilon, 0).sum()
        assert answers(problem) == pytest.approx([slack, *coefficients], abs=1e-4)
        # The equation that the solution reaches on the way must hold too.
        left, right = re.search(r"leaves \$(.*?) = (.*?)\$", problem.solution).groups()
        named = dict(zip(["v_P", "v_Q", "v_R", "v_S"], coefficients, strict=True))
        assert evaluate(left, **named) == pytest.approx(number(right), abs=1e-3)

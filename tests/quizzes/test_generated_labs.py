"""The labs' generated problems, worked out again by scikit-learn from what the student is shown."""

import pytest
from sklearn import metrics

from tests.quizzes.shown import answers, columns, given, over_seeds, problems

pytestmark = over_seeds


def test_precision_recall(seeds):
    for problem in problems("precision-recall", seeds):
        scores, y = columns(problem)
        predicted = 2 * (scores >= given(problem, r"\theta")) - 1
        precision, recall, *_ = metrics.precision_recall_fscore_support(y, predicted)
        expected = [precision[1], recall[1], 1 - recall[0], metrics.roc_auc_score(y, scores)]
        assert answers(problem) == pytest.approx(expected)

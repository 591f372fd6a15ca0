import numpy as np
import pytest
from sklearn import metrics

from svm_core.selection.thresholds import at_threshold, roc


@pytest.mark.parametrize("seed", range(5))
def test_scores_with_many_ties_are_judged_as_by_scikit_learn(seed):
    y = np.where(np.arange(40) < 6, 1.0, -1.0)
    scores = np.random.default_rng(seed).integers(-3, 4, 40) + y
    curve = roc(scores, y)
    rates, recalls, thresholds = metrics.roc_curve(y, scores, drop_intermediate=False)
    assert curve.false_positive_rates == pytest.approx(rates)
    assert curve.recalls == pytest.approx(recalls)
    assert curve.area == pytest.approx(metrics.roc_auc_score(y, scores))
    assert [at_threshold(scores, y, theta).recall[1] for theta in thresholds] == list(recalls)


def test_equal_scores_give_the_diagonal():
    assert roc(np.zeros(3), np.array([1.0, -1, -1])).area == 0.5

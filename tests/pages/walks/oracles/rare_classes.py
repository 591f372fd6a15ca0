"""The lab on rare classes."""

import numpy as np
from sklearn.metrics import roc_auc_score

from tests.pages.demo_checks import column, numbers
from tests.pages.walks.reference import Doubtful, linear_svm, oracle, says, shows, ticks


def judged(scene, weight=1, threshold=0):
    """Checks the counts, and gives the scores, the predictions and the truth."""
    X, y = scene.state.points.X, scene.state.points.y
    if len(set(y)) < 2:
        raise Doubtful
    line = linear_svm(X, y, scene.state.C, weight)
    scores = y * line.margins
    if np.abs(scores - threshold).min() < 1e-3:
        raise Doubtful
    called = scores >= threshold
    counts = [np.sum(called & (y == label)) for label in (1, -1)]
    assert column(scene.frame, "Called faulty") == list(map(str, counts))
    says(scene, f"It finds {counts[0]} of {np.sum(y > 0)} ")
    shows(scene, "Accuracy", np.mean(called == (y > 0)))
    return X @ line.w, called, y > 0


def measured(scene, called, faulty):
    shows(scene, "Recall", called[faulty].mean())
    if called.any():
        shows(scene, "Precision", faulty[called].mean())
    else:
        assert numbers(scene.frame)["Precision"] == "–"


@oracle("rare-accuracy")
def ordinary(scene):
    _, called, faulty = judged(scene)
    shows(scene, "Accuracy of “always good”", 1 - faulty.mean())
    ticks(scene, "none", not called.any(), by=["C"])


@oracle("two-bounds")
def weighted(scene):
    _, called, faulty = judged(scene, weight=scene.state.weight)
    measured(scene, called, faulty)
    ticks(scene, "all", called[faulty].all(), by=["weight"])


@oracle("moving-threshold")
def moved(scene):
    scores, called, faulty = judged(scene, threshold=scene.state.threshold)
    measured(scene, called, faulty)
    ticks(scene, "sure", called.any() and faulty[called].all(), by=["threshold"])
    if np.abs(scores[faulty, None] - scores[~faulty]).min() > 1e-4:  # no tie to round either way
        shows(scene, "AUC", roc_auc_score(faulty, scores))

import math

import numpy as np
import pytest
from sklearn import metrics
from sklearn.model_selection import GridSearchCV, PredefinedSplit, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from svm_core import RBF, Linear
from svm_core.datasets.penguins import penguins
from svm_core.selection.cross_validation import (
    INNER_FOLDS,
    SEARCH_ROWS,
    cross_validated_accuracy,
    held_out_scores,
    nested_cross_validation,
    search,
)
from svm_core.selection.folds import splits, stratified_folds
from svm_core.selection.metrics import Outcome
from svm_core.selection.multiclass import Recipe

X, Y = penguins(["bill_length_mm", "body_mass_g"], ["Adelie", "Chinstrap"])
CS, GAMMAS = [0.1, 10], [0.01, 1, 30]


def oracle(**parameters):
    return make_pipeline(StandardScaler(), SVC(tol=1e-9, **parameters))


def oracle_search(X, y, folds):
    """Scored by the count of correct rows, since the folds are pooled."""
    return GridSearchCV(
        oracle(),
        {"svc__C": CS, "svc__gamma": GAMMAS},
        scoring=metrics.make_scorer(metrics.accuracy_score, normalize=False),
        cv=PredefinedSplit(stratified_folds(y, folds)),
    ).fit(X, y)


def test_held_out_scores_match_a_pipeline_that_scales_inside_each_fold():
    folds = PredefinedSplit(stratified_folds(Y))
    expected = cross_val_predict(oracle(C=3, gamma=2), X, Y, cv=folds, method="decision_function")
    np.testing.assert_allclose(held_out_scores(X, Y, 3, RBF(2))[:, 0], expected, atol=1e-5)


def test_the_map_matches_a_grid_search():
    expected, found = oracle_search(X, Y, 5), search(X, Y, CS, GAMMAS)
    accuracy = expected.cv_results_["mean_test_score"].reshape(2, 3) * 5 / len(Y)
    np.testing.assert_allclose(found.accuracy, accuracy)
    assert found.best == tuple(expected.best_params_.values())


def test_each_test_fold_is_predicted_by_a_search_that_never_saw_it():
    nested = nested_cross_validation(X, Y, CS, GAMMAS)
    for (train, test), choice in zip(splits(Y), nested.choices, strict=True):
        expected = oracle_search(X[train], Y[train], INNER_FOLDS)
        assert choice == tuple(expected.best_params_.values())
        assert np.array_equal(nested.predicted[test], expected.predict(X[test]))
    assert nested.accuracy == metrics.accuracy_score(Y, nested.predicted)
    outcome = Outcome(2, Y, nested.predicted)
    assert np.array_equal(outcome.confusion, metrics.confusion_matrix(Y, nested.predicted))
    precision, recall, *_ = metrics.precision_recall_fscore_support(Y, nested.predicted)
    assert (outcome.precision, outcome.recall) == (precision.tolist(), recall.tolist())


def test_with_balanced_weights_the_search_goes_by_balanced_accuracy():
    found = search(X, Y, [0.1], [1], recipe=Recipe(balanced=True))
    model = oracle(C=0.1, gamma=1, class_weight="balanced")
    predicted = cross_val_predict(model, X, Y, cv=PredefinedSplit(stratified_folds(Y)))
    assert found.accuracy.item() == pytest.approx(metrics.balanced_accuracy_score(Y, predicted))


def test_a_c_that_has_no_solution_is_left_off_the_map():
    assert search(X, Y, [1, math.inf], shapes=[Linear()]).Cs == (1,)


def test_a_large_search_says_how_many_rows_it_used():
    rows = np.arange(SEARCH_ROWS + 100) % len(Y)
    assert search(X[rows], Y[rows], [1], [1]).rows == SEARCH_ROWS


def test_scaling_rescues_the_penguins():
    X, y = penguins(["bill_depth_mm", "body_mass_g"], ["Adelie", "Gentoo"])
    raw = cross_validated_accuracy(X, y, 1, standardise=False)
    assert raw == pytest.approx(0.91, abs=0.02)
    assert cross_validated_accuracy(X, y, 1) == 1

import numpy as np
import pytest
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from svm_core import RBF, Linear, Polynomial, fit
from svm_core.datasets.penguins import SPECIES, penguins
from svm_core.selection.multiclass import fit_classifier


@pytest.mark.parametrize("species", [SPECIES, SPECIES[:2]])
def test_one_vs_rest_agrees_with_scikit_learn(species):
    X, y = penguins(species=species)
    oracle = make_pipeline(StandardScaler(), OneVsRestClassifier(SVC(C=2, gamma=0.3, tol=1e-9)))
    oracle.fit(X[::2], y[::2])
    classifier = fit_classifier(X[::2], y[::2], 2, RBF(0.3))
    np.testing.assert_allclose(
        classifier.scores(X).squeeze(), oracle.decision_function(X), atol=1e-5
    )
    assert np.array_equal(classifier.predict(X), oracle.predict(X))
    support = {row for machine in oracle[-1].estimators_ for row in machine.support_}
    assert set(np.flatnonzero(classifier.support)) == support


@pytest.mark.parametrize("kernel", [Linear(), Polynomial(2, gamma=0.02), RBF(0.2)])
def test_machines_that_share_a_gram_matrix_are_those_fitted_alone(kernel):
    rng = np.random.default_rng(0)
    X, new = 50 + rng.normal(size=(40, 60)), 50 + rng.normal(size=(9, 60))
    X, y = np.vstack([X, X[:6]]), np.arange(46) % 4
    classifier = fit_classifier(X, y, 0.5, kernel, standardise=not kernel.is_linear)
    at = classifier.encoder.transform(new)
    for k, shared in enumerate(classifier.machines):
        alone = fit(classifier.points, np.where(y == k, 1, -1), 0.5, kernel)
        np.testing.assert_allclose(shared.alpha, alone.alpha, atol=1e-9)
        assert shared.b == pytest.approx(alone.b)
        assert classifier.scores(new)[:, k] == pytest.approx(alone.decision_function(at))


@pytest.mark.parametrize("y", [[0, 0], [-1, 1], [0, 2]])
def test_classes_must_be_numbered_from_zero(y):
    with pytest.raises(ValueError, match="numbered 0, 1, 2"):
        fit_classifier(np.eye(2), np.array(y), 1, RBF())

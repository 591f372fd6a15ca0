import numpy as np
import pytest
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.svm import SVC

from svm_core.selection.choosing_c import fits_along, slanted_clouds, sweep
from svm_core.selection.folds import stratified_folds


@pytest.mark.parametrize("seed", range(3))
def test_width_and_total_slack_never_rise_with_C(seed):
    models = fits_along(*slanted_clouds(30, seed), np.logspace(-2, 3, 16))
    assert np.diff([model.margin_width for model in models]).max() < 1e-8
    assert np.diff([model.slacks.sum() for model in models]).max() < 1e-8


def test_a_sweep_agrees_with_scikit_learn():
    (X, y), test = slanted_clouds(40, 1), slanted_clouds(200, 2)
    found = sweep((X, y), test, [10, 0.3, 1])
    folds = PredefinedSplit(stratified_folds(y.astype(int)))
    for k, C in enumerate([0.3, 1, 10]):
        svc = SVC(kernel="linear", C=C, tol=1e-8).fit(X, y)
        assert found.training_errors[k] == pytest.approx(1 - svc.score(X, y))
        assert found.test_errors[k] == pytest.approx(1 - svc.score(*test))
        assert found.validation_errors[k] == np.mean(cross_val_predict(svc, X, y, cv=folds) != y)


def test_a_tie_goes_to_the_smaller_C():
    apart = np.array([[k + 20.0 * (k % 2), 0] for k in range(10)]), np.array([-1.0, 1] * 5)
    assert sweep(apart, apart, [100, 1, 10]).chosen_C == 1

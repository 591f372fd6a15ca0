import numpy as np
from sklearn.preprocessing import StandardScaler

from svm_core.datasets.penguins import penguins
from svm_core.selection.scaling import fit_scaler


def test_new_rows_are_scaled_as_scikit_learn_scales_them():
    X, _ = penguins()
    expected = StandardScaler().fit(X[:200]).transform(X[200:])
    np.testing.assert_allclose(fit_scaler(X[:200]).transform(X[200:]), expected)


def test_rounding_error_in_a_constant_column_is_not_magnified():
    X = np.full((7, 1), 0.1)
    assert np.abs(fit_scaler(X).transform(X)).max() < 1e-15


def test_scaling_can_be_turned_off():
    X, _ = penguins()
    assert np.array_equal(fit_scaler(X, standardise=False).transform(X), X)

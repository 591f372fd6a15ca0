import numpy as np
import pytest
from sklearn.kernel_ridge import KernelRidge

from svm_core import RBF
from svm_core.theory.ridge import ridge_coefficients


@pytest.mark.parametrize("strength", [0.001, 1, 100])
def test_the_coefficients_are_scikit_learns_and_are_the_scaled_residuals(strength):
    rng = np.random.default_rng(0)
    X, t = rng.normal(size=(30, 2)), rng.normal(size=30)
    theirs = KernelRidge(alpha=strength, kernel="rbf", gamma=0.7).fit(X, t)
    ours = ridge_coefficients(RBF(0.7)(X, X), t, strength)
    assert ours == pytest.approx(theirs.dual_coef_)
    assert strength * ours == pytest.approx(t - theirs.predict(X))

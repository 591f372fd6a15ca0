import pytest
from sklearn.model_selection import LeaveOneOut, cross_val_predict
from sklearn.svm import SVC

from svm_core import RBF, Linear, fit
from svm_core.datasets import shapes
from svm_core.selection import leave_one_out


@pytest.mark.parametrize("C", [0.03, 1, 30])
@pytest.mark.parametrize(("kernel", "name"), [(Linear(), "linear"), (RBF(gamma=0.5), "rbf")])
def test_refitting_only_support_vectors_finds_what_refitting_all_does(C, kernel, name):
    X, y = shapes.sample("blobs", 24, noise=0.7, seed=2)
    oracle = SVC(C=C, kernel=name, gamma=0.5, tol=1e-8)
    expected = cross_val_predict(oracle, X, y, cv=LeaveOneOut()) != y
    assert expected.any()
    assert (leave_one_out.mistakes(fit(X, y, C, kernel)) == expected).all()

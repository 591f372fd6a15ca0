import numpy as np
import pytest

from svm_core import RBF, Linear, Polynomial
from svm_core.datasets import shapes
from svm_core.theory import mercer

X, y = shapes.sample("rings", 12)


@pytest.mark.parametrize("scale", [1e-3, 1, 1e3])
def test_rounding_never_refutes_a_true_kernel(scale):
    for kernel in Linear(), Polynomial(2, 0), Polynomial(5), RBF(0.01):
        K = kernel(scale * X, scale * X)
        assert mercer.asymmetric_pair(K) is None
        assert mercer.spectrum(K).positive_semidefinite


def test_the_weakest_weights_attain_the_least_eigenvalue():
    K = Polynomial(2, -1)(X, X)
    spectrum = mercer.spectrum(K)
    assert not spectrum.positive_semidefinite
    assert spectrum.weakest @ K @ spectrum.weakest == pytest.approx(spectrum.eigenvalues.min())
    assert spectrum.rank == 6


def test_an_asymmetric_entry_is_found():
    assert mercer.asymmetric_pair(np.array([[1, 0, 0], [0, 1, 2], [0, 3, 1.0]])) == (1, 2)

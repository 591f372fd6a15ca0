import numpy as np
import pytest

from svm_core import RBF, Linear, Polynomial, fit
from svm_core.datasets import shapes
from svm_core.text.arithmetic import ExpressionError
from svm_core.theory import mercer

X, y = shapes.sample("rings", 12)


@pytest.mark.parametrize(
    ("text", "kernel"),
    [
        ("x1 z1 + x2 z2", Linear()),
        ("(dot + 1)^3", Polynomial(3)),
        ("exp(−0.5 dist²)", RBF(0.5)),
    ],
)
def test_a_typed_kernel_equals_the_built_in_one(text, kernel):
    typed = mercer.TypedKernel(text)
    assert typed(X, X[:5]) == pytest.approx(kernel(X, X[:5]))
    assert fit(X, y, 1, typed).dual_objective == pytest.approx(fit(X, y, 1, kernel).dual_objective)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1 / dist", "divides by zero"),
        ("sqrt(dot)", "no real value"),
        ("10^200", "too large"),
        ("gamma * dot", "not known"),
        ("(dot + 1", "bracket is missing"),
    ],
)
def test_a_kernel_without_a_value_names_the_cause(text, cause):
    with pytest.raises(ExpressionError, match=cause):
        mercer.TypedKernel(text)(X, X)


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

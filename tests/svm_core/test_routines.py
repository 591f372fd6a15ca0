"""The numpy routines against scipy's, and the whole solver on them."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose

from svm_core.routines import with_numpy, with_scipy

ROOT = Path(__file__).parents[2]


def triangle(size, rng):
    """A well-conditioned factor, with junk below its diagonal as LAPACK leaves it."""
    return np.asfortranarray(rng.normal(size=(size, size)) + (3 + size) * np.eye(size))


@pytest.mark.parametrize("size", [1, 2, 32, 33, 100])
def test_triangles(size):
    rng = np.random.default_rng(size)
    R, vector = triangle(size, rng), rng.normal(size=size)
    for transposed in (False, True):
        assert_allclose(
            with_numpy.solve_triangular(R, vector, transposed),
            with_scipy.solve_triangular(R, vector, transposed),
        )
    for source in (with_numpy, with_scipy):
        S, U = np.triu(source.absorb_row(R, vector)), np.triu(R)
        assert_allclose(S.T @ S, U.T @ U + np.outer(vector, vector), atol=1e-10)


@pytest.mark.parametrize("source", [with_numpy, with_scipy])
@pytest.mark.parametrize("rank", [1, 5, 40])
def test_cholesky_finds_the_rank(source, rank):
    X = np.random.default_rng(rank).normal(size=(40, rank))
    A = X @ X.T
    order, R = source.pivoted_cholesky(A.copy(), 1e-10)
    assert len(R) == rank
    assert_allclose(np.triu(R).T @ np.triu(R), A[np.ix_(order, order)], atol=1e-10)
    assert source.is_positive_definite(A + 1e-9 * np.eye(40))
    assert not source.is_positive_definite(A - 10 * np.eye(40))


def test_distances():
    A, B = np.split(np.random.default_rng(0).normal(size=(9, 3)) + 1e6, [4])
    assert_allclose(with_numpy.squared_distances(A, B), with_scipy.squared_distances(A, B))


def test_nonnegative_least_squares_with_ties_and_repeated_columns():
    rng = np.random.default_rng(0)
    for _ in range(200):
        A = rng.integers(-2, 3, size=rng.integers(1, 9, size=2)).astype(float)
        wanted = rng.integers(-3, 4, size=len(A)).astype(float)
        x = with_numpy.nonnegative_least_squares(A, wanted)
        slopes = A.T @ (wanted - A @ x)
        assert x.min() >= 0
        assert slopes.max() <= 1e-10
        assert_allclose(slopes * x, 0, atol=1e-10)


def test_the_library_needs_nothing_that_a_browser_lacks():
    program = """
import sys, time
sys.modules.update(scipy=None, threadpoolctl=None, psutil=None)
del time.thread_time
import svm_core
print(svm_core.fit([[0], [2]], [-1, 1]).w)
"""
    output = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True)
    assert output.strip() == "[1.]"


@pytest.mark.slow
def test_the_solver_and_the_theory_hold_without_scipy():
    tests = ["test_solver_properties.py", "test_fit.py", "test_regression.py", "theory"]
    command = [sys.executable, "-m", "tests.svm_core.without_scipy", "-q", "-m", "not slow"]
    subprocess.run([*command, *(f"tests/svm_core/{name}" for name in tests)], cwd=ROOT, check=True)

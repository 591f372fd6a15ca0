"""The routines, from scipy. `with_numpy.py` says what each one does."""

import numpy as np
from scipy.linalg.blas import dtrsv
from scipy.linalg.lapack import dpotrf, dpstrf, dtpqrt
from scipy.spatial.distance import cdist

from svm_core.arrays import Floats, Indices


def squared_distances(A: Floats, B: Floats) -> Floats:
    return cdist(A, B, "sqeuclidean")


def solve_triangular(R: Floats, right_side: Floats, transposed: bool = False) -> Floats:
    return dtrsv(R, right_side, trans=transposed)


def is_positive_definite(A: Floats) -> bool:
    return bool(dpotrf(A.T, overwrite_a=True)[1] == 0)


def pivoted_cholesky(A: Floats, tolerance: float) -> tuple[Indices, Floats]:
    factor, pivots, rank, _ = dpstrf(A.T, tol=tolerance, overwrite_a=True)
    return pivots.astype(np.intp) - 1, factor[:rank]


def absorb_row(R: Floats, row: Floats) -> Floats:
    triangle: Floats = dtpqrt(0, min(8, len(R)), R, row[None])[0]
    return triangle


def nonnegative_least_squares(A: Floats, wanted: Floats) -> Floats:
    # Few runs need scipy.optimize, which is slow to import.
    from scipy.optimize import nnls

    return nnls(A, wanted, maxiter=30 * A.shape[1])[0]

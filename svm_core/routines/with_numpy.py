"""The routines, in numpy alone.

R is always upper triangular. As in LAPACK, the entries below its diagonal mean nothing.
"""

import math
from collections.abc import Callable

import numpy as np

from svm_core.arrays import Floats, Indices, Mask

_BLOCK = 32  # rows of a triangle that are handled in one call of numpy's general routines
_UPPER = np.triu(np.ones((_BLOCK, _BLOCK), dtype=bool))  # np.triu would build this at every call


def squared_distances(A: Floats, B: Floats) -> Floats:
    """Entry (i, j) is ||A[i] - B[j]||^2."""
    total = np.zeros((len(A), len(B)))
    for a, b in zip(A.T, B.T, strict=True):
        total += np.subtract.outer(a, b) ** 2
    return total


def solve_triangular(R: Floats, right_side: Floats, transposed: bool = False) -> Floats:
    """Solve R x = right_side, or R'x = right_side."""
    if transposed:
        # Numbering the unknowns and the equations backwards makes R' upper triangular too.
        return solve_triangular(R.T[::-1, ::-1], right_side[::-1])[::-1]
    x = right_side.copy()
    for start in reversed(range(0, len(x), _BLOCK)):
        block = slice(start, start + _BLOCK)
        size = len(x[block])
        triangle = np.where(_UPPER[:size, :size], R[block, block], 0.0)
        x[block] = np.linalg.solve(triangle, x[block])
        x[:start] -= R[:start, block] @ x[block]
    return x


def is_positive_definite(A: Floats) -> bool:
    """Exactly these symmetric matrices have a Cholesky factor. A may be overwritten."""
    try:
        np.linalg.cholesky(A)
    except np.linalg.LinAlgError:
        return False
    return True


def pivoted_cholesky(A: Floats, tolerance: float) -> tuple[Indices, Floats]:
    """An order of A's rows and columns, and R with R'R = A in that order. A may be overwritten.

    Each step takes the largest diagonal entry still unexplained. R has no more rows once that is
    within the tolerance.
    """
    return pivoted_cholesky_by_rows(A.diagonal(), lambda i: A[i], tolerance, len(A))


def pivoted_cholesky_by_rows(
    diagonal: Floats, row: Callable[[int], Floats], tolerance: float, greatest_rank: int
) -> tuple[Indices, Floats]:
    """The same, asking only for those rows of A that it takes."""
    unexplained = diagonal.copy()
    R = np.zeros((greatest_rank, len(diagonal)))
    taken: list[int] = []
    for k in range(greatest_rank):
        i = int(unexplained.argmax())
        if not unexplained[i] > tolerance:
            break
        pivot = math.sqrt(unexplained[i])
        R[k] = (row(i) - R[:k, i] @ R[:k]) / pivot
        R[k, i] = pivot
        unexplained -= R[k] ** 2
        unexplained[i] = -math.inf
        taken.append(i)
    order = np.concatenate((taken, np.flatnonzero(unexplained != -math.inf))).astype(np.intp)
    return order, R[: len(taken), order]


def absorb_row(R: Floats, row: Floats) -> Floats:
    """The triangle S with S'S = R'R + row' row."""
    S, leftover = np.triu(R), row.copy()
    for start in range(0, len(S), _BLOCK):
        block, rest = slice(start, start + _BLOCK), slice(start, None)
        stacked = np.vstack([S[block, rest], leftover[rest]])
        rotated = np.linalg.qr(stacked, mode="r")
        S[block, rest] = rotated[: len(stacked) - 1]
        leftover[rest] = rotated[-1]
    return S


def nonnegative_least_squares(A: Floats, wanted: Floats) -> Floats:
    """The x >= 0 that brings A x nearest to `wanted`. Raises RuntimeError if it goes in circles.

    Lawson and Hanson's method: let the most useful column in, and fit with the columns in use.
    """
    x = np.zeros(A.shape[1])
    noise = 4 * math.ulp(1.0) * np.linalg.norm(wanted)
    for _ in range(30 * len(x)):
        used = x > 0
        # Only the part of a column that those in use cannot make is of any help.
        spanned = np.linalg.qr(A[:, used]).Q
        new_parts = A - spanned @ (spanned.T @ A)
        sizes = np.linalg.norm(new_parts, axis=0)
        is_new = ~used & (sizes > 1e-14 * np.linalg.norm(A, axis=0))
        gains = (wanted - A @ x) @ new_parts / np.where(is_new, sizes, math.inf)
        if not gains.max() > noise:
            return x
        used[gains.argmax()] = True
        better = _fit_without_going_negative(A, wanted, x, used)
        if np.array_equal(better > 0, x > 0):
            return better  # the gain was rounding
        x = better
    raise RuntimeError("Non-negative least squares did not converge.")


def _fit_without_going_negative(A: Floats, wanted: Floats, x: Floats, used: Mask) -> Floats:
    """Move x towards the best fit with these columns, dropping each whose entry reaches 0."""
    while True:
        Q, R = np.linalg.qr(A[:, used])
        best = np.zeros(len(x))
        for _ in range(2):  # the second pass corrects the rounding of the first
            best[used] += solve_triangular(R, Q.T @ (wanted - A @ best))
        negative = np.flatnonzero(best < 0)
        if not len(negative):
            return best
        steps = x[negative] / (x[negative] - best[negative])
        x = np.maximum(x + steps.min() * (best - x), 0.0)
        used[negative[steps.argmin()]] = False

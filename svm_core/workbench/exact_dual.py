"""From the solver's answer to the exact one.

The solver says which multipliers are 0, which are C and which lie between. Given that, the KKT
conditions are linear equations, which are solved here without rounding, as one would by hand.
"""

from collections.abc import Sequence

from svm_core.workbench.numbers import ONE, ZERO, Number, dot, total

Matrix = Sequence[Sequence[Number]]


def exact_coefficients(
    K: Matrix, y: Sequence[Number], fixed: Sequence[Number], free: Sequence[int]
) -> list[Number] | None:
    """v = alpha y, equal to `fixed` except at the `free` rows, which lie on their gutters.

    If many will do, it is the one of least norm, as the solver's is. None if there is no exact one.
    """
    v = list(fixed)
    if not free:
        return v
    # Each free point has (K v)_i + b = y_i. Taking the first equation from the others removes b.
    wanted = [y[i] - dot(K[i], fixed) for i in free]
    A = [[K[i][j] - K[free[0]][j] for j in free] for i in free[1:]] + [[ONE] * len(free)]
    right = [each - wanted[0] for each in wanted[1:]] + [-total(fixed)]
    equations = _independent([[*row, value] for row, value in zip(A, right, strict=True)])
    if equations is None:
        return None
    rows, values = [row[:-1] for row in equations], [row[-1] for row in equations]
    # The solution of least norm is a combination of the rows.
    normal = _independent(
        [[*(dot(a, b) for b in rows), r] for a, r in zip(rows, values, strict=True)]
    )
    if normal is None:
        return None
    weights = [row[-1] for row in normal]
    for column, i in enumerate(free):
        v[i] = dot(weights, (row[column] for row in rows))
    return v if all(each.is_exact for each in v) else None


def _independent(equations: list[list[Number]]) -> list[list[Number]] | None:
    """Gauss-Jordan elimination. None if the equations contradict, or do not stay exact."""
    reduced: list[list[Number]] = []
    for column in range(len(equations[0]) - 1):
        if not all(entry.is_exact for row in equations + reduced for entry in row):
            return None
        index = next((k for k, row in enumerate(equations) if row[column]), None)
        if index is None:
            continue
        chosen = equations.pop(index)
        scale = ONE / chosen[column]
        pivot = [entry * scale for entry in chosen]
        for row in equations + reduced:
            if factor := row[column]:
                row[:] = [entry - factor * own for entry, own in zip(row, pivot, strict=True)]
        reduced.append(pivot)
    return reduced if all(row[-1] == ZERO for row in equations) else None

"""The distinct training points, in sorted order.

Sorting makes even the rounding independent of the order of the rows. Copies of a point with
the same label or target act as one point with a larger C, and share its alpha equally.
"""

from typing import NamedTuple

import numpy as np

from svm_core.arrays import Floats, Indices


class Distinct(NamedTuple):
    first_rows: Indices  # for each distinct point, a row that holds it
    copies: Floats  # and the number of rows that do
    of_row: Indices  # for each row, its distinct point

    def gather(self, values: Floats) -> Floats:
        """From a multiplier or a bound for each row, to the total for each distinct point."""
        return values[self.first_rows] * self.copies

    def share_out(self, v: Floats, bounds: Floats) -> Floats:
        """From v for each distinct point to v for each row, exactly on a bound that it reaches."""
        shares = v[self.of_row] + 0.0  # -0.0 becomes 0.0
        if len(v) < len(shares):
            copies = self.copies[self.of_row]
            bounded = np.abs(shares) == bounds * copies
            shares = np.where(bounded, np.copysign(bounds, shares), shares / copies)
        shares.flags.writeable = False
        return shares


def distinct_points(X: Floats, y: Floats) -> Distinct:
    order = X[:, 0].argsort()
    leading = X[:, 0][order]
    if not np.count_nonzero(leading[1:] == leading[:-1]):
        # The usual case: the first feature alone tells the rows apart.
        return Distinct(order, np.ones(len(y)), order.argsort())
    columns = np.concatenate((y[None], X.T))
    order = np.lexsort(columns)
    columns = columns.take(order, 1)
    is_new = np.ones(len(y), dtype=bool)
    is_new[1:] = (columns[:, 1:] != columns[:, :-1]).any(axis=0)
    of_row = np.empty_like(order)
    of_row[order] = is_new.cumsum() - 1
    return Distinct(order[is_new], np.bincount(of_row).astype(float), of_row)

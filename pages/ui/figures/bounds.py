"""The dual and the primal as headline numbers, with the gap between them."""

import math

from svm_core.text import numerals
from svm_core.text.working import work_out


def bounds_and_gap(dual: float, primal: float, places: int = 3) -> dict[str, str]:
    """The printed gap is the difference of the printed bounds."""
    gap = max(primal - dual, 0)
    if math.isinf(primal):
        texts = [numerals.decimal(value, places) for value in (dual, primal, gap)]
    else:
        # Closer than SMO's own stopping rule, the bounds have met.
        gap = gap if gap > 1e-7 * abs(primal) else 0
        working = work_out(
            [dual, primal], lambda v: v[1] - v[0], gap, places=places, fractions=False
        )
        texts = [printed.text for printed in working.operands + working.results]
    return dict(zip(("Dual", "Primal", "Gap"), texts, strict=True))

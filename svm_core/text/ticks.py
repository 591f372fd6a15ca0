"""Round numbers to write along an axis."""

import math


def tick_step(span: float, most_steps: int) -> float:
    """The least of ..., 0.5, 1, 2, 5, 10, 20, ... that crosses `span` in `most_steps` or fewer."""
    decade = 10.0 ** math.floor(math.log10(span / most_steps))
    return next((decade * k for k in (1, 2, 5) if span <= most_steps * decade * k), 10 * decade)

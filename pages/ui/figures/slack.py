"""Slack in pictures and formulas, and a set of points that needs some."""

import math

import numpy as np

from pages.ui.demo.points import SIX, Points
from pages.ui.figures import marks, svm
from pages.ui.figures.colours import of_class
from pages.ui.figures.marks import Trace
from svm_core.arrays import Floats
from svm_core.text import numerals
from svm_core.text.working import work_out
from svm_core.theory.geometry import Hyperplane
from svm_core.theory.objective import Objective

# Separable, but point 6 strays so far that the hard margin's street is narrow and tilted.
TWELVE = Points.by_class(
    [(2, 1.25), (2.25, 2.75), (2.75, 0.5), (3.25, 3.75), (3.5, 2), (0, 3)],
    [(0.25, 1.75), (-0.75, 2.75), (-0.75, 0.25), (-1.75, 3.5), (-1.5, 1.5), (0.75, 0.5)],
    SIX.view,
)


def slack_marks(
    points: Points, line: Hyperplane, margins: Floats, *, numbered: bool = True
) -> list[Trace]:
    """A segment from each point with slack to its own gutter, and a cross on each mistake."""
    traces = []
    # The key shows the colour of a segment that is in the picture.
    keyed = max(points.y[margins < 1], default=1)
    for label in (1, -1) if line.norm else ():
        starts = points.X[(points.y == label) & (margins < 1)]
        ends = line.step_to_level(starts, label)
        name = "slack" if label == keyed else None
        traces.append(marks.segments(starts, ends, of_class(label), width=3, name=name))
    traces += svm.data_points(points, numbered=numbered)
    return [*traces, svm.crosses(points.X[margins < 0], "misclassified")]


def objective_tex(objective: Objective) -> str:
    """Both terms with their numbers, and their sum."""
    if math.isinf(objective.C):
        return numerals.equals(objective.value).replace(r"\frac", r"\tfrac")
    terms = objective.regulariser, objective.C, objective.total_slack
    working = work_out(terms, lambda v: v[0] + v[1] * v[2], objective.value)
    regulariser, C, slack = working.operands
    written = rf"{regulariser.tex} + {C.tex} \times {slack.tex}"
    return working.tex(written).replace(r"\frac", r"\tfrac")


def slack_counts(margins: Floats) -> str:
    """How many points are in each range of slack, as a sentence."""
    counts = {
        "inside the street on the correct side": np.sum((margins > 0) & (margins < 1)),
        "exactly on the boundary": np.sum(margins == 0),
        "misclassified": np.sum(margins < 0),
    }
    parts = [f"{count} {place}" for place, count in counts.items() if count]
    if not parts:
        return "No point has any slack."
    total = sum(counts.values())
    return f"{total} {'point has' if total == 1 else 'points have'} slack: {', '.join(parts)}."

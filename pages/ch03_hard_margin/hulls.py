"""The gap between the two convex hulls, and the point that they share once it closes."""

from typing import Annotated

import numpy as np

from pages.ch03_hard_margin.constraints import headline
from pages.ui.demo import (
    SIX,
    Demo,
    Formula,
    Frame,
    PointEditor,
    Points,
    Readout,
    State,
    Unsolved,
    ValueTable,
    edits,
    solve,
)
from pages.ui.demo.examples import examples_menu
from pages.ui.figures import lines, marks, svm
from pages.ui.figures.axes import plane
from pages.ui.figures.colours import ACCENT, of_class
from pages.ui.figures.marks import Trace
from svm_core import Model
from svm_core.arrays import Floats
from svm_core.text import numerals
from svm_core.text.working import work_out
from svm_core.theory.separators import inside_other_hull

APART = Points.by_class(
    [(1.5, 2), (3.5, 0.5), (4, 3), (2.5, 3.5), (3, 2)],
    [(0.5, 0.5), (0.5, 3.5), (-1.5, 3), (-1.5, 1)],
    SIX.view,
)
_HEADINGS = ("To mix", "take point", "at", "with weight")
_NAMES = {1: "p", -1: "q"}


class HullGap(State):
    points: Annotated[Points, PointEditor(limit=40)] = APART


def class_averages(points: Points, weights: Floats) -> Floats:
    """p and q: each class's weighted average. They coincide when the hulls meet."""
    return np.array([(weights * (points.y == label)) @ points.X for label in _NAMES])


def _recipe(points: Points, weights: Floats | None) -> list[Readout]:
    if weights is None:
        return [Formula(r"\text{There is no gap to show.}"), ValueTable(_HEADINGS, [])]
    p, q = class_averages(points, weights)
    by_class = [np.flatnonzero((weights > 1e-9) & (points.y == label)) for label in _NAMES]
    used = np.concatenate(by_class).tolist()
    # Enough digits for the weights to mix p and q as printed.
    mixing = np.array([points.y[used] == label for label in _NAMES])
    working = work_out(weights[used], lambda v: (mixing * v) @ points.X[used], [p, q])
    rows = []
    for index, weight in zip(used, working.operands, strict=True):
        x1, x2, label = points.rows[index]
        rows.append([_NAMES[label], str(index + 1), numerals.position(x1, x2), weight.text])
    return [
        Formula(rf"p {numerals.equals_vector(p)}, \quad q {numerals.equals_vector(q)}"),
        ValueTable(_HEADINGS, rows, used),
    ]


def _gap_picture(points: Points, model: Model, weights: Floats) -> list[Trace]:
    ends = class_averages(points, weights)
    traces = [*lines.street(svm.hyperplane_of(model), points.view, points.X), *svm.hulls(points)]
    traces += [marks.line(ends, ACCENT, width=3, name="gap")]
    traces += [marks.markers(ends, ACCENT, symbol="diamond", size=9), *svm.data_points(points)]
    for end, (label, name) in zip(ends, _NAMES.items(), strict=True):
        side = marks.side_towards(label * model.w)
        traces.append(marks.labels(end, name, of_class(label), side=side, clearance=16, size=16))
    return traces


def draw(state: HullGap) -> Frame:
    points = state.points
    outcome = solve(points)
    model = None if isinstance(outcome, Unsolved) else outcome
    if isinstance(outcome, Unsolved):
        weights, sentence = outcome.weights, outcome.sentence
        picture = svm.solution(points, outcome)
        if weights is not None:
            sentence = f"The hulls share the point p = q. {sentence}"
    else:
        # Each class holds half of the total alpha, and its share averages to its nearest point.
        weights = 2 * outcome.alpha / outcome.alpha.sum()
        picture = _gap_picture(points, outcome, weights)
        sentence = (
            f"The hulls are {numerals.decimal(outcome.margin_width)} apart at their nearest "
            "points, p and q, and the widest street just fills the gap."
        )
    meet = model is None and weights is not None
    return Frame(
        [plane(points.view, picture)],
        sentence,
        [headline(model), *_recipe(points, weights)],
        achieved={
            "squeeze": model is not None and model.primal_objective > 20,
            "meet": meet,
            "cross": meet and not inside_other_hull(points.X, points.y).any(),
        },
    )


DEMO = Demo(
    "overlapping-hulls",
    "Close the gap",
    HullGap,
    draw,
    actions=[examples_menu(HullGap)],
    opens_with=["Numbers"],
    done_by={"meet": edits.MOVE},
)

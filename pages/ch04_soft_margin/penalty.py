"""What C does to the street and to the slacks, for any points."""

from typing import Annotated

import numpy as np

from pages.ui.demo import (
    Demo,
    Formula,
    Frame,
    Numbers,
    PointEditor,
    Points,
    Readout,
    Slider,
    State,
    Unsolved,
    edits,
    solve,
)
from pages.ui.demo.examples import examples_menu
from pages.ui.demo.frame import Figure
from pages.ui.figures import marks, svm
from pages.ui.figures.axes import Axis, chart, plane
from pages.ui.figures.colours import INK, MUTED, of_class
from pages.ui.figures.slack import TWELVE, objective_tex, slack_counts, slack_marks
from svm_core import Model
from svm_core.arrays import Floats
from svm_core.text import numerals
from svm_core.theory.objective import Objective

_TALLEST_BAR = 2.5
_LABELLED_UP_TO = 16
_HEADLINES = ("Margin width", "Total slack", "½‖w‖²", "C Σξ")
_OBJECTIVE = r"\tfrac{1}{2} \lVert w \rVert^2 + C \, {\textstyle\sum} \xi_i"


class Penalty(State):
    C: Annotated[float, Slider("C", 0.01, 100, 0.05, log=True, per_area=True, infinite=True)] = 0.3
    points: Annotated[Points, PointEditor(limit=150)] = TWELVE


def _slack_bars(y: Floats, slacks: Floats) -> Figure:
    count = max(len(y), 1)
    heights = np.minimum(slacks, _TALLEST_BAR)
    traces = [marks.line([(0, 1), (count + 1, 1)], MUTED, width=1, dash="dot")]
    for label in (1, -1):
        (rows,) = np.nonzero(y == label)
        hover = [f"point {row + 1}: slack {numerals.decimal(slacks[row])}" for row in rows]
        traces.append(
            marks.bars(rows + 1, heights[rows], of_class(label), points=rows, hover=hover)
        )
    # A bar that is cut short at the top always says how long it really is.
    (rows,) = np.nonzero(slacks > (0 if count <= _LABELLED_UP_TO else _TALLEST_BAR))
    values = [numerals.decimal_apart(slack, 1, 2, places=2) for slack in slacks[rows]]
    tops = np.column_stack([rows + 1, heights[rows]])
    traces.append(marks.labels(tops, values, INK, clearance=2, size=11))
    ticks: dict[float, str] = {k: str(k) for k in range(1, count + 1)}
    return chart(
        traces,
        Axis("point", 0.4, count + 0.6, ticks if count <= _LABELLED_UP_TO else None),
        Axis("slack ξ", 0, _TALLEST_BAR + 0.3, {0: "0", 1: "1", 2: "2"}),
    )


def _readouts(model: Model) -> list[Readout]:
    objective = Objective(model.w_norm, model.C, model.margins)
    values = (model.margin_width, objective.total_slack, objective.regulariser, objective.penalty)
    return [
        Numbers(dict(zip(_HEADLINES, map(numerals.decimal, values), strict=True))),
        Formula(f"{_OBJECTIVE} {objective_tex(objective)}"),
        Formula(rf"w {numerals.equals_vector(model.w)}, \quad b {numerals.equals(model.b)}"),
    ]


def _verdict(model: Model) -> str:
    if model.w_norm == 0:
        return (
            "Here w = 0: no line lowers the penalty by more than it adds to ½‖w‖². Every point "
            "gets the same score, so there is no boundary to draw."
        )
    sentence = slack_counts(model.margins)
    if not model.slacks.any():
        return f"{sentence} This is the hard-margin solution, and a larger C changes nothing."
    if not model.b_unique:
        places = numerals.places_apart(*model.b_interval)
        least, greatest = (numerals.decimal(end, places) for end in model.b_interval)
        return f"{sentence} Every b from {least} to {greatest} is as good; the middle one is drawn."
    return sentence


def draw_penalty(state: Penalty) -> Frame:
    points, model = state.points, solve(state.points, state.C)
    if isinstance(model, Unsolved):
        picture = svm.solution(points, model)
        advice = "" if model.shared_point is None else " Any finite C has one."
        return Frame(
            [plane(points.view, picture), _slack_bars(points.y, np.zeros(len(points)))],
            model.sentence + advice,
            [
                Numbers(dict.fromkeys(_HEADLINES, "–")),
                Formula(_OBJECTIVE),
                Formula(r"\text{No } w \text{ or } b \text{ to show.}"),
            ],
        )
    picture = svm.decision(model, points.view)
    picture += slack_marks(points, svm.hyperplane_of(model), model.margins)
    return Frame(
        [plane(points.view, picture), _slack_bars(points.y, model.slacks)],
        _verdict(model),
        _readouts(model),
        achieved={
            "no-slack": not model.slacks.any(),
            "cheap": bool(np.sum(model.slacks > 0) >= 10),
            "deep": bool(model.slacks.max() > 2),
        },
    )


SOFT_MARGIN_C = Demo(
    "soft-margin-c",
    "What C does to the street",
    Penalty,
    draw_penalty,
    actions=[examples_menu(Penalty)],
    opens_with=["C", "Figure 2", "Numbers"],
    done_by={"no-slack": ("C",), "cheap": ("C",), "deep": edits.MOVE},
)

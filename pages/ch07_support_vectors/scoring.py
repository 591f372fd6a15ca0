"""A probe's score, added up one support vector at a time."""

from functools import lru_cache
from itertools import compress
from typing import Annotated

import numpy as np

from pages.ui.demo import (
    SIX,
    Demo,
    Formula,
    Frame,
    Handle,
    PointEditor,
    Points,
    Position,
    Slider,
    State,
    Unsolved,
    View,
    edits,
    solve,
)
from pages.ui.demo.frame import Figure
from pages.ui.figures import marks, svm
from pages.ui.figures.axes import Axis, plane
from pages.ui.figures.colours import ACCENT, MUTED, faded, of_class
from pages.ui.figures.multipliers import low_chart
from svm_core import Model
from svm_core.arrays import Floats
from svm_core.text import numerals
from svm_core.text.sums import signed_sum
from svm_core.text.working import add_up, work_out

# The three points solved by hand in chapter 6, and five more that change nothing.
EIGHT = Points.by_class(
    [(2, 2), (1, 3.5), (3, 3.5), (4, 2)], [(2, 0), (0, 1), (-1, 0.5), (-1.75, 0)], SIX.view
)
_SPELT_OUT_UP_TO = 4


class Scoring(State):
    C: Annotated[float, Slider("C", 0.01, 1000, 0.05, log=True, per_area=True, infinite=True)] = 1
    probe: Annotated[Position, Handle("Probe x", within=None)] = (3, 2)
    points: Annotated[Points, PointEditor(limit=12)] = EIGHT


_solve = lru_cache(maxsize=64)(solve)


def _reach(model: Model, view: View) -> tuple[float, float]:
    """The lowest and the highest running total, wherever the probe is put."""
    left, right, bottom, top = view
    corners = np.array([[left, left, right, right], [bottom, top, bottom, top]])
    totals = ((model.alpha * model.y)[:, None] * (model.X @ corners)).cumsum(axis=0)
    totals = np.append(totals, totals[-1] + model.b)
    return float(totals.min(initial=0)), float(totals.max(initial=0))


def _waterfall(y: Floats, steps: Floats, reach: tuple[float, float]) -> Figure:
    """Each point's term starts where the last one ended; then come b and the total.

    Heights are drawn as shares of `reach`, so the axes never change during a drag.
    """
    count, span = len(y), reach[1] - reach[0] or 1.0
    values, at, zero = np.append(steps, steps.sum()), np.arange(count + 2.0), -reach[0] / span
    heights, levels = values / span, zero + steps.cumsum() / span
    bases = np.concatenate([[zero], levels[:-1], [zero]])
    starts, ends = np.column_stack([at[:-1], levels]), np.column_stack([at[1:], levels])
    shown = np.abs(values) > 1e-9
    tops = np.column_stack([at, np.maximum(bases, bases + heights)])[shown]
    line = work_out(steps, np.sum, values[-1], places=2, fractions=False, exact_up_to=3)
    texts = [printed.text for printed in compress(line.operands + line.results, shown)]
    traces = [
        marks.line([(-0.6, zero), (count + 1.6, zero)], MUTED, width=1),
        marks.segments(starts, ends, faded(MUTED, 60), width=1, dash="dot"),
        marks.labels(tops, texts, clearance=1, size=13),
    ]
    for label in (1, -1):
        (rows,) = np.nonzero(y == label)
        traces.append(
            marks.bars(rows, heights[rows], of_class(label), base=bases[rows], points=rows)
        )
    for k, colour in ((count, MUTED), (count + 1, ACCENT)):
        traces.append(marks.bars([k], heights[k], colour, base=bases[k]))
    names = [*map(str, range(1, count + 1)), "b", "f(x)"]
    x = Axis("", -0.6, count + 1.6, dict(zip(at.tolist(), names, strict=True)))
    return low_chart(traces, x, Axis("running total", -0.02, 1.1, {}))


def _sums(model: Model, probe: Floats, score: float) -> list[Formula]:
    """The score as products, as their values, and the short way."""
    weights, products = (model.alpha * model.y)[model.support], model.X[model.support] @ probe
    # Between grid points, fractions such as 431/80 would only flicker past.
    on_grid = not (np.append(probe, model.X) % 0.25).any()

    def added(name: str, *values: float) -> Formula:
        line = add_up(values, score, fractions=on_grid)
        return Formula(f"{name} {line.tex(signed_sum(term.tex for term in line.operands))}")

    terms = list(weights * products)
    if len(terms) <= _SPELT_OUT_UP_TO:
        operands = np.append(np.column_stack([weights, products]), model.b)
        line = work_out(operands, lambda v: v[:-1:2] @ v[1::2] + v[-1], score, fractions=on_grid)
        *factors, b = (operand.tex for operand in line.operands)
        pairs = zip(factors[::2], factors[1::2], strict=True)
        spelt_out = signed_sum([*(rf"{weight} \, ({product})" for weight, product in pairs), b])
        first = f"{line.relation_tex} {spelt_out}"
    else:
        first, terms = r"= \textstyle\sum_i \alpha_i y_i \, (x_i \cdot x) + b", [sum(terms)]
    direct = added(r"w \cdot x + b", float(model.w @ probe), model.b)
    return [Formula(f"f(x) {first}"), added("f(x)", *terms, model.b), direct]


def _verdict(model: Model, score: float) -> str:
    if model.w_norm == 0:
        return (
            f"The terms cancel wherever the probe is: w = 0, so f(x) {numerals.equals_text(score)}."
        )
    outcome = f"the prediction is {'+1' if score >= 0 else '−1'}"
    if score == 0:
        outcome = "the probe is on the boundary: a tie, which our rule calls +1"
    return (
        f"{model.support.sum()} of the {len(model.y)} points contribute a term. With b they add "
        f"up to {numerals.text(score)}, so {outcome}."
    )


def draw_score(state: Scoring) -> Frame:
    points, probe, model = state.points, np.array(state.probe), _solve(state.points, state.C)
    probe_marks = [
        marks.given(marks.markers(probe, ACCENT, symbol="diamond", size=13)),
        marks.given(marks.labels(probe, "x", ACCENT, side="top right", clearance=16, size=16)),
    ]
    picture = svm.solution(points, model) + probe_marks
    if isinstance(model, Unsolved):
        empty = _waterfall(points.y, np.zeros(len(points) + 1), (-1, 1))
        blanks = [r"\text{There is no score to add up.}", r"\quad", r"\quad"]
        return Frame([plane(points.view, picture), empty], model.sentence, [*map(Formula, blanks)])
    vectors, terms = model.X[model.support], model.alpha * model.y * (model.X @ probe)
    score = float(terms.sum()) + model.b
    # What is left when the terms cancel is rounding, in proportion to their size.
    score = score if abs(score) > max(1e-9, 1e-13 * np.abs(terms).sum()) else 0.0
    spokes = marks.segments(vectors, [probe] * len(vectors), ACCENT, width=1.5, dash="dot")
    return Frame(
        [
            plane(points.view, [spokes, *picture]),
            _waterfall(model.y, np.append(terms, model.b), _reach(model, points.view)),
        ],
        _verdict(model, score),
        _sums(model, probe, score),
        achieved={
            "cancel": model.w_norm > 0 and score == 0,
            "silent": bool(
                probe.any()
                and (np.abs(vectors @ probe) <= 1e-12 * (np.abs(vectors) @ np.abs(probe))).any()
            ),
        },
    )


SCORE_AS_SUM = Demo(
    "score-as-sum",
    "A score, one term at a time",
    Scoring,
    draw_score,
    opens_with=["Figure", "Formula"],
    done_by={"cancel": ("probe",), "silent": ("probe", *edits.MOVE)},
)

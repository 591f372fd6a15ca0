"""Class weights, as two bounds on the multipliers: on four points, and on the parts."""

from typing import Annotated

import numpy as np

from pages.lab6_rare_classes import parts
from pages.lab6_rare_classes.accuracy import Parts, Penalty
from pages.ui.demo import Demo, Frame, Points, Slider, State, Unsolved, View, solve
from pages.ui.demo.frame import Figure
from pages.ui.figures import marks, svm
from pages.ui.figures.axes import Axis, plane
from pages.ui.figures.colours import INK, of_class
from pages.ui.figures.marks import Side
from pages.ui.figures.multipliers import low_chart
from svm_core import Model, fit
from svm_core.selection.thresholds import at_threshold
from svm_core.text import numerals

FOUR = Points.by_class([(1, 0)], [(-1, 1), (-1, 0), (-1, -1)], View(-3, 4.5, -2.5, 2.5))
SMALL_C = 0.2
_FEWEST_SLOTS = 12


class ByHand(State):
    step: Annotated[int, Slider("Step", 1, 6, 1)] = 1


def draw_by_hand(state: ByHand) -> Frame:
    weight = 2 if state.step >= 5 else 1
    model = fit(FOUR.X, FOUR.y, SMALL_C, class_weight={1: weight})
    traces = svm.class_markers(FOUR.X, FOUR.y, parts.NAMES)
    sentence = f"The faulty part has the weight {weight}."
    if state.step in (4, 6):
        traces = svm.decision(model, FOUR.view) + traces
        sentence += f" Its score is {numerals.text(model.margins[0])}."
    if state.step == 1:
        texts = [f"α ≤ {numerals.text(bound)}" for bound in model.bounds]
    else:
        texts = [f"α = {numerals.text(alpha)}" for alpha in model.alpha]
    traces.append(marks.labels(FOUR.X, texts, INK, side="bottom center", clearance=12, size=13))
    return Frame([plane(FOUR.view, traces)], sentence)


class Weighting(State):
    weight: Annotated[float, Slider("Weight of a faulty part", 1, 100, 0.05, log=True)] = 1
    C: Penalty = 1
    points: Parts = parts.PARTS


def _multipliers(model: Model) -> Figure:
    """A bar for each support vector. Both axes are shares, so that they stay still in a drag."""
    slot, tallest = 1 / max(int(model.support.sum()), _FEWEST_SLOTS), model.bounds.max()
    traces, left = [], 0.0
    captions: list[tuple[int, str, Side]] = [(1, "C₊", "top right"), (-1, "C₋", "top left")]
    for label, name, side in captions:
        own, colour = model.y == label, of_class(label)
        heights = np.sort(model.alpha[own & model.support])[::-1] / tallest
        bound = float(model.bounds[own][0])
        ends = [(left, bound / tallest), (left + slot * len(heights), bound / tallest)]
        middles = left + slot * (np.arange(len(heights)) + 0.5)
        text, text_at = f"{name} = {numerals.decimal(bound)}", (label < 0, bound / tallest)
        traces += [
            marks.bars(middles, heights, colour, width=0.8 * slot),
            marks.line(ends, colour, width=1.5, dash="dash"),
            marks.labels(text_at, text, colour, side=side, clearance=0, size=13),
        ]
        left = ends[1][0]
    return low_chart(traces, Axis("", -0.02, 1.02, {}), Axis("α", 0, 1.25, {0: "0"}))


def draw(state: Weighting) -> Frame:
    points = state.points
    model = solve(points, state.C, class_weight={1: state.weight})
    if isinstance(model, Unsolved):
        return parts.unsolved(points, model, "most", "all")
    outcome = at_threshold(parts.scores_of(model), points.y)
    traces = svm.decision(model, points.view) + parts.point_marks(points)
    recall = outcome.recall[1] or 0
    return Frame(
        [plane(points.view, traces), _multipliers(model)],
        parts.found_sentence(outcome),
        [parts.measures(outcome), parts.confusion_table(outcome)],
        achieved={"most": recall >= 0.7, "all": recall == 1},
    )


BY_HAND = Demo("one-against-three", "Class weights by hand", ByHand, draw_by_hand)
DEMO = Demo(
    "two-bounds",
    "A weight for the rare class",
    Weighting,
    draw,
    opens_with=["weight", "Figure", "Numbers"],
    done_by={"most": ("weight",), "all": ("weight",)},
)

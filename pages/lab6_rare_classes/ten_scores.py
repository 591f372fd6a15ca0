"""Ten scores, few enough to count: the four outcomes, the measures, and the ROC curve."""

from typing import Annotated

import numpy as np

from pages.lab6_rare_classes import parts
from pages.ui.demo import Demo, Frame, Numbers, Slider, State
from pages.ui.demo.frame import Figure
from pages.ui.figures import marks, svm
from pages.ui.figures.axes import Axis, chart
from pages.ui.figures.colours import ACCENT, GOOD, MUTED, faded
from pages.ui.figures.marks import Trace
from svm_core.selection.thresholds import at_threshold, roc
from svm_core.text import numerals

SCORES = np.array([2.5, 2, 1.5, 1, 0.5, -0.5, -1, -1.5, -2, -2.5])
LABELS = np.array([1.0, 1, -1, 1, -1, -1, 1, -1, -1, -1])
_REACH = 3.2
# Each outcome's corner of the picture: (its prediction, its label).
_CELLS = {"TP": (1, 1), "FN": (-1, 1), "FP": (1, -1), "TN": (-1, -1)}
_STEPS = [
    ((), "The five parts to the right of 0 are called faulty."),
    ((), "The threshold and the two rows make four groups: TP, FN, FP and TN."),
    (("TP", "TN"), "Accuracy counts the two groups that are right."),
    (("TP", "FN"), "Recall looks only at the top row."),
    (("TP", "FP"), "Precision looks only at the right side."),
    (("FP", "TN"), "The false positive rate looks only at the bottom row."),
]


def _two_rows(threshold: float, behind: list[Trace]) -> Figure:
    traces = [
        *behind,
        marks.line([(-_REACH, 0), (_REACH, 0)], MUTED, width=1),
        marks.line([(threshold, -1), (threshold, 1)], ACCENT, width=2.5),
        *svm.class_markers(np.column_stack([SCORES, LABELS * 0.4]), LABELS, parts.NAMES),
    ]
    rows = Axis("", -1, 1.3, {0.4: "faulty", -0.4: "good"})
    return chart(traces, Axis("score f", -_REACH, _REACH), rows)


class Counting(State):
    step: Annotated[int, Slider("Step", 1, len(_STEPS), 1)] = 1


def draw_counts(state: Counting) -> Frame:
    shaded, sentence = _STEPS[state.step - 1]
    sides = [(-_REACH / 2, 1.15), (_REACH / 2, 1.15)]
    traces = [marks.labels(sides, ["called good", "called faulty"], ACCENT, side="middle center")]
    for name, (side, row) in _CELLS.items():
        if name in shaded:
            corners = [(0, 0), (side * _REACH, 0), (side * _REACH, row), (0, row)]
            traces.append(marks.area(corners, faded(GOOD, 16)))
        if state.step > 1:
            count = np.sum((np.sign(SCORES) == side) & (row == LABELS))
            middle = (side * _REACH / 2, 0.78 * row)
            traces.append(marks.labels(middle, f"{name} = {count}", side="middle center"))
    return Frame([_two_rows(0, traces)], sentence)


class Lowering(State):
    threshold: Annotated[float, Slider("Threshold θ", -3, 3, 0.25)] = 2.75


def draw_roc(state: Lowering) -> Frame:
    outcome = at_threshold(SCORES, LABELS, state.threshold)
    good, faulty = outcome.confusion
    rates = {
        "Recall": f"{faulty[1]} of {faulty.sum()}",
        "False positive rate": f"{good[1]} of {good.sum()}",
    }
    return Frame(
        [_two_rows(state.threshold, []), parts.roc_chart(roc(SCORES, LABELS), outcome)],
        f"The threshold is {numerals.as_given(state.threshold)}. {parts.found_sentence(outcome)}",
        [Numbers(rates)],
    )


COUNTS = Demo("four-outcomes", "Counting the four outcomes", Counting, draw_counts)
ROC = Demo("roc-by-hand", "Drawing an ROC curve", Lowering, draw_roc)

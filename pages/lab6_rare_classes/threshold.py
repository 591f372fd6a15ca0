"""One fit of the parts, read at any threshold, beside its ROC curve."""

from typing import Annotated

from pages.lab6_rare_classes import parts
from pages.lab6_rare_classes.accuracy import Parts, Penalty
from pages.ui.demo import Demo, Frame, Numbers, Slider, State, Unsolved, solve
from pages.ui.figures import lines, marks, svm
from pages.ui.figures.axes import plane
from pages.ui.figures.colours import ACCENT, MUTED
from svm_core.selection.thresholds import at_threshold, roc
from svm_core.text import numerals
from svm_core.theory.geometry import Hyperplane


class Sliding(State):
    threshold: Annotated[float, Slider("Threshold θ", -4, 4, 0.01)] = 0
    C: Penalty = 1
    points: Parts = parts.PARTS


def draw(state: Sliding) -> Frame:
    points, view = state.points, state.points.view
    model = solve(points, state.C)
    if isinstance(model, Unsolved):
        return parts.unsolved(points, model, "all", "sure")
    scores, trained = parts.scores_of(model), svm.hyperplane_of(model)
    outcome, curve = at_threshold(scores, points.y, state.threshold), roc(scores, points.y)
    moved = Hyperplane(trained.w, trained.b - state.threshold)
    traces = [
        *lines.sides(moved, view),
        marks.line(lines.level_line(trained, view), MUTED, dash="dash", name="f = 0"),
        marks.line(lines.level_line(moved, view), ACCENT, width=3, name="f = θ"),
        *parts.point_marks(points),
    ]
    return Frame(
        [plane(view, traces), parts.roc_chart(curve, outcome)],
        parts.found_sentence(outcome),
        [
            Numbers({**parts.measures(outcome).values, "AUC": numerals.decimal(curve.area)}),
            parts.confusion_table(outcome),
        ],
        achieved={"all": outcome.recall[1] == 1, "sure": outcome.precision[1] == 1},
    )


DEMO = Demo(
    "moving-threshold",
    "Another threshold",
    Sliding,
    draw,
    opens_with=["threshold", "Figure", "Numbers"],
    done_by={"all": ("threshold",), "sure": ("threshold",)},
)

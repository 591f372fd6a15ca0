"""An ordinary SVM on the parts: high accuracy, and most faults missed."""

from typing import Annotated

from pages.lab6_rare_classes import parts
from pages.ui.demo import Demo, Frame, Numbers, PointEditor, Points, Slider, State, Unsolved, solve
from pages.ui.figures import svm
from pages.ui.figures.axes import plane
from svm_core.selection.thresholds import at_threshold

Penalty = Annotated[float, Slider("C", 0.01, 100, 0.05, log=True, per_area=True)]
Parts = Annotated[Points, PointEditor(snap=0)]


class Ordinary(State):
    C: Penalty = 1
    points: Parts = parts.PARTS


def draw(state: Ordinary) -> Frame:
    points = state.points
    model = solve(points, state.C)
    if isinstance(model, Unsolved):
        return parts.unsolved(points, model, "none", "large")
    outcome = at_threshold(parts.scores_of(model), points.y)
    accuracies = {
        "Accuracy": parts.percent(outcome.accuracy),
        "Accuracy of “always good”": parts.percent(float((points.y < 0).mean())),
    }
    return Frame(
        [plane(points.view, svm.decision(model, points.view) + parts.point_marks(points))],
        parts.found_sentence(outcome),
        [Numbers(accuracies), parts.confusion_table(outcome)],
        achieved={"none": not outcome.predicted.any(), "large": state.C >= 100},
    )


DEMO = Demo(
    "rare-accuracy",
    "An ordinary SVM",
    Ordinary,
    draw,
    opens_with=["C", "Numbers", "ValueTable"],
    done_by={"none": ("C",), "large": ("C",)},
)

"""Who sees which birds in nested cross-validation."""

from typing import Annotated

from pages.ui.demo import Demo, Frame, Slider, State, View
from pages.ui.figures import marks
from pages.ui.figures.axes import plane
from pages.ui.figures.colours import ACCENT, GOOD, INK, faded
from pages.ui.figures.marks import Trace
from svm_core.selection.cross_validation import INNER_FOLDS

OUTER_FOLDS = 5
_COLOURS = {"test": faded(ACCENT, 45), "held out": faded(GOOD, 45)}


class Nesting(State):
    outer: Annotated[int, Slider("Outer round", 1, OUTER_FOLDS, 1)] = OUTER_FOLDS
    inner: Annotated[int, Slider("Inner round", 1, INNER_FOLDS, 1)] = 1


def _row(title: str, uses: list[str], width: float, bottom: float) -> list[Trace]:
    """Equal blocks side by side, each named for what its birds are used for."""
    traces = [marks.labels((0, bottom + 0.55), title, side="top right", clearance=0)]
    each = width / len(uses)
    for k, use in enumerate(uses):
        left, right, top = k * each + 0.02, (k + 1) * each - 0.02, bottom + 0.5
        outline = [(left, bottom), (right, bottom), (right, top), (left, top)]
        traces += [
            marks.area(outline, _COLOURS.get(use, faded(INK, 12))),
            marks.labels(((left + right) / 2, bottom + 0.25), use, side="middle center", size=13),
        ]
    return traces


def draw(state: Nesting) -> Frame:
    outer = ["test" if k == state.outer else "search" for k in range(1, OUTER_FOLDS + 1)]
    inner = ["held out" if k == state.inner else "train" for k in range(1, INNER_FOLDS + 1)]
    picture = [
        *_row("All the birds", outer, OUTER_FOLDS, bottom=1.15),
        *_row("The search's birds, split again", inner, OUTER_FOLDS - 1, bottom=0),
    ]
    return Frame(
        [plane(View(-0.05, OUTER_FOLDS + 0.05, -0.05, 2.15), picture, None)],
        f"Outer fold {state.outer} is the test set. The other birds are split into {INNER_FOLDS} "
        f"inner folds, and inner fold {state.inner} is held out.",
    )


DEMO = Demo("nested-folds", "Nested cross-validation", Nesting, draw)

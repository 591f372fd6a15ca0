"""From "make the least distance large" to "make w short", one rewriting at a time."""

from typing import Annotated

import numpy as np

from pages.ch02_margin import six
from pages.ui.demo import SIX, Demo, Frame, Numbers, Slider, State
from pages.ui.figures import lines, marks
from pages.ui.figures.axes import plane
from pages.ui.figures.colours import GOOD, MUTED
from pages.ui.figures.marks import Trace
from svm_core.text import numerals
from svm_core.theory.geometry import Hyperplane

_TILTED = Hyperplane(np.array([0.96, 0.28]), -1.6)


def _distances(line: Hyperplane) -> list[Trace]:
    distances, feet = SIX.y * line.signed_distance(SIX.X), line.step_to_level(SIX.X)
    least = np.isclose(distances, distances.min())
    return [
        lines.boundary(line, SIX.view, name=None),
        marks.segments(SIX.X, feet, MUTED, width=1.5, dash="dot"),
        marks.segments(SIX.X[least], feet[least], GOOD, width=4),
        *six.labelled_points(map(numerals.decimal, distances)),
    ]


def _margins(line: Hyperplane) -> list[Trace]:
    texts = (f"m = {numerals.decimal(m)}" for m in SIX.y * line.score(SIX.X))
    return [lines.boundary(line, SIX.view, name=None), *six.labelled_points(texts)]


def _street(line: Hyperplane) -> list[Trace]:
    return [*map(marks.unkeyed, lines.street(line, SIX.view, SIX.X)), *_margins(line)]


_STEPS = (
    (_TILTED, _distances, "This line separates the classes, but passes close to one point."),
    (six.best_line_times(3), _distances, "This line has the greatest least distance."),
    (six.best_line_times(3), _margins, "Each point now shows its functional margin."),
    (six.best_line_times(1), _street, "In canonical scaling the least functional margin is 1."),
    (six.best_line_times(2), _street, "Every m is above 1, and the street could be wider."),
    (six.best_line_times(1), _street, "The shortest w that keeps every m at least 1."),
)


class Rewriting(State):
    step: Annotated[int, Slider("Step", 1, len(_STEPS), 1)] = 1


def draw(state: Rewriting) -> Frame:
    line, picture, sentence = _STEPS[state.step - 1]
    least = float((SIX.y * line.score(SIX.X)).min())
    values = {"Least distance": least / line.norm, "Least m": least, "‖w‖": line.norm}
    return Frame(
        [plane(SIX.view, picture(line))],
        sentence,
        [Numbers({name: numerals.decimal(value) for name, value in values.items()})],
    )


DEMO = Demo("maximising-steps", "From the least distance to the shortest w", Rewriting, draw)

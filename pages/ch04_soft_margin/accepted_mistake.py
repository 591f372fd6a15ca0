"""Three separable points, of which a soft margin misclassifies one."""

import math

from pages.ui.demo import Demo, Frame, Points, State, View
from pages.ui.demo.frame import Figure
from pages.ui.figures import lines, marks, svm
from pages.ui.figures.axes import plane
from pages.ui.figures.slack import slack_marks
from svm_core import fit

CORNER = Points.by_class([(1.5, 2.5), (2.5, 1.5)], [(2.5, 2.5)], View(0.5, 5.5, 0.5, 5))


class Still(State):
    pass


def _solution(title: str, C: float) -> Figure:
    model, view = fit(CORNER.X, CORNER.y, C), CORNER.view
    line = svm.hyperplane_of(model)
    picture = [
        *lines.sides(line, view),
        *lines.street(line, view, CORNER.X),
        *slack_marks(CORNER, line, model.margins, numbered=False),
        marks.labels((view.right, view.top), title, side="bottom left", size=15),
    ]
    return plane(view, map(marks.unkeyed, picture))


def draw(_: Still) -> Frame:
    return Frame(
        [_solution("hard margin", math.inf), _solution("C = 1", 1)],
        "The hard margin's street is narrow. The street at C = 1 is wider, and makes one mistake.",
    )


ACCEPTED_MISTAKE = Demo("accepted-mistake", "A mistake on separable data", Still, draw)

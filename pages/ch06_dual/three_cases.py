"""One point dragged through the three KKT cases, beside the graph of alpha against its margin."""

from typing import Annotated

from pages.ui.demo import Demo, Frame, Handle, Numbers, Points, Position, State, View, solve
from pages.ui.figures import marks, svm
from pages.ui.figures.axes import Axis, chart, plane
from pages.ui.figures.colours import ACCENT, INK, MUTED
from svm_core import Model
from svm_core.text import numerals

C = 1
_VIEW = View(-1.5, 5, -0.5, 4.5)
_OTHERS = Points.by_class([(3, 1), (3, 3)], [(0, 1), (0, 3)], _VIEW)
_MARGIN, _ALPHA = Axis("functional margin m", -1.2, 2.6), Axis("α", -0.2, 1.25, {0: "0", C: "C"})


class Crossing(State):
    fifth: Annotated[Position, Handle("Point 5", View(0.5, 4.5, 2, 2))] = (4, 2)


def draw_cases(state: Crossing) -> Frame:
    points = Points(rows=(*_OTHERS.rows, (*state.fifth, 1)), view=_VIEW)
    model = solve(points, C)
    if not isinstance(model, Model):
        return Frame([plane(_VIEW, svm.data_points(points))], model.sentence)
    m, alpha = model.margins[-1], model.alpha[-1]
    case = "bounded" if model.bounded[-1] else "free" if model.free[-1] else "not a support vector"
    graph = [
        marks.line([(_MARGIN.low, C), (1, C), (1, 0), (_MARGIN.high, 0)], INK, width=3),
        marks.labels([(-0.1, C), (1.9, 0)], ["bounded", "α = 0"], MUTED, clearance=14),
        marks.labels((1, C / 2), "free", MUTED, side="middle left", clearance=14),
        marks.markers((m, alpha), ACCENT, size=14),
    ]
    values = {"m₅": numerals.decimal_apart(m, 1), "α₅": numerals.decimal_apart(alpha, C)}
    return Frame(
        [plane(_VIEW, svm.solution(points, model)), chart(graph, _MARGIN, _ALPHA)],
        f"Point 5 is {case}: its margin is {values['m₅']} and its multiplier is {values['α₅']}.",
        [Numbers(values)],
    )


THREE_CASES = Demo("three-cases", "The three cases of α", Crossing, draw_cases)

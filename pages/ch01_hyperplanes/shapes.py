"""A hyperplane with one feature and with three, and the points that one can or cannot separate."""

from typing import Annotated

import numpy as np

from pages.ui.demo import (
    SIX,
    Choice,
    Demo,
    Formula,
    Frame,
    Numbers,
    Points,
    Slider,
    State,
    Unsolved,
    solve,
)
from pages.ui.figures import lines, marks, space, svm
from pages.ui.figures.axes import Axis, chart, plane
from pages.ui.figures.colours import ACCENT, INK, NEGATIVE, POSITIVE, faded
from svm_core.text import numerals
from svm_core.text.working import work_out
from svm_core.theory.geometry import Hyperplane

ON_A_LINE = Hyperplane(np.array([0.5]), -1)
IN_SPACE = Hyperplane(np.array([1.0, 2.0, 2.0]), -7)
POINTS_IN_SPACE = np.array([(2.0, 3.0, 2.0), (2.0, 0.0, 1.0)])
POINT_SETS = {
    "apart": SIX,
    "stray": Points.by_class([*SIX.X[SIX.y > 0], (-0.5, 2)], SIX.X[SIX.y < 0], SIX.view),
    "crossed": Points.by_class([(0, 1), (2, 3)], [(0, 3), (2, 1)], SIX.view),
}


class OneFeature(State):
    x: Annotated[float, Slider("x", -2, 6, 0.25)] = 4


def draw_one_feature(state: OneFeature) -> Frame:
    left, right, reach = -2.5, 6.5, 2.5
    (w,), b, score = ON_A_LINE.w, ON_A_LINE.b, float(ON_A_LINE.score([state.x]))
    cut = -b / w
    picture = [
        marks.area([(cut, -reach), (end, -reach), (end, reach), (cut, reach)], faded(colour, 9))
        for end, colour in ((left, NEGATIVE), (right, POSITIVE))
    ]
    picture += [
        marks.curve([left, right], ON_A_LINE.score([[left], [right]]), INK),
        marks.line([(state.x, 0), (state.x, score)], ACCENT, width=3),
        marks.markers((cut, 0), INK),
        marks.labels((cut, 0), "boundary", side="top left"),
        marks.markers((state.x, 0), ACCENT, symbol="diamond"),
    ]
    worked = work_out([w, state.x, b], lambda v: v[0] * v[1] + v[2], score, fractions=False)
    weight, x, bias = worked.operands
    return Frame(
        [chart(picture, Axis("x", left, right), Axis("score f(x)", -reach, reach))],
        f"The point {numerals.as_given(state.x)} scores {numerals.decimal(score)}.",
        [Formula("f(x) " + worked.tex(rf"{weight.tex} \times {x.factor_tex} {bias.tex}"))],
    )


class ThreeFeatures(State):
    turn: Annotated[float, Slider("Turn the view", -180, 180, 1, unit="°")] = -15


def draw_three_features(state: ThreeFeatures) -> Frame:
    predictions = np.sign(IN_SPACE.score(POINTS_IN_SPACE))
    return Frame(
        [space.scene(IN_SPACE, POINTS_IN_SPACE, predictions, "AB", state.turn)],
        "The boundary is a flat plane. A is on its +1 side, and B is on its −1 side.",
    )


class Chosen(State):
    example: Annotated[
        str, Choice("Points", {"apart": "Apart", "stray": "One stray", "crossed": "XOR"})
    ] = "apart"


def draw_separable(state: Chosen) -> Frame:
    points = POINT_SETS[state.example]
    outcome, picture = solve(points), svm.data_points(points, numbered=False)
    if isinstance(outcome, Unsolved):
        answer, sentence = "no", "No straight line separates the classes."
    else:
        answer, sentence = "yes", "This straight line separates the classes."
        line = svm.hyperplane_of(outcome)
        picture = [*lines.sides(line, SIX.view), lines.boundary(line, SIX.view, None), *picture]
    return Frame([plane(SIX.view, picture)], sentence, [Numbers({"Linearly separable?": answer})])


DEMOS = [
    Demo("point-boundary", "A hyperplane with one feature", OneFeature, draw_one_feature),
    Demo("plane-boundary", "A hyperplane with three features", ThreeFeatures, draw_three_features),
    Demo("separable-or-not", "Can a line separate them?", Chosen, draw_separable),
]

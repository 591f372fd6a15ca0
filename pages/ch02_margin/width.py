"""Why the street is 2 / ‖w‖ wide, found in two ways."""

from typing import Annotated

import numpy as np

from pages.ui.demo import Demo, Frame, Numbers, Slider, State, View
from pages.ui.figures import lines, marks, vectors
from pages.ui.figures.axes import plane
from pages.ui.figures.colours import ACCENT, GOOD, INK, MUTED, NEGATIVE, POSITIVE
from svm_core.text import numerals
from svm_core.theory.geometry import Hyperplane

_VIEW = View(-3.6, 3.6, -2.4, 2.4)
_DIRECTION = np.array([0.96, 0.28])
_ALONG = vectors.turned_left(_DIRECTION)


class Stretched(State):
    norm: Annotated[float, Slider("Length of w", 0.4, 2.5, 0.05)] = 0.5


def draw_width(state: Stretched) -> Frame:
    line, middle, tail = Hyperplane(state.norm * _DIRECTION, 0), 0.1 * _ALONG, -1.4 * _ALONG
    picture = lines.street(line, _VIEW) + vectors.arrow(_VIEW, tail, tail + line.w, ACCENT, "w")
    sides: dict[int, marks.Side] = {1: "bottom right", -1: "top left"}
    for level, side in sides.items():
        end = line.step_to_level(middle, level)
        picture += vectors.arrow(_VIEW, middle, end, GOOD)
        picture.append(marks.labels(middle + 0.3 * (end - middle), "1/‖w‖", GOOD, side=side))
    width = numerals.decimal(2 / line.norm)
    return Frame(
        [plane(_VIEW, picture, titles=None)],
        f"When w has length {numerals.decimal(line.norm)}, the street is {width} wide.",
        [Numbers({"Each half, 1/‖w‖": numerals.decimal(1 / line.norm), "Width, 2/‖w‖": width})],
    )


class Crossing(State):
    step: Annotated[int, Slider("Step", 1, 4, 1)] = 1


def draw_crossing(state: Crossing) -> Frame:
    line = Hyperplane(0.6 * _DIRECTION, 0)
    start, end = line.step_to_level(-0.9 * _ALONG, -1), line.step_to_level(0.6 * _ALONG, 1)
    opposite, tail = line.step_to_level(start, 1), -1.9 * _ALONG
    steps = [
        (
            vectors.dot(end, "x₊", "middle right", POSITIVE)
            + vectors.dot(start, "x₋", "middle left", NEGATIVE),
            "There is one point on each gutter.",
        ),
        (
            [
                *vectors.arrow(_VIEW, start, end, INK),
                vectors.beside(start, (start + end) / 2, "x₊ − x₋"),
            ],
            "The arrow between them does not go straight across the street.",
        ),
        (
            [
                *vectors.arrow(_VIEW, tail, tail + line.w, ACCENT, "w"),
                marks.line([start, opposite], GOOD, width=5),
                *vectors.right_angle(_VIEW, opposite, -_DIRECTION, _ALONG),
                marks.line([opposite, end], MUTED, width=3),
            ],
            "Its projection onto w goes straight across.",
        ),
        (
            [marks.labels(0.4 * start + 0.6 * opposite, "2/‖w‖", GOOD, side="bottom right")],
            "That projection is the width of the street.",
        ),
    ][: state.step]
    picture = lines.street(line, _VIEW) + [trace for traces, _ in steps for trace in traces]
    return Frame([plane(_VIEW, picture, titles=None)], steps[-1][1])


DEMOS = [
    Demo("street-width", "The width of the street", Stretched, draw_width),
    Demo("street-crossing", "The width as a projection", Crossing, draw_crossing),
]

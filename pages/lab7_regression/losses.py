"""The insensitive loss beside the hinge."""

from typing import Annotated

import numpy as np

from pages.ui.demo import Demo, Frame, Slider, State
from pages.ui.figures import marks
from pages.ui.figures.axes import Axis, chart
from pages.ui.figures.colours import ACCENT, INK, faded
from pages.ui.figures.marks import Trace
from svm_core.losses import hinge_loss, insensitive_loss
from svm_core.text import numerals

_REACH, _TOP = 3, 3.2


class Width(State):
    epsilon: Annotated[float, Slider("ε", 0, 2, 0.05)] = 1


def _no_loss(start: float, end: float, colour: str, text: str) -> list[Trace]:
    return [
        marks.area([(start, 0), (end, 0), (end, _TOP), (start, _TOP)], faded(colour, 10)),
        marks.labels(((start + end) / 2, _TOP), text, colour, side="bottom center", size=13),
    ]


def draw(state: Width) -> Frame:
    epsilon = state.epsilon
    margins, residuals = (
        np.array([-_REACH, 1, _REACH]),
        np.array([-_REACH, -epsilon, epsilon, _REACH]),
    )
    hinge = [
        *_no_loss(1, _REACH, INK, "no loss"),
        marks.curve(margins, hinge_loss(margins), INK, width=3),
    ]
    insensitive = [
        *_no_loss(-epsilon, epsilon, ACCENT, "no loss"),
        marks.curve(residuals, insensitive_loss(residuals, epsilon), ACCENT, width=3),
    ]
    return Frame(
        [
            chart(traces, Axis(across, -_REACH, _REACH), Axis(loss, -0.15, _TOP))
            for traces, across, loss in (
                (hinge, "functional margin m", "hinge loss"),
                (insensitive, "residual r", "insensitive loss"),
            )
        ],
        "The hinge loss is 0 for a functional margin of 1 or more. The insensitive loss is 0 for "
        f"a residual within {numerals.as_given(epsilon)} of 0.",
    )


DEMO = Demo("two-hinges", "The insensitive loss beside the hinge", Width, draw)

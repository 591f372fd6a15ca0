"""The hinge, 0-1 and logistic losses, and their slopes, at a margin that the student picks."""

from typing import Annotated

import numpy as np

from pages.ui.demo import Demo, Formula, Frame, Handle, Numbers, Position, State, View
from pages.ui.demo.frame import Figure
from pages.ui.figures import marks
from pages.ui.figures.axes import Axis, chart
from pages.ui.figures.colours import ACCENT, GOOD, INK, MUTED, PAPER, faded
from pages.ui.figures.marks import Trace
from svm_core import hinge_loss, logistic_loss, zero_one_loss
from svm_core.text import numerals
from svm_core.text.working import work_out
from svm_core.theory.objective import hinge_subgradients, logistic_slope

_LOSSES = {"Hinge": hinge_loss, "Logistic": logistic_loss, "0–1": zero_one_loss}
_REACH = 3
_FLOOR, _CEILING = -0.6, 4.8
_MARGINS = np.linspace(-_REACH, _REACH, 61)
_TICKS: dict[float, str] = {m: numerals.decimal(m) for m in range(-_REACH, _REACH + 1)}
_MARGIN_AXIS = Axis("functional margin m", -_REACH - 0.15, _REACH + 0.15, _TICKS)
_TRACK = View(-_REACH, _REACH, 0, 0)


class Probe(State):
    probe: Annotated[
        Position, Handle("Probe", _TRACK, snap=0.1, axes=("m", "loss"), jumps=True)
    ] = (-0.7, 0)


def _zones() -> list[Trace]:
    street = [(0, _FLOOR), (1, _FLOOR), (1, _CEILING), (0, _CEILING)]
    words = {
        (-1.2, 4.4): "misclassified",
        (0.5, 4.4): "correct,",
        (0.5, 4.05): "but close",
        (2.1, 4.4): "beyond",
        (2.1, 4.05): "the gutter",
    }
    return [
        marks.area(street, faded(INK, 8)),
        marks.labels(list(words), list(words.values()), MUTED, side="middle center", size=13),
    ]


def _touching_lines(margin: float) -> Trace:
    """At the kink, a fan of the lines that touch the hinge from below."""
    least, greatest = hinge_subgradients(margin)
    slopes = np.linspace(least, greatest, 5)[1:-1] if least < greatest else np.empty(0)
    kink, steps = np.array([margin, 0]), 0.9 * np.column_stack([np.ones_like(slopes), slopes])
    return marks.segments(kink - steps, kink + steps, ACCENT, width=1.25)


def _loss_chart(margin: float) -> Figure:
    step = marks.joined([[(-_REACH, 1), (0, 1)], [(0, 0), (_REACH, 0)]])
    curves = [
        marks.curve(_MARGINS, hinge_loss(_MARGINS), INK, width=3, name="hinge"),
        marks.curve(
            _MARGINS, logistic_loss(_MARGINS), GOOD, width=2.5, dash="dash", name="logistic"
        ),
        marks.line(step, MUTED, width=3, dash="dot", name="0–1"),
        marks.markers((0, 1), MUTED, size=7),
        marks.markers((0, 0), PAPER, size=7, edge=MUTED, edge_width=1.5),
    ]
    hinge, logistic, zero_one = (float(loss(margin)) for loss in _LOSSES.values())
    probe = [
        marks.curve([margin, margin], [0, max(hinge, logistic)], ACCENT, width=1.5),
        _touching_lines(margin),
        marks.markers((margin, zero_one), MUTED, symbol="square"),
        marks.markers((margin, logistic), GOOD, symbol="diamond"),
        marks.markers((margin, hinge), INK, size=12),
        marks.labels((margin, 0), "drag", ACCENT, side="bottom center", clearance=20),
    ]
    traces = [*map(marks.given, _zones() + curves), *probe]
    return chart(traces, _MARGIN_AXIS, Axis("loss", _FLOOR, _CEILING))


def _slope_chart(margin: float) -> Figure:
    least, greatest = hinge_subgradients(margin)
    traces = [
        marks.curve([-_REACH, 1, 1, _REACH], [-1, -1, 0, 0], INK, width=3),
        marks.curve(_MARGINS, logistic_slope(_MARGINS), GOOD, width=2.5, dash="dash"),
        marks.curve([-_REACH, -0.08, np.nan, 0.08, _REACH], [0] * 5, MUTED, width=3, dash="dot"),
        marks.curve([margin, margin], [least, greatest], ACCENT, width=6),
        marks.markers((margin, float(logistic_slope(margin))), GOOD, symbol="diamond"),
        marks.markers([(margin, least), (margin, greatest)], INK, size=12),
    ]
    return chart(traces, _MARGIN_AXIS, Axis("slope of the loss", -1.6, 0.2))


def _verdict(margin: float) -> str:
    if margin > 1:
        return (
            "The point is beyond its gutter. The hinge is zero and flat, so it ignores the point; "
            "the logistic loss is still a little above zero."
        )
    if margin == 1:
        return (
            "The point is on its gutter, at the kink. Its loss is 0, and every line with a "
            "slope from −1 to 0 touches the hinge here from below."
        )
    if margin > 0:
        return (
            "The point is correctly classified, so the 0–1 loss is 0. The hinge loss is "
            "above 0, because the point is inside the street."
        )
    if margin == 0:
        return "The point is on the boundary. All three losses are 1 here."
    return (
        "The point is misclassified. The 0–1 loss is 1 however bad the mistake; the other "
        "two grow with it, and their slopes say which way to move."
    )


def draw_losses(state: Probe) -> Frame:
    margin = state.probe[0]
    values = {name: numerals.decimal(float(loss(margin))) for name, loss in _LOSSES.items()}
    working = work_out([margin], lambda v: hinge_loss(v[0]), hinge_loss(margin), fractions=False)
    (m,), (hinge,) = working.operands, working.results
    values["Hinge"] = hinge.text
    written = rf"\max(0,\ 1 - {m.factor_tex})"
    least, greatest = hinge_subgradients(margin)
    slope = f"= {least:g}" if least == greatest else r"\text{: any from } {-1} \text{ to } 0"
    return Frame(
        [_loss_chart(margin), _slope_chart(margin)],
        _verdict(margin),
        [
            Numbers({"m = y f": m.text} | values),
            Formula(rf"\text{{hinge}} {working.tex(written)}"),
            Formula(rf"\text{{its slope}} {slope}"),
        ],
        achieved={"charged": 0 < margin < 1, "ignored": margin > 1, "kink": margin == 1},
    )


THREE_LOSSES = Demo(
    "three-losses", "The loss of one point", Probe, draw_losses, opens_with=["Numbers", "Formula 1"]
)

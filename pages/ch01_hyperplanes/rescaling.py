"""Multiplying w and b by one number changes every score, and not the boundary."""

from typing import Annotated

import numpy as np

from pages.ch01_hyperplanes import probe
from pages.ui.demo import Demo, Frame, Handle, Position, Slider, State, Toggle, View
from pages.ui.demo.frame import Figure
from pages.ui.figures import lines, marks
from pages.ui.figures.axes import Axis, chart, plane
from pages.ui.figures.colours import ACCENT, INK, MUTED, of_class
from pages.ui.figures.marks import Trace
from svm_core.text import numerals
from svm_core.theory.geometry import Hyperplane

VIEW = View(-4, 5, -3, 4)
ORIGINAL = Hyperplane(np.array([1, 0.5]), -1)
_LEVELS = {-4: "−4", -2: "−2", 2: "+2", 4: "+4"}
_REACH = 6.2  # every position in the view is nearer than this to the original boundary


class Rescaling(State):
    c: Annotated[float, Slider("Multiply by c", -3, 3, 0.05)] = 2
    scale_b: Annotated[bool, Toggle("Multiply b as well as w")] = True
    probe: Annotated[Position, Handle("Probe", VIEW, snap=0.5)] = (3, 2)


def _level_lines(hyperplane: Hyperplane) -> list[Trace]:
    # The lines stop short of the edges, to leave room for their scores.
    inner = View(VIEW.left, VIEW.right - 0.3, VIEW.bottom + 0.55, VIEW.top)
    traces = []
    for level, name in _LEVELS.items():
        ends, colour = lines.level_line(hyperplane, inner, level), of_class(level)
        if len(ends):
            traces.append(marks.line(ends, colour, width=1.25))
            traces.append(marks.labels(ends[0], name, colour, side="bottom center", clearance=2))
    return traces


def _picture(hyperplane: Hyperplane) -> list[Trace]:
    original = marks.line(lines.level_line(ORIGINAL, VIEW), MUTED, dash="dash", name="at c = 1")
    traces = lines.sides(hyperplane, VIEW) if hyperplane.norm or hyperplane.b else []
    traces += [marks.given(original), *_level_lines(hyperplane), lines.boundary(hyperplane, VIEW)]
    side = marks.side_towards(hyperplane.w)
    traces += marks.arrow((0, 0), hyperplane.w, ACCENT, head=0.3, width=3)
    return [*traces, marks.labels(hyperplane.w, "w", ACCENT, side=side, size=16)]


def _ramp(hyperplane: Hyperplane, at: Position) -> Figure:
    """The score along a walk that crosses the original boundary at right angles."""
    steps = np.array([-_REACH, _REACH])
    walk = ORIGINAL.step_to_level(at, steps * ORIGINAL.norm)
    place = float(ORIGINAL.signed_distance(at)), probe.score(hyperplane, at)
    traces = [
        marks.curve(steps, ORIGINAL.score(walk), MUTED, dash="dash", name="at c = 1"),
        marks.curve(steps, hyperplane.score(walk), ACCENT, width=2.5, name="now"),
        marks.markers(place, INK, symbol="diamond", name="probe"),
    ]
    distance = Axis("signed distance at c = 1", -_REACH, _REACH)
    return chart(traces, distance, Axis("score", -21, 21))


def _verdict(state: Rescaling) -> str:
    c = numerals.as_given(state.c)
    if state.c == 0:
        return "With c = 0, w is 0 and every point has the same score, so there is no boundary."
    if state.c == 1:
        return "These are the original w and b. Move c, and watch the level lines."
    if not state.scale_b:
        return f"w is multiplied by {c} and b is not, so this is a different, parallel boundary."
    if state.c < 0:
        return "The boundary has not moved, but w and every prediction are reversed."
    return (
        f"Every score is multiplied by {c}. The boundary, predictions and distances are as before."
    )


def draw(state: Rescaling) -> Frame:
    b = state.c * ORIGINAL.b if state.scale_b else ORIGINAL.b
    hyperplane = Hyperplane(state.c * ORIGINAL.w, b)
    score = probe.score(hyperplane, state.probe)
    picture = _picture(hyperplane) + probe.picture(hyperplane, state.probe, VIEW)
    return Frame(
        [plane(VIEW, picture), _ramp(hyperplane, state.probe)],
        _verdict(state),
        [
            probe.headline(hyperplane, state.probe),
            probe.parameters(hyperplane, state.probe),
            probe.working(hyperplane, state.probe),
        ],
        achieved={
            "timid": 0 < score < 1 and score > 2 * hyperplane.norm > 0,
            "reverse": state.scale_b and state.c < 0,
            "move": not state.scale_b and state.c not in (0, 1),
        },
    )


DEMO = Demo(
    "rescaling",
    "One boundary, many formulas",
    Rescaling,
    draw,
    opens_with=["c", "Numbers", "Formula 1"],
)

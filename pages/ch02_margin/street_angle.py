"""Turning a boundary, and the street that fits around it."""

from functools import lru_cache
from typing import Annotated

import numpy as np

from pages.ui.demo import (
    SIX,
    Button,
    Demo,
    Formula,
    Frame,
    Numbers,
    PointEditor,
    Points,
    Slider,
    State,
    edits,
    solve,
)
from pages.ui.demo.examples import examples_menu
from pages.ui.demo.frame import Figure
from pages.ui.figures import lines, marks, svm
from pages.ui.figures.axes import Axis, chart, plane
from pages.ui.figures.colours import ACCENT, GOOD, MUTED
from pages.ui.figures.marks import Trace
from svm_core import Model
from svm_core.text import numerals
from svm_core.theory.geometry import Street, angle_of, street_along, street_widths, unit_vector

_ANGLES = np.linspace(-180, 180, 361)
_ANGLE_AXIS = Axis(
    "angle of w", -180, 180, {at: f"{numerals.decimal(at)}°" for at in range(-180, 181, 90)}
)


_STEP = 0.5
_SNAP = "Snap to the best angle"


class TurnedBoundary(State):
    angle: Annotated[float, Slider("Angle of w", -180, 180, _STEP, unit="°")] = 20
    points: Annotated[Points, PointEditor(limit=40)] = SIX


@lru_cache(maxsize=64)
def widest_street(points: Points) -> Street | None:
    model = solve(points)
    if not isinstance(model, Model):
        return None
    return street_along(points.X, points.y, model.w / model.w_norm)


def snap_to_best(state: TurnedBoundary) -> TurnedBoundary:
    best = widest_street(state.points)
    return state.but(angle=round(angle_of(best.direction), 12) + 0.0) if best else state


def _street_picture(points: Points, street: Street) -> list[Trace]:
    view = points.view
    foot = street.middle.step_to_level(view.centre - [0, 0.42 * (view.top - view.bottom)])
    tip = foot + 0.1 * view.size * street.direction
    normal = marks.arrow(foot, tip, ACCENT, head=0.028 * view.size)
    name = marks.labels(tip, "w", ACCENT, side=marks.side_towards(street.direction), clearance=4)
    question = [lines.boundary(street.middle, view, name=None), *normal, name]
    if street.width > 0:
        answer = lines.sides(street.middle, view) + lines.street(street.canonical, view, points.X)
        stuck = []
    else:
        answer = lines.sides(street.middle, view)
        stuck = [svm.crosses(points.X[points.y * street.middle.score(points.X) < 1e-9])]
    return [*answer, *map(marks.given, question), *svm.data_points(points), *stuck]


def _width_against_angle(state: TurnedBoundary, street: Street, best: Street | None) -> Figure:
    widths = np.maximum(street_widths(state.points.X, state.points.y, _ANGLES), 0)
    traces = [marks.curve(_ANGLES, widths, MUTED)]
    if best:
        peak = angle_of(best.direction), best.width
        traces.append(marks.markers(peak, GOOD, symbol="diamond", name="widest"))
    traces.append(marks.markers((state.angle, max(street.width, 0)), ACCENT, name="your angle"))
    # Tied to the view, not to the curve, so that the axis holds still while a point is dragged.
    tallest = 0.5 * state.points.view.size
    while best and best.width > tallest:
        tallest *= 2
    return chart(traces, _ANGLE_AXIS, Axis("width", -0.06 * tallest, tallest))


def _turn_to(best: Street, street: Street) -> float:
    """The angle between two streets' normals, in degrees."""
    return abs((angle_of(street.direction) - angle_of(best.direction) + 180) % 360 - 180)


def _verdict(street: Street, best: Street | None) -> str:
    if best is None:
        return "No straight line separates these points, so there is no street at any angle."
    if street.width <= 0:
        return (
            "No line at this angle has every +1 point on the side that w points to and every "
            "−1 point on the other, so there is no street. Turn w back."
        )
    width, widest = numerals.decimal(street.width), numerals.decimal(best.width)
    if _turn_to(best, street) < 1e-7:
        return f"This is the widest street, {widest} across, and the shortest w."
    if width == widest:
        return f"This is very nearly the widest street, {widest} across. Snap to find it exactly."
    return f"At this angle the street is {width} wide. At the best angle it is {widest} wide."


def draw_street(state: TurnedBoundary) -> Frame:
    points = state.points
    if reason := points.missing_class:
        return Frame([plane(points.view, svm.data_points(points))], reason)
    street = street_along(points.X, points.y, unit_vector(state.angle))
    best = widest_street(points)
    if street.width > 0:
        w, b, norm = street.canonical.w, street.canonical.b, street.canonical.norm
        formulas = [
            rf"w {numerals.equals_vector(w)}, \quad b {numerals.equals(b)}",
            rf"\text{{width}} = \frac{{2}}{{\lVert w \rVert}} {numerals.equals(street.width)}",
        ]
        values = [numerals.decimal(value) for value in (street.width, norm, norm**2 / 2)]
    else:
        formulas = [r"\text{No } w \text{ at this angle puts every point}"]
        formulas += [r"\text{on or beyond its gutter.}"]
        values = ["no street", "–", "–"]
    turn = _turn_to(best, street) if best and street.width > 0 else 180
    return Frame(
        [
            plane(points.view, _street_picture(points, street)),
            _width_against_angle(state, street, best),
        ],
        _verdict(street, best),
        [
            Numbers(dict(zip(("Margin width", "‖w‖", "½‖w‖²"), values, strict=True))),
            *map(Formula, formulas),
        ],
        achieved={
            "wider": street.width > 1.5,
            "closed": best is not None and street.width <= 0,
            "widest": turn <= _STEP / 2,  # the slider can come no nearer
            "tilted": turn < 1e-7 and 10 <= abs(state.angle) <= 170,
        },
    )


DEMO = Demo(
    "street-angle",
    "Turn the boundary, watch the street",
    TurnedBoundary,
    draw_street,
    actions=[Button(_SNAP, snap_to_best), examples_menu(TurnedBoundary)],
    opens_with=["angle", "Figure", "Numbers"],
    done_by={
        "wider": ("angle", _SNAP, *edits.MOVE),
        "widest": ("angle",),
        "closed": ("angle",),
        "tilted": (_SNAP,),
    },
)

"""The small figures: weighted averages, the street built from a segment, and a capped triangle."""

from typing import Annotated

import numpy as np

from pages.ui.demo import Demo, Frame, Numbers, Points, Slider, State, View
from pages.ui.figures import lines, marks, svm
from pages.ui.figures.axes import plane
from pages.ui.figures.colours import ACCENT, POSITIVE, faded
from svm_core.text import numerals
from svm_core.theory.hulls import nearest_points, reduced_hull

TRIANGLE = Points.by_class([(0, 0), (4, 0), (1, 2)], [], View(-1, 5, -0.5, 2.6))
_TRIANGLE_EDGE = marks.line(TRIANGLE.X[[0, 1, 2, 0]], POSITIVE, width=1.25, dash="dot")
_CORNERS = [
    marks.markers(TRIANGLE.X, POSITIVE, size=13),
    marks.labels(TRIANGLE.X, ["point 1", "point 2", "point 3"], clearance=14),
]
APART = Points.by_class(
    [(2, 2), (1.5, 4), (3.5, 3.75), (4, 2)],
    [(2, 0), (0, 1), (-1.75, 0.25), (-0.5, -0.25)],
    View(-2.5, 4.5, -0.75, 4.75),
)


class Averaging(State):
    third: Annotated[float, Slider("Weight of point 3", 0, 1, 0.05)] = 0.5
    share: Annotated[float, Slider("Point 2's share of the rest", 0, 1, 0.05)] = 0.5


class Building(State):
    step: Annotated[int, Slider("Step", 1, 4, 1)] = 1


class Capping(State):
    cap: Annotated[float, Slider("Cap μ", 0.34, 1, 0.01)] = 0.75


def draw_average(state: Averaging) -> Frame:
    rest = 1 - state.third
    weights = np.array([rest * (1 - state.share), rest * state.share, state.third])
    average = weights @ TRIANGLE.X
    picture = [
        marks.area(TRIANGLE.X, faded(POSITIVE, 16)),
        *_CORNERS,
        marks.markers(average, ACCENT, symbol="diamond", size=13),
        marks.labels(average, "average", ACCENT, side="bottom center", clearance=14),
    ]
    texts = [numerals.decimal(weight, 4) for weight in weights]
    return Frame(
        [plane(TRIANGLE.view, picture)],
        f"The weighted average is {numerals.vector_decimal(average)}, which is in the triangle.",
        [Numbers(dict(zip(("u₁", "u₂", "u₃"), texts, strict=True)))],
    )


def draw_construction(state: Building) -> Frame:
    nearest, view = nearest_points(APART.X, APART.y), APART.view
    ends = nearest.positive, nearest.negative
    segment = [
        marks.line(ends, ACCENT, width=3.5),
        marks.labels(ends[0], "p", ACCENT, side="middle left", clearance=16, size=16),
        marks.labels(ends[1], "q", ACCENT, side="bottom left", size=16),
    ]
    steps = [
        (svm.hulls(APART), "Each class has its convex hull."),
        (segment, "The shortest segment between the hulls joins p and q."),
        ([lines.boundary(nearest.bisector, view, None)], "The boundary cuts the segment in half."),
        (lines.street(nearest.bisector, view, APART.X), "The gutters pass through p and q."),
    ][: state.step]
    picture = [trace for traces, _ in steps for trace in traces]
    return Frame([plane(view, [*picture, *svm.data_points(APART)])], steps[-1][1])


def draw_capped(state: Capping) -> Frame:
    corners, mean = reduced_hull(TRIANGLE.X, state.cap), TRIANGLE.X.mean(axis=0)
    picture = [
        _TRIANGLE_EDGE,
        marks.area(np.vstack([corners, corners[:1]]), faded(POSITIVE, 24), edge=POSITIVE),
        *_CORNERS,
        marks.markers(mean, ACCENT, size=6),
        marks.labels(mean, "mean", ACCENT),
    ]
    return Frame(
        [plane(TRIANGLE.view, picture)],
        f"With the cap at {numerals.as_given(state.cap)}, the hull has {len(corners)} corners.",
    )


FIGURES = [
    Demo("weighted-average", "A weighted average of three points", Averaging, draw_average),
    Demo(
        "segment-to-street", "From the shortest segment to the street", Building, draw_construction
    ),
    Demo("capped-triangle", "The reduced hull of three points", Capping, draw_capped),
]

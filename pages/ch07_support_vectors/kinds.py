"""A still picture of the three kinds of point."""

from pages.ui.demo import Demo, Frame, Points, State, View
from pages.ui.figures import marks, svm
from pages.ui.figures.axes import plane
from svm_core import fit

SEVEN = Points.by_class(
    [(4, 1), (4, 3), (2.5, 2), (5.5, 2)], [(0, 1), (0, 3), (-1.5, 2)], View(-2.5, 6.5, -0.5, 5)
)


class Still(State):
    pass


def draw_kinds(_: Still) -> Frame:
    model = fit(SEVEN.X, SEVEN.y, 0.1)
    names = [
        "bounded" if bounded else "free" if free else "α = 0"
        for bounded, free in zip(model.bounded, model.free, strict=True)
    ]
    labels = marks.labels(SEVEN.X, names, side="bottom center", clearance=22)
    picture = [
        *svm.decision(model, SEVEN.view),
        *svm.support_rings(model),
        *svm.data_points(SEVEN, numbered=False),
        labels,
    ]
    return Frame(
        [plane(SEVEN.view, picture)],
        f"{model.free.sum()} free points are on the gutters, {model.bounded.sum()} bounded point "
        f"is inside the street, and {(~model.support).sum()} points with α = 0 are beyond it.",
    )


KINDS = Demo("kinds-of-point", "Three kinds of point", Still, draw_kinds)

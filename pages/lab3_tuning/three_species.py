"""One-vs-rest: three SVMs, and a probe that hears from each of them."""

from functools import lru_cache
from typing import Annotated

import numpy as np

from pages.lab3_tuning.birds import Birds
from pages.ui.demo import Choice, Demo, Frame, Handle, Numbers, Position, Slider, State
from pages.ui.demo.frame import Figure
from pages.ui.figures import classes, contours, marks
from pages.ui.figures.axes import Axis, chart
from pages.ui.figures.colours import INK
from pages.ui.figures.marks import Trace
from svm_core import RBF, Kernel, Linear
from svm_core.arrays import Floats
from svm_core.datasets.penguins import SPECIES
from svm_core.selection.multiclass import Classifier, fit_classifier, winners
from svm_core.text import numerals

BIRDS = Birds(("bill_length_mm", "flipper_length_mm"), SPECIES)
KERNELS: dict[str, Kernel] = {"linear": Linear(), "rbf": RBF(0.5)}
_TALLEST_BAR = 8


class OneVsRest(State):
    kernel: Annotated[str, Choice("Kernel", {"linear": "Linear", "rbf": "RBF, γ = 0.5"})] = "linear"
    C: Annotated[float, Slider("C", 0.01, 100, 0.1, log=True)] = 1.0
    probe: Annotated[
        Position, Handle("New bird", BIRDS.view, snap=0.5, axes=("bill", "flipper"))
    ] = (51.0, 192.0)


@lru_cache(maxsize=128)
def trained(kernel: str, C: float) -> tuple[Classifier, list[Trace]]:
    """The classifier, and all of its picture that the probe does not change."""
    classifier = fit_classifier(BIRDS.X, BIRDS.y, C, KERNELS[kernel])
    xs, ys = BIRDS.mesh(100)
    scores = classifier.score_grid(xs, ys)
    own_boundaries = [
        marks.line(contours.Tracer(xs, ys, scores[..., k]).level(0), classes.colour(k), dash="dash")
        for k in range(len(SPECIES))
    ]
    return classifier, [*classes.regions(xs, ys, scores), *own_boundaries, *BIRDS.markers()]


def _bars(scores: Floats) -> Figure:
    heights = scores.clip(-_TALLEST_BAR, _TALLEST_BAR)
    traces = [marks.bars([k], [height], classes.colour(k)) for k, height in enumerate(heights)]
    return chart(
        traces,
        Axis("", -0.6, 2.6, dict(enumerate(SPECIES))),
        Axis("score", -_TALLEST_BAR, _TALLEST_BAR),
    )


def draw(state: OneVsRest) -> Frame:
    classifier, picture = trained(state.kernel, state.C)
    scores = classifier.scores(np.array([state.probe]))[0]
    claims = [name for name, score in zip(SPECIES, scores, strict=True) if score > 0]
    heard = {
        0: "No SVM claims the new bird: all three scores are negative.",
        1: f"Only the {''.join(claims)} SVM claims the new bird, with a positive score.",
    }.get(len(claims), f"The {' and '.join(claims)} SVMs each claim the new bird.")
    probe = marks.markers(
        state.probe, INK, symbol="x-thin", edge=INK, edge_width=3, name="new bird"
    )
    return Frame(
        [BIRDS.figure([*picture, marks.given(probe)]), _bars(scores)],
        f"{heard} The highest score wins, so the prediction is {SPECIES[winners(scores)]}.",
        [Numbers({name: numerals.decimal(f, 2) for name, f in zip(SPECIES, scores, strict=True)})],
        achieved={"unclaimed": not claims, "contested": len(claims) > 1},
    )


DEMO = Demo(
    "one-vs-rest", "Three species, three SVMs", OneVsRest, draw, opens_with=["Figure 2", "Numbers"]
)

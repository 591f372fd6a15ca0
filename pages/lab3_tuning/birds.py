"""Two measurements of some species of penguin, and the axes on which to draw them."""

from dataclasses import dataclass

import numpy as np

from pages.ui.demo import View
from pages.ui.demo.frame import Figure
from pages.ui.figures import classes
from pages.ui.figures.axes import Axis, chart
from pages.ui.figures.marks import Trace
from svm_core.arrays import Floats, Mask
from svm_core.datasets.penguins import MEASUREMENTS, penguins

_RANGES = {
    "bill_length_mm": (30, 62),
    "bill_depth_mm": (12.5, 22),
    "flipper_length_mm": (168, 235),
    "body_mass_g": (2500, 6500),
}


@dataclass
class Birds:
    features: tuple[str, str]
    species: tuple[str, ...]

    def __post_init__(self) -> None:
        self.X, self.y = penguins(self.features, self.species)
        self.view = View(*_RANGES[self.features[0]], *_RANGES[self.features[1]])

    def mesh(self, cells: int = 100) -> tuple[Floats, Floats]:
        return np.linspace(*self.view[:2], cells + 1), np.linspace(*self.view[2:], cells + 1)

    def markers(self, rows: Mask | slice = slice(None)) -> list[Trace]:
        return classes.markers(self.X[rows], self.y[rows], self.species)

    def figure(self, traces: list[Trace]) -> Figure:
        across, up = (Axis(MEASUREMENTS[name], *_RANGES[name]) for name in self.features)
        return chart(traces, across, up)

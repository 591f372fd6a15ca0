"""The birds on equal scales, as the kernel sees them, before and after standardising."""

from typing import Annotated

from pages.lab3_tuning.scaling import BIRDS
from pages.ui.demo import Demo, Frame, Numbers, Slider, State, View
from pages.ui.figures import classes
from pages.ui.figures.axes import plane
from svm_core.text import numerals

_CENTRED = BIRDS.X - BIRDS.X.mean(axis=0)
_STEPS = [
    (BIRDS.X, View(-3000, 3000, 2000, 7000), ("bill depth (mm)", "body mass (g)")),
    (_CENTRED, View(-3000, 3000, -2500, 2500), ("depth − mean (mm)", "mass − mean (g)")),
    (_CENTRED / BIRDS.X.std(axis=0), View(-3, 3, -2.5, 2.5), ("z of depth", "z of mass")),
]


class Standardising(State):
    step: Annotated[int, Slider("Step", 1, len(_STEPS), 1)] = 1


def draw(state: Standardising) -> Frame:
    X, view, titles = _STEPS[state.step - 1]
    depth, mass = (numerals.decimal(float(f"{spread:.3g}")) for spread in X.std(axis=0))
    return Frame(
        [plane(view, classes.markers(X, BIRDS.y, BIRDS.species), titles)],
        f"The standard deviations are {depth} for the depth and {mass} for the mass.",
        [Numbers({"s of depth": depth, "s of mass": mass})],
    )


DEMO = Demo("standardising", "Standardising two features", Standardising, draw)

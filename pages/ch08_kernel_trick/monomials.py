"""Products of powers of the two features: writing them out, and which ones a kernel has."""

from typing import Annotated

import numpy as np

from pages.ui.demo import Demo, Frame, Numbers, Slider, State, View
from pages.ui.figures import marks
from pages.ui.figures.axes import plane
from pages.ui.figures.colours import ACCENT, INK, MUTED, faded
from svm_core import Polynomial
from svm_core.theory import features

_POWERS = str.maketrans("23456789", "²³⁴⁵⁶⁷⁸⁹", "1")
_HIGHEST = 4
_VIEW = View(-6.6, 4.2, -4.6, 0.6)
_SPACING = 1.7
_BOX = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1], [-1, -1]]) * (0.78, 0.42)


def monomial_text(p: int, q: int) -> str:
    """x₁²x₂, or nothing for the constant."""
    powers = {"x₁": p, "x₂": q}
    return "".join(name + str(power).translate(_POWERS) for name, power in powers.items() if power)


def monomial_tex(p: int, q: int) -> str:
    powers = {"x_1": p, "x_2": q}
    return " ".join(
        name if power == 1 else f"{name}^{power}" for name, power in powers.items() if power
    )


class Settings(State):
    degree: Annotated[int, Slider("Degree d", 1, _HIGHEST, 1)] = 2
    coef0: Annotated[int, Slider("Constant c", 0, 2, 1)] = 1


def draw_triangle(state: Settings) -> Frame:
    degrees = range(_HIGHEST + 1)
    places = {
        (d - q, q): np.array([_SPACING * (q - d / 2), -d]) for d in degrees for q in range(d + 1)
    }
    kept = [(term.p, term.q) for term in features.monomials(Polynomial(state.degree, state.coef0))]
    names = {powers: monomial_text(*powers) or "1" for powers in places}
    rows = [(_VIEW.left, -d) for d in degrees]
    traces = [
        marks.area(marks.joined(places[powers] + _BOX for powers in kept), faded(ACCENT, 25)),
        marks.labels(
            list(places.values()), list(names.values()), INK, side="middle center", size=17
        ),
        marks.labels(rows, [f"degree {d}" for d in degrees], MUTED, side="middle right", size=12),
    ]
    return Frame(
        [plane(_VIEW, traces, titles=None)],
        f"The kernel's features are multiples of {', '.join(names[powers] for powers in kept)}.",
        [Numbers({"Number of features": str(len(kept))})],
    )


TRIANGLE = Demo("monomial-triangle", "The monomials of a kernel", Settings, draw_triangle)

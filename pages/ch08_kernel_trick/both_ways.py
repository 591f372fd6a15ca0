"""One polynomial kernel value, by the short way and by the long way."""

import math
from typing import Annotated

import numpy as np

from pages.ch08_kernel_trick.monomials import monomial_text
from pages.ui.demo import (
    Demo,
    Formula,
    Frame,
    Handle,
    Numbers,
    Position,
    Slider,
    State,
    ValueTable,
    View,
)
from pages.ui.figures import lines, marks
from pages.ui.figures.axes import plane
from pages.ui.figures.colours import ACCENT, GOOD, MUTED, faded
from pages.ui.figures.marks import Trace
from svm_core import Polynomial
from svm_core.text import numerals
from svm_core.text.sums import combination_tex
from svm_core.theory import features
from svm_core.theory.geometry import Hyperplane

_VIEW = View(-4.5, 4.5, -4, 4)
_REACH = View(-4, 4, -3.5, 3.5)


class TwoPoints(State):
    degree: Annotated[int, Slider("Degree", 1, 4, 1)] = 2
    coef0: Annotated[int, Slider("coef0", 0, 3, 1)] = 0
    x: Annotated[Position, Handle("x", _REACH, snap=0.5)] = (1, 2)
    z: Annotated[Position, Handle("z", _REACH, snap=0.5)] = (3, -1)


def _times_root(value: float, weight: float) -> str:
    """value × √weight, with the root left standing unless it is a whole number."""
    root = math.sqrt(weight)
    if root.is_integer() or value == 0:
        return numerals.decimal(value * root)
    factor = numerals.decimal(value)
    return f"{factor.removesuffix('1') if abs(value) == 1 else factor}√{weight:g}"


def _feature_row(term: features.Monomial, state: TwoPoints) -> list[str]:
    at_x, at_z = float(term.product(state.x)), float(term.product(state.z))
    name, factor = monomial_text(term.p, term.q), _times_root(1, term.weight)
    return [
        name if name and factor == "1" else f"{factor} {name}".strip(),
        _times_root(at_x, term.weight),
        _times_root(at_z, term.weight),
        numerals.decimal(term.weight * at_x * at_z),
    ]


def _picture(state: TwoPoints) -> list[Trace]:
    base = Hyperplane(np.array(state.x, dtype=float), state.coef0)  # x . z + coef0, as z varies
    here = float(base.score(state.z))
    levels = [here, -here] if state.degree % 2 == 0 else [here]
    same = marks.joined(lines.level_line(base, _VIEW, level) for level in levels)
    traces = [
        marks.line(lines.level_line(base, _VIEW), MUTED, width=1.5, dash="dot", name="k = 0"),
        marks.line(same, faded(GOOD, 60), width=1.5, dash="dash", name="other z with the same k"),
    ]
    for name, tip, colour in ("x", state.x, ACCENT), ("z", state.z, GOOD):
        text = f"{name} = ({numerals.decimal(tip[0], 2)}, {numerals.decimal(tip[1], 2)})"
        # The label goes above or below the tip, and leans inwards near the picture's sides.
        inwards = -0.6 * tip[0] if abs(tip[0]) > 3 else 0
        side = marks.side_towards(np.array([inwards, tip[1] or 1]))
        label = marks.labels(tip, text, colour, side=side, clearance=26, size=15)
        traces += map(marks.given, [*marks.arrow((0, 0), tip, colour, head=0.3), label])
    return traces


def draw_both_ways(state: TwoPoints) -> Frame:
    kernel = Polynomial(state.degree, state.coef0)
    phi_x, phi_z = features.feature_map(kernel, [state.x, state.z])
    short, long = kernel(state.x, state.z).item(), float(phi_x @ phi_z)
    dot, plus = float(np.dot(state.x, state.z)), f" + {state.coef0}" if state.coef0 else ""
    rows = [_feature_row(term, state) for term in features.monomials(kernel)]
    power = rf"(x \cdot z{plus})^{state.degree}"
    filled_in = f"({numerals.decimal_tex(dot, 4)}{plus})^{state.degree}"
    products = phi_x * phi_z
    added = r"\text{sum of the products}"
    if len(products) <= 3:
        added = combination_tex(products, [""] * len(products), places=2)
    return Frame(
        [plane(_VIEW, _picture(state))],
        f"One dot product in the plane gives k = {numerals.decimal(short)}. Building {len(rows)} "
        f"features for each point and adding their products gives {numerals.decimal(long)} too.",
        [
            Numbers(
                {
                    "Features in the plane": str(len(rows)),
                    "With D = 100 inputs": f"{kernel.dimensions(100):,}",
                }
            ),
            Formula(rf"\text{{Short: }} {power} = {filled_in} {numerals.equals(short)}"),
            Formula(rf"\text{{Long: }} \phi(x) \cdot \phi(z) = {added} {numerals.equals(long)}"),
            ValueTable(["Feature", "φ(x)", "φ(z)", "Product"], rows),
        ],
        achieved={
            "zero": short == 0 and any(state.x) and any(state.z),
            "negative": short < 0,
            "ten": len(rows) == 10,
        },
    )


BOTH_WAYS = Demo("kernel-both-ways", "The short way and the long way", TwoPoints, draw_both_ways)

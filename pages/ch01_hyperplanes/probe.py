"""The probe that both demos carry: a point that reports its score, class and distance."""

import numpy as np

from pages.ui.demo import Formula, Numbers, Position, View
from pages.ui.figures import marks
from pages.ui.figures.colours import INK
from pages.ui.figures.marks import Trace
from svm_core.text import numerals
from svm_core.text.numerals import signed_decimal
from svm_core.theory.geometry import Hyperplane


def score(hyperplane: Hyperplane, at: Position) -> float:
    """Rounded, so that a probe placed on the boundary scores exactly 0."""
    return round(float(hyperplane.score(at)), 10)


def picture(hyperplane: Hyperplane, at: Position, view: View) -> list[Trace]:
    """The probe, its score, and its shortest way to the boundary."""
    # The label keeps clear of the dotted line, unless that would take it off the picture.
    below = score(hyperplane, at) * hyperplane.w[1] < 0 and at[1] > view.bottom + 0.9
    side: marks.Side = "bottom center" if below or at[1] > view.top - 0.9 else "top center"
    traces = [
        marks.given(marks.markers(at, INK, symbol="diamond", size=11, name="probe")),
        marks.labels(at, f"f = {signed_decimal(score(hyperplane, at))}", side=side, clearance=24),
    ]
    if hyperplane.norm:
        path = np.array([at, hyperplane.step_to_level(at)])
        traces.insert(0, marks.line(path, INK, width=1.5, dash="dot", name="distance"))
    return traces


def headline(hyperplane: Hyperplane, at: Position) -> Numbers:
    value = score(hyperplane, at)
    distance = signed_decimal(float(hyperplane.signed_distance(at))) if hyperplane.norm else "–"
    prediction = "+1" if value > 0 else "−1" if value < 0 else "a tie"
    return Numbers(
        {"Score": signed_decimal(value), "Prediction": prediction, "Signed distance": distance}
    )


def _factor(value: float) -> str:
    return f"({numerals.decimal_tex(value)})" if value < 0 else numerals.decimal_tex(value)


def _relation(*shown: float) -> str:
    """`=` unless one of these numbers is rounded for display."""
    return r"\approx" if any(abs(value - round(value, 3)) > 1e-10 for value in shown) else "="


def parameters(hyperplane: Hyperplane) -> Formula:
    w, b = hyperplane.w, hyperplane.b
    w1, w2, bias = map(numerals.decimal_tex, (*w, b))
    return Formula(rf"w {_relation(*w)} ({w1}, {w2}), \quad b {_relation(b)} {bias}")


def working(hyperplane: Hyperplane, at: Position) -> Formula:
    """The score, term by term."""
    terms = [rf"{_factor(w)} \cdot {_factor(x)}" for w, x in zip(hyperplane.w, at, strict=True)]
    value = score(hyperplane, at)
    total = f"{_relation(value, *hyperplane.w, *at, hyperplane.b)} {numerals.decimal_tex(value)}"
    offset = f"{'-' if hyperplane.b < 0 else '+'} {numerals.decimal_tex(abs(hyperplane.b))}"
    return Formula(f"f(x) = {' + '.join(terms)} {offset} {total}")

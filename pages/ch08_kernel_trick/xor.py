"""The kernel dual on a problem small enough to check by hand."""

import math
from typing import Annotated

from pages.ch08_kernel_trick.monomials import monomial_tex
from pages.ui.demo import (
    Choice,
    Demo,
    Formula,
    Frame,
    PointEditor,
    Points,
    State,
    ValueTable,
    solve,
)
from pages.ui.demo.examples import points_of
from pages.ui.demo.points import View
from pages.ui.figures import svm
from pages.ui.figures.axes import plane
from svm_core import RBF, Kernel, Linear, Model
from svm_core.datasets.small_problems import SMALL_PROBLEMS
from svm_core.text import numerals
from svm_core.text.sums import combination_tex
from svm_core.theory import features

_PROBLEM = next(problem for problem in SMALL_PROBLEMS if problem.name == "XOR, quadratic kernel")
CORNERS = Points(rows=points_of(_PROBLEM).rows, view=View(-3.5, 3.5, -2.5, 2.5))
_KERNELS: dict[str, tuple[str, Kernel]] = {
    "linear": ("Linear: x · z", Linear()),
    "quadratic": ("Quadratic: (x · z + 1)²", _PROBLEM.kernel),
    "rbf": ("RBF: exp(−½‖x − z‖²)", RBF(0.5)),
}
_HEADINGS = ["Point", "x", "y", "α", "m"]
_SCORE = r"f(x) = {\textstyle\sum_i} \alpha_i y_i \, k(x_i, x) + b"


class KernelDual(State):
    kernel: Annotated[str, Choice("Kernel", {key: k[0] for key, k in _KERNELS.items()})] = (
        "quadratic"
    )
    points: Annotated[Points, PointEditor(limit=12)] = CORNERS


def _multiplied_out(model: Model) -> str:
    polynomial = model.kernel.as_polynomial
    if polynomial is None:
        return r"\text{One bump for each support vector, plus } b."
    if model.kernel.is_linear:
        weights, symbols = [*model.w, model.b], ["x_1", "x_2", ""]
    else:
        coefficients, terms = features.score_polynomial(model), features.monomials(polynomial)
        weights = [coefficients[term.p, term.q] for term in terms]
        symbols = [monomial_tex(term.p, term.q) for term in terms]
    written = combination_tex(weights, symbols, places=2)
    return f"f(x) {numerals.relation(*weights, places=2)} {written}"


def _table(points: Points, model: Model | None) -> ValueTable:
    rows = []
    for i, (x1, x2, label) in enumerate(points.rows):
        solved = (
            [numerals.text(model.alpha[i]), numerals.text(model.margins[i])] if model else ["–"] * 2
        )
        position = f"({numerals.decimal(x1, 2)}, {numerals.decimal(x2, 2)})"
        rows.append([str(i + 1), position, svm.CLASS_NAMES[label < 0], *solved])
    return ValueTable(_HEADINGS, rows, range(len(points)))


def draw_kernel_dual(state: KernelDual) -> Frame:
    points = state.points
    outcome = solve(points, math.inf, _KERNELS[state.kernel][1])
    model = outcome if isinstance(outcome, Model) else None
    if isinstance(outcome, Model):
        width = numerals.equals(outcome.margin_width)
        formulas = [_multiplied_out(outcome), rf"b {numerals.equals(outcome.b)}, \quad"]
        formulas[1] += rf" \text{{width}} {width}"
        sentence = (
            f"The hard margin rests on {outcome.support.sum()} of the {len(points)} points. Its "
            f"street is straight, and {numerals.decimal(outcome.margin_width)} wide, in feature "
            "space."
        )
        sentence += "" if outcome.alpha_unique else " Other values of α give the same f."
    else:
        formulas, sentence = [r"\text{There is no solution.}", r"\ "], outcome.sentence
    return Frame(
        [plane(points.view, svm.solution(points, outcome))],
        sentence,
        [Formula(_SCORE), *map(Formula, formulas), _table(points, model)],
        achieved={
            "linear": state.kernel == "linear" and model is None and not points.missing_class,
            "idle": state.kernel == "quadratic" and model is not None and not model.support.all(),
        },
    )


XOR = Demo("kernel-xor", "XOR, solved exactly", KernelDual, draw_kernel_dual)

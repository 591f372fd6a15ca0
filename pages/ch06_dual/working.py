"""A solved linear SVM, written out as a student would write it."""

import math

from svm_core import Model
from svm_core.text import numerals
from svm_core.text.sums import signed_sum

_MATRIX_UP_TO = 8


def _signed_inner_products(model: Model) -> list[str]:
    if len(model.y) > _MATRIX_UP_TO:
        return [f"(listed for up to {_MATRIX_UP_TO} points)"]
    signed = model.y[:, None] * model.X
    cells = [[numerals.decimal(entry, 4) for entry in row] for row in (signed @ signed.T).tolist()]
    width = max(len(cell) for row in cells for cell in row)
    return ["  ".join(cell.rjust(width) for cell in row) for row in cells]


def _offset(model: Model) -> list[str]:
    if model.free.any():
        row = int(model.free.argmax())
        sum_ = signed_sum(map(numerals.text, (model.y[row], -model.w @ model.X[row])))
        return [f"Point {row + 1} is free, so b = y − w·x = {sum_} = {numerals.text(model.b)}"]
    least, greatest = map(numerals.text, model.b_interval)
    return [f"No point is free. The KKT cases of all the points allow {least} ≤ b ≤ {greatest}"]


def _objectives(model: Model) -> list[str]:
    half_norm = numerals.text(model.w_norm**2 / 2)
    primal = f"½‖w‖² = {half_norm}"
    if math.isfinite(model.C):
        penalty = f"{numerals.decimal(model.C)} × {numerals.text(model.slacks.sum())}"
        primal = f"½‖w‖² + C Σξ = {half_norm} + {penalty} = {numerals.text(model.primal_objective)}"
    dual = (
        f"{numerals.text(model.alpha.sum())} − {half_norm} = {numerals.text(model.dual_objective)}"
    )
    return [f"Primal: {primal}", f"Dual:   Σα − ½‖w‖² = {dual}"]


def working(model: Model) -> str:
    weights = [numerals.text(weight) for weight in (model.alpha * model.y)[model.support]]
    vectors = zip(weights, model.X[model.support].tolist(), strict=True)
    terms = signed_sum(f"{weight} {numerals.vector_decimal(x)}" for weight, x in vectors)
    steps = {
        "The dual's coefficients yᵢ yⱼ xᵢ·xⱼ": _signed_inner_products(model),
        "Its maximum": [
            f"α = {numerals.vector_text(model.alpha)}",
            f"Σ α y = {signed_sum(weights)} = 0",
        ],
        "The normal": [f"w = Σ α y x = {terms} = {numerals.vector_text(model.w)}"],
        "The offset": _offset(model),
        "The check (fractions are exact, decimals may be rounded)": _objectives(model),
    }
    return "\n".join(
        "\n   ".join([f"{number}. {title}", *lines])
        for number, (title, lines) in enumerate(steps.items(), start=1)
    )

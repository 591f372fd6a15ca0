"""A solved linear SVM, written out as a student would write it."""

import math

import numpy as np

from svm_core import Model
from svm_core.text import numerals
from svm_core.text.sums import signed_sum
from svm_core.text.working import Printed, add_up, work_out

_MATRIX_UP_TO = 8


def _signed_inner_products(model: Model) -> list[str]:
    if len(model.y) > _MATRIX_UP_TO:
        return [f"(listed for up to {_MATRIX_UP_TO} points)"]
    signed = model.y[:, None] * model.X
    cells = [[numerals.decimal(entry, 4) for entry in row] for row in (signed @ signed.T).tolist()]
    width = max(len(cell) for row in cells for cell in row)
    return ["  ".join(cell.rjust(width) for cell in row) for row in cells]


def _pair(x1: Printed, x2: Printed) -> str:
    return f"({x1.text}, {x2.text})"


def _balance(model: Model) -> str:
    line = add_up((model.alpha * model.y)[model.support], 0)
    return f"Σ α y {line.text(signed_sum(weight.text for weight in line.operands))}"


def _normal(model: Model) -> str:
    weights, X = (model.alpha * model.y)[model.support], model.X[model.support]
    # One row of operands for each term: its weight, and then its point.
    rows = np.column_stack([weights, X])
    line = work_out(rows, lambda v: [v[::3] @ v[1::3], v[::3] @ v[2::3]], model.w)
    printed = zip(*(line.operands[k::3] for k in range(3)), strict=True)
    terms = signed_sum(f"{weight.text} {_pair(x1, x2)}" for weight, x1, x2 in printed)
    return f"w = Σ α y x {line.text(terms)}"


def _offset(model: Model) -> str:
    if model.free.any():
        row = int(model.free.argmax())
        line = add_up([model.y[row], -model.w @ model.X[row]], model.b)
        terms = signed_sum(term.text for term in line.operands)
        return f"Point {row + 1} is free, so b = y − w·x {line.text(terms)}"
    least, greatest = model.b_interval
    if model.b_unique:
        allowed = f"only b {numerals.equals_text(model.b)}"
    else:
        allowed = f"{numerals.text(least, greatest)} ≤ b ≤ {numerals.text(greatest, least)}"
    return f"No point is free. The KKT cases of all the points allow {allowed}"


def _primal(model: Model) -> str:
    half_norm, value = model.w_norm**2 / 2, model.primal_objective
    if math.isinf(model.C):
        return f"½‖w‖² {numerals.equals_text(value)}"
    line = work_out([half_norm, model.C, model.slacks.sum()], lambda v: v[0] + v[1] * v[2], value)
    first, C, slack = (operand.text for operand in line.operands)
    return f"½‖w‖² + C Σξ {line.text(f'{first} + {C} × {slack}')}"


def _dual(model: Model) -> str:
    line = add_up([model.alpha.sum(), -(model.w_norm**2) / 2], model.dual_objective)
    return f"Σα − ½‖w‖² {line.text(signed_sum(term.text for term in line.operands))}"


def working(model: Model) -> str:
    alpha = ", ".join(numerals.multiplier_text(value, model.C) for value in model.alpha)
    exact = all(numerals.equals_text(value).startswith("=") for value in model.alpha)
    steps = {
        "The dual's coefficients yᵢ yⱼ xᵢ·xⱼ": _signed_inner_products(model),
        "Its maximum": [f"α {'=' if exact else '≈'} ({alpha})", _balance(model)],
        "The weight vector": [_normal(model)],
        "The bias term": [_offset(model)],
        "The check": [f"Primal: {_primal(model)}", f"Dual:   {_dual(model)}"],
    }
    return "\n".join(
        "\n   ".join([f"{number}. {title}", *lines])
        for number, (title, lines) in enumerate(steps.items(), start=1)
    )

"""Hard-margin problems on a small grid, which can be solved by eye and checked by hand."""

import math
from random import Random

import numpy as np

from quizzes.generated.writing import (
    NAMES,
    Draft,
    are_simple,
    blank,
    data_columns,
    factor,
    grid,
    margin_columns,
    named_plot,
    names_of,
    paragraphs,
    products,
    street,
    table,
    vector,
    whole_vector,
)
from quizzes.plots import Plot
from quizzes.schema import Option
from svm_core import Model, fit
from svm_core.arrays import Floats
from svm_core.text.numerals import tex
from svm_core.text.sums import combination_tex
from svm_core.text.wording import listed_in_full

_NORMALS = [(1, 0), (0, 1), (1, 1), (1, 1), (1, 2), (2, 1)]
_GRID = np.array(grid(-2, 4), dtype=float)


def solved_grid(rng: Random, on_gutters: tuple[int, int], beyond: int) -> Model:
    """A fit with simple numbers, and this many points on the two gutters and beyond them."""
    while True:
        normal = rng.choice(_NORMALS) * whole_vector(rng, 2, 1)
        gap = rng.choice((2, 4, 5) if normal @ normal == 5 else (2, 4))
        middle = normal @ (1, 1) + rng.randint(-1, 1) + gap % 2 / 2
        scores = (_GRID @ normal - middle) * 2 / gap
        side = rng.choice((1, -1))
        wanted = [(side * scores == 1, on_gutters[0]), (side * scores == -1, on_gutters[1])]
        wanted += [(side * scores > 1, beyond // 2), (side * scores < -1, beyond - beyond // 2)]
        if any(places.sum() < count for places, count in wanted):
            continue
        rows = [i for places, n in wanted for i in rng.sample(np.flatnonzero(places).tolist(), n)]
        rng.shuffle(rows)
        model = fit(_GRID[rows], np.sign(scores[rows]), C=math.inf)
        planned = np.allclose(model.w, normal * 2 / gap)
        if planned and are_simple(model.alpha, 20):
            return model


def _support_rows(model: Model, label: int) -> list[int]:
    return [int(row) for row in np.flatnonzero(model.support & (model.y == label))]


def solution_plot(model: Model) -> Plot:
    rings = np.flatnonzero(model.support).tolist()
    return named_plot(model.X, model.y, street(model.w, model.b), ringed=rings)


def _certificate(model: Model) -> str:
    rows = np.flatnonzero(model.support).tolist()
    weights = listed_in_full(rf"$\alpha_{NAMES[row]} = {tex(model.alpha[row])}$" for row in rows)
    terms = combination_tex((model.alpha * model.y)[rows], (vector(model.X[row]) for row in rows))
    return (
        f"No street is wider, because the multipliers {weights} satisfy the optimality "
        rf"conditions: they sit on the gutters, $\sum_i \alpha_i y_i = 0$, and $$\sum_i \alpha_i "
        rf"y_i x_i = {terms} = {vector(model.w)} = w.$$"
    )


def _direction(model: Model) -> tuple[Floats, str]:
    """A vector along w, and how to see it in the plot."""
    lone, others = sorted((_support_rows(model, 1), _support_rows(model, -1)), key=len)
    direction = np.round(model.w / abs(model.w[model.w != 0]).min()) + 0.0
    if len(others) == 1:
        return direction, (
            f"The classes come closest between {names_of(lone + others)}. The boundary crosses "
            "the segment between these two at right angles, so $w$ lies along that segment:"
        )
    along = model.X[others[1]] - model.X[others[0]]
    return direction, (
        f"The classes come closest between {names_of(lone)} and the segment that joins "
        f"{names_of(others)}. One gutter runs along that segment, so $w$ is at right angles to "
        f"its direction ${vector(along)}$:"
    )


def _derivation(model: Model) -> str:
    direction, reason = _direction(model)
    plus, minus = _support_rows(model, 1)[0], _support_rows(model, -1)[0]
    high, low = model.X[plus], model.X[minus]
    return paragraphs(
        rf"{reason} $w = \lambda {vector(direction)}$ for some number $\lambda$.",
        rf"On the gutters $f({NAMES[plus]}) = 1$ and $f({NAMES[minus]}) = -1$. Subtracting "
        rf"removes $b$ and leaves $w \cdot ({NAMES[plus]} - {NAMES[minus]}) = 2$:",
        rf"$$\lambda \left({products(direction, high - low)}\right) = 2, \quad \lambda = "
        rf"{tex(2 / (direction @ (high - low)))}, \quad w = {vector(model.w)}.$$",
        rf"Then $b = 1 - w \cdot {NAMES[plus]} = 1 - {factor(model.w @ high)} = "
        rf"{tex(model.b)}$. Every point has $m \ge 1$:",
        table(margin_columns(model.X, model.y, model.w, model.b)),
        _certificate(model),
    )


def find_w_b(rng: Random) -> Draft:
    counts = rng.choice(((1, 1), (2, 1), (2, 1)))
    model = solved_grid(rng, counts, beyond=2)
    while model.support.sum() < sum(counts):
        model = solved_grid(rng, counts, beyond=2)
    flipped = "Check the sign: $w$ points to class $+1$, and $f(x) = w \\cdot x + b$."
    scale = "Check the scale: the nearest points must score exactly $+1$ and $-1$."
    return {
        "prompt": paragraphs(
            "Find the hard-margin SVM for these points: $w = (w_1, w_2)$ and $b$, scaled so that "
            "the nearest points score $+1$ and $-1$.",
            table(data_columns(model.X, model.y)),
        ),
        "plot": named_plot(model.X, model.y),
        "answers": [
            blank(
                label,
                value,
                (-value, flipped),
                *((value * k, scale) for k in (2, 0.5, 1 / model.w_norm, 2 / model.w_norm**2)),
            )
            for label, value in zip(("$w_1$", "$w_2$", "$b$"), (*model.w, model.b), strict=True)
        ],
        "hint": "Find where the classes come closest. That gives the direction of $w$, and the "
        "equations $f = +1$ and $f = -1$ at the nearest points give its length and $b$.",
        "solution": _derivation(model),
        "solution_plot": solution_plot(model),
    }


def _role(model: Model, row: int) -> str:
    name = NAMES[row]
    if model.support[row]:
        return rf"{name} holds the street in place, with $\alpha = {tex(model.alpha[row])}$."
    if model.margins[row] == 1:
        return (
            rf"{name} is on a gutter, yet its $\alpha$ is 0: two other points face each other "
            "straight across the street, and they fix it alone."
        )
    return rf"{name} is beyond its gutter, with $m = {tex(model.margins[row])}$, so $\alpha = 0$."


def pick(rng: Random) -> Draft:
    model = solved_grid(rng, rng.choice(((1, 1), (2, 1), (2, 1))), beyond=4)
    rows = range(len(model.y))
    idle = np.flatnonzero((model.margins == 1) & ~model.support).tolist()
    return {
        "prompt": "A hard-margin SVM is fitted to these points, whose coordinates are whole "
        r"numbers. Which of them are support vectors, with $\alpha > 0$?",
        "plot": named_plot(model.X, model.y),
        "options": [
            Option(
                text=f"{NAMES[row]} at ${vector(model.X[row])}$",
                correct=bool(model.support[row]),
                feedback=_role(model, row),
            )
            for row in rows
        ],
        "shuffle": False,
        "hint": "Stretch a band round each class and find the shortest segment between the bands. "
        "Which points do you need in order to make its two ends?",
        "solution": paragraphs(
            _derivation(model),
            f"So the support vectors are {names_of(row for row in rows if model.support[row])}.",
            *(_role(model, row) for row in idle),
        ),
        "solution_plot": solution_plot(model),
    }

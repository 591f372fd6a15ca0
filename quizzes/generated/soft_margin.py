"""Problems on a given line: slack, hinge loss and the objective."""

from random import Random

import numpy as np

from quizzes.generated.writing import (
    NAMES,
    Draft,
    blank,
    data_columns,
    factor,
    grid,
    margin_columns,
    named_plot,
    paragraphs,
    squares,
    street,
    table,
    total,
    vector,
    whole_vector,
)
from quizzes.show_me import show_me
from svm_core import hinge_loss
from svm_core.arrays import Floats
from svm_core.text.numerals import equals, tex
from svm_core.theory.geometry import Hyperplane

_SAFE, _INSIDE, _WRONG = (1, 3), (0, 0.75), (-2, -0.25)
_NEVER_NEGATIVE = r"A point beyond its gutter has 0, never less: take $\max(0, 1 - m)$."


def _line_and_points(rng: Random) -> tuple[Hyperplane, Floats, Floats]:
    """Four points: one safe, one in the street, one misclassified, and one of any kind."""
    ranges = [_SAFE, _INSIDE, _WRONG, rng.choice((_SAFE, _INSIDE, _WRONG))]
    rng.shuffle(ranges)
    y = np.array(rng.sample((1.0, 1.0, -1.0, -1.0), 4))
    while True:
        plane = Hyperplane(whole_vector(rng, 2, 2) / 2, whole_vector(rng, 1, 3)[0] / 2)
        places = np.array(rng.sample(grid(-3, 3), 49), dtype=float)
        rows: list[int] = []
        for label, (low, high) in zip(y, ranges, strict=True):
            margins = label * plane.score(places)
            rows += [i for i, m in enumerate(margins) if low <= m <= high and i not in rows][:1]
        if len(rows) == len(y):
            return plane, places[rows], y


def _loss_table(plane: Hyperplane, X: Floats, y: Floats) -> str:
    losses = {r"\max(0, 1 - m)": hinge_loss(y * plane.score(X))}
    return table(margin_columns(X, y, plane.w, plane.b) | losses)


def slack(rng: Random) -> Draft:
    plane, X, y = _line_and_points(rng)
    margins = y * plane.score(X)
    slacks = hinge_loss(margins)
    blanks = [
        blank(
            rf"$\xi_{name}$",
            xi,
            (1 - m, _NEVER_NEGATIVE),
            (float(hinge_loss(label * m)), "Multiply the score by the label: $m = y f(x)$."),
            (abs(m), "Slack is measured from the point's own gutter, not from the boundary."),
            (xi / plane.norm, r"Slack is in units of score. Do not divide by $\lVert w \rVert$."),
        )
        for name, label, m, xi in zip(NAMES, y, margins, slacks, strict=False)
    ]
    summed = (slacks.sum(), "That is the total. Divide by the number of points.")
    return {
        "prompt": paragraphs(
            f"A soft-margin classifier has $w = {vector(plane.w)}$ and $b = {tex(plane.b)}$. Find "
            r"the least slack $\xi$ that each point needs, and the mean of the four slacks.",
            table(data_columns(X, y)),
        ),
        "plot": named_plot(X, y, street(plane.w, plane.b)),
        "answers": [*blanks, blank("Mean slack", slacks.mean(), summed)],
        "show_me": show_me(X, y, names=NAMES, w=plane.w, b=plane.b),
        "hint": r"Find each $m = y f(x)$. The constraints are $m \ge 1 - \xi$ and $\xi \ge 0$.",
        "solution": paragraphs(
            r"The least $\xi \ge 0$ with $m \ge 1 - \xi$ is $1 - m$ for a margin violation, "
            r"and 0 for any other point. In one formula, $\xi = \max(0, 1 - m)$:",
            _loss_table(plane, X, y),
            rf"The mean is $\left({total(slacks)}\right) / 4 {equals(slacks.mean())}$.",
        ),
    }


def objective(rng: Random) -> Draft:
    plane, X, y = _line_and_points(rng)
    C = rng.choice((0.5, 2, 3, 4, 10))
    margins = y * plane.score(X)
    losses = hinge_loss(margins)
    regulariser, loss = plane.norm**2 / 2, losses.sum()
    answer = regulariser + C * loss
    only_errors = "A point inside the street has a loss too, even when it is on the correct side."
    return {
        "prompt": paragraphs(
            r"Evaluate the objective $\tfrac12 \lVert w \rVert^2 + C \sum_i \max(0, 1 - y_i "
            f"f(x_i))$ at $w = {vector(plane.w)}$ and $b = {tex(plane.b)}$, with $C = {tex(C)}$, "
            "on these points.",
            table(data_columns(X, y)),
        ),
        "answers": [
            blank(
                "Objective",
                answer,
                (C * loss, r"That is the loss term alone. Add $\tfrac12 \lVert w \rVert^2$."),
                (answer + regulariser, r"You left out the $\tfrac12$ before $\lVert w \rVert^2$."),
                (regulariser + loss, "Multiply the total loss by $C$."),
                (regulariser + C * losses.mean(), "The losses are added up here, not averaged."),
                (regulariser + C * (1 - margins).sum(), _NEVER_NEGATIVE),
                (regulariser + C * losses[margins < 0].sum(), only_errors),
                (plane.norm / 2 + C * loss, r"The first term has $\lVert w \rVert$ squared."),
                # 1% of a large loss term would hide a mistake in the small first term.
                tolerance=0.01,
            )
        ],
        "show_me": show_me(X, y, names=NAMES, C=C, w=plane.w, b=plane.b),
        "hint": "Make a table of the score, the functional margin and the loss of each point.",
        "solution": paragraphs(
            "Start with the hinge loss of each point:",
            _loss_table(plane, X, y),
            f"The losses add up to ${total(losses)} = {tex(loss)}$. The first term is",
            rf"$$\tfrac12 \lVert w \rVert^2 = \tfrac12 \left({squares(plane.w)}\right) = "
            f"{tex(regulariser)}.$$",
            rf"So the objective is ${tex(regulariser)} + {tex(C)} \cdot {factor(loss)} "
            f"{equals(answer)}$.",
        ),
    }

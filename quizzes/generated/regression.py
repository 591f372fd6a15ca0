"""Problems on support vector regression: from the best tube to its slack and its coefficients."""

from dataclasses import dataclass
from random import Random

import numpy as np

from quizzes.generated.writing import (
    NAMES,
    Draft,
    are_simple,
    blank,
    factor,
    paragraphs,
    table,
)
from quizzes.plots import Curve, Plot, Point
from quizzes.show_me import ShowMe
from svm_core.arrays import Floats
from svm_core.text.numerals import tex
from svm_core.text.sums import combination_tex, signed_sum


@dataclass(frozen=True, eq=False)
class _Tube:
    """Four points and their best tube: one point is inside, one outside, and two are on edges."""

    w: float
    b: float
    epsilon: float
    C: float
    x: Floats
    residuals: Floats
    coefficients: Floats
    inside: int
    outside: int
    edges: tuple[int, int]

    @property
    def t(self) -> Floats:
        return self.w * self.x + self.b + self.residuals


def _best_tube(rng: Random) -> _Tube:
    """Coefficients are chosen to meet the KKT conditions, and each target is placed to suit."""
    while True:
        w, C = rng.choice((-1, -0.5, 0.5, 1)), rng.choice((1, 2, 3))
        x = np.array(sorted(rng.sample(range(1, 8), 4)), dtype=float)
        inside, outside, first, second = rng.sample(range(4), 4)
        v = np.zeros(4)
        v[outside] = rng.choice((-C, C))
        v[first] = (w - v[outside] * (x[outside] - x[second])) / (x[first] - x[second])
        v[second] = -v.sum()
        free = np.abs(v[[first, second]])
        if are_simple(free, 4) and free.min() > 0 and free.max() < C:
            break
    epsilon = rng.choice((1, 1.5))
    residuals = np.sign(v) * epsilon
    residuals[outside] += np.sign(v[outside]) * rng.choice((0.5, 1, 1.5, 2))
    residuals[inside] = rng.choice((-0.5, 0.5))
    edges = min(first, second), max(first, second)
    return _Tube(w, rng.randint(1, 5), epsilon, C, x, residuals, v, inside, outside, edges)


def _plot(tube: _Tube) -> Plot:
    ends = (tube.x[0] - 1, tube.x[-1] + 1)
    return Plot(
        points=tuple(
            Point(at=(x, t), name=name) for x, t, name in zip(tube.x, tube.t, NAMES, strict=False)
        ),
        curves=tuple(
            Curve(through=tuple((x, tube.w * x + tube.b + up) for x in ends), dashed=bool(up))
            for up in (0, tube.epsilon, -tube.epsilon)
        ),
        axes=("x", "t"),
        description="The four points, the line, and the two edges of its tube.",
    )


def _slips(tube: _Tube, row: int) -> list[tuple[float, str]]:
    v, residual = tube.coefficients[row], tube.residuals[row]
    sign = (-v, "A point above the line has a positive coefficient, and one below a negative one.")
    if row == tube.inside:
        return [(residual, "That is the residual. Is the point inside the tube?")]
    if row == tube.outside:
        return [sign, (residual, "That is the residual. Outside the tube, the size of $v$ is $C$.")]
    on_edge = (
        r"On an edge, $v$ has to be worked out from $\sum_i v_i = 0$ and $w = \sum_i v_i x_i$."
    )
    return [sign, (0, on_edge), (np.sign(v) * tube.C, on_edge)]


def _solution(tube: _Tube) -> str:
    x, v, (first, second), out = tube.x, tube.coefficients, tube.edges, tube.outside
    one, other = f"v_{NAMES[first]}", f"v_{NAMES[second]}"
    size, side = abs(tube.residuals[out]), "above" if v[out] > 0 else "below"
    moment = tube.w - v[out] * x[out]
    gap, rest = x[second] - x[first], moment + x[first] * v[out]
    return paragraphs(
        "Start with each residual:",
        table({"f(x)": tube.t - tube.residuals, "r = t - f(x)": tube.residuals}),
        f"{NAMES[tube.inside]} is inside the tube, so $v_{NAMES[tube.inside]} = 0$. "
        f"{NAMES[out]} is {side} the tube, so $v_{NAMES[out]} = {tex(v[out])}$. It is the only "
        f"point with slack: ${tex(size)} - {tex(tube.epsilon)} = {tex(size - tube.epsilon)}$.",
        f"{NAMES[first]} and {NAMES[second]} are on an edge. The coefficients add up to 0, so",
        f"$${one} = {signed_sum([tex(-v[out]), '-' + other])}.$$",
        rf"In $w = \sum_i v_i x_i$, move the term of {NAMES[out]} to the other side:",
        f"$${combination_tex(x[[first, second]], [one, other])} = {tex(tube.w)} - "
        rf"{factor(v[out])} \cdot {tex(x[out])} = {tex(moment)}.$$",
        f"Use the first equation to replace ${one}$, and collect the terms. This leaves "
        f"${combination_tex([gap], [other])} = {tex(rest)}$. So ${other} = {tex(v[second])}$ and "
        f"${one} = {tex(-v[out])} - {factor(v[second])} = {tex(v[first])}$.",
    )


def tube_coefficients(rng: Random) -> Draft:
    tube = _best_tube(rng)
    size = abs(tube.residuals[tube.outside])
    slack = blank(
        "Total slack",
        size - tube.epsilon,
        (size, "Slack is measured from the edge of the tube, not from the line."),
        (np.abs(tube.residuals).sum(), r"The first $\varepsilon$ of each residual is ignored."),
    )
    coefficients = [
        blank(f"$v_{NAMES[row]}$", v, *_slips(tube, row)) for row, v in enumerate(tube.coefficients)
    ]
    return {
        "prompt": paragraphs(
            f"Support vector regression with $C = {tex(tube.C)}$ and $\\varepsilon = "
            f"{tex(tube.epsilon)}$ is trained on these points. The result is $f(x) = w x + b$, "
            f"with $w = {tex(tube.w)}$ and $b = {tex(tube.b)}$. Find the total slack, and each "
            r"point's coefficient $v = \alpha - \alpha^*$.",
            table({"x": tube.x, "t": tube.t}),
        ),
        "answers": [slack, *coefficients],
        "hint": r"Compare each residual with $\varepsilon$. For the points on an edge, use "
        r"$\sum_i v_i = 0$ and $w = \sum_i v_i x_i$.",
        "solution": _solution(tube),
        "solution_plot": _plot(tube),
        "show_me": ShowMe(),  # nothing, since it draws only classifiers
    }

"""From a kernel to its feature map. Each kernel here is a polynomial in the inner product."""

import math
from random import Random

import numpy as np
from numpy.polynomial import polynomial
from numpy.typing import ArrayLike

from quizzes.generated.writing import Draft, blank, paragraphs, products, vector, whole_vector
from quizzes.show_me import show_me
from svm_core.text.numerals import tex
from svm_core.text.sums import combination_tex
from svm_core.text.wording import listed_in_full

# For each unknown of the map: the power of the inner product that it comes from, how many times
# its monomial appears in that power, and the features that it multiplies.
_ON_A_LINE = [(0, 1, [""]), (1, 1, ["x"]), (2, 1, ["x^2"]), (3, 1, ["x^3"])]
_IN_THE_PLANE = [
    (0, 1, [""]),
    (1, 1, ["x_1", "x_2"]),
    (2, 1, ["x_1^2", "x_2^2"]),
    (2, 2, ["x_1 x_2"]),
]


def _kernel(rng: Random, dot: str, degree: int) -> tuple[str, ArrayLike]:
    """A power, a product or a sum of kernels: its formula, and its coefficients from t^0 up."""
    first, second = ([rng.randint(1, 5), rng.choice((1, 1, 2, 3))] for _ in range(2))
    one, other = (f"({combination_tex(pair[::-1], (dot, ''))})" for pair in (first, second))
    power = polynomial.polypow(first, degree)
    form = rng.choice(("power", "product", "sum"))
    if form == "power":
        return f"{one}^{degree}", power
    if form == "sum":
        weight = rng.randint(2, 6)
        return f"{one}^{degree} + {weight} {dot}", polynomial.polyadd(power, [0, weight])
    product = polynomial.polymul(polynomial.polypow(first, degree - 1), second)
    return (one if degree == 2 else f"{one}^2") + other, product


def find_map(rng: Random) -> Draft:
    on_a_line = rng.random() < 0.5
    dot, degree = ("x z", rng.choice((2, 2, 3))) if on_a_line else (r"x \cdot z", 2)
    formula, terms = _kernel(rng, dot, degree)
    coefficients = np.asarray(terms, dtype=float)
    unknowns = _ON_A_LINE[: degree + 1] if on_a_line else _IN_THE_PLANE
    squares = [coefficients[power] * count for power, count, _ in unknowns]
    features = r",\ ".join(
        f"c_{n} {feature}".strip() for n, (*_, group) in enumerate(unknowns) for feature in group
    )
    x = whole_vector(rng, 1 if on_a_line else 2, 2)
    powers = float(x @ x) ** np.arange(degree + 1)
    length = float(coefficients @ powers)
    expanded = combination_tex(coefficients, ["", dot, f"({dot})^2", f"({dot})^3"][: degree + 1])
    root = r"That is its square: the factor comes once from $\phi(x)$ and once from $\phi(z)$."
    cross = r"The square $(x \cdot z)^2$ contains $x_1 x_2 z_1 z_2$ twice."
    return {
        "prompt": paragraphs(
            f"For points {'on a line' if on_a_line else 'in the plane'}, the kernel $k(x, z) = "
            f"{formula}$ has the feature map",
            rf"$$\phi(x) = ({features}).$$",
            rf"Find the positive numbers $c_0$ to $c_{len(unknowns) - 1}$. Then find $\lVert "
            rf"\phi(x) \rVert^2$ at $x = {vector(x)}$.",
        ),
        "answers": [
            *(
                blank(
                    f"$c_{n}$",
                    math.sqrt(square),
                    (square, root),
                    (math.sqrt(square / count), cross),
                )
                for n, (square, (_, count, _)) in enumerate(zip(squares, unknowns, strict=True))
            ),
            blank(
                r"$\lVert \phi(x) \rVert^2$",
                length,
                (math.sqrt(length), "That is the length. The question asks for its square."),
                (float(x @ x), "That is the squared length of $x$, before it is mapped."),
            ),
        ],
        "show_me": show_me(kernel=formula.replace(dot, " dot"), at=[x]),
        "hint": r"Multiply out $k(x, z)$, and write $\phi(x) \cdot \phi(z)$ beside it. Then "
        "compare the two, one monomial at a time.",
        "solution": paragraphs(
            "Multiply out the kernel:",
            f"$$k(x, z) = {expanded}.$$",
            ""
            if on_a_line
            else r"Here $x \cdot z = x_1 z_1 + x_2 z_2$, and its square is $x_1^2 z_1^2 + x_2^2 "
            r"z_2^2 + 2 x_1 x_2 z_1 z_2$.",
            r"In $\phi(x) \cdot \phi(z)$ each unknown is multiplied by itself. Comparing the "
            "terms gives "
            + listed_in_full(f"$c_{n}^2 = {tex(square)}$" for n, square in enumerate(squares))
            + ". So "
            + listed_in_full(f"$c_{n} = {_root(square)}$" for n, square in enumerate(squares))
            + ".",
            rf"A squared length is an inner product, so use the kernel with $z = x$. Then ${dot} = "
            f"{tex(powers[1])}$, and",
            rf"$$\lVert \phi(x) \rVert^2 = k(x, x) = {products(coefficients, powers)} = "
            f"{tex(length)}.$$",
        ),
    }


def _root(whole: float) -> str:
    root = math.isqrt(round(whole))
    return str(root) if root * root == whole else rf"\sqrt{{{tex(whole)}}}"

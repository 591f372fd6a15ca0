"""Problems on kernels: a value, a feature map, and whether a matrix can be a Gram matrix."""

import math
from itertools import combinations, product
from random import Random

import numpy as np

from quizzes.generated.writing import (
    Draft,
    blank,
    factor,
    matrix,
    paragraphs,
    products,
    squares,
    total,
    vector,
    whole_vector,
)
from quizzes.schema import Option
from quizzes.show_me import show_me
from svm_core import RBF, Linear, Polynomial
from svm_core.arrays import Floats
from svm_core.text.numerals import equals, tex
from svm_core.text.sums import combination_tex
from svm_core.text.wording import listed_in_full


def kernel(rng: Random) -> Draft:
    return rng.choice((_polynomial, _rbf, _feature_map))(rng)


def _two_points(rng: Random, largest_dot: int) -> tuple[Floats, Floats, str]:
    while True:
        x, z = whole_vector(rng, 2, 3), whole_vector(rng, 2, 3)
        if 0 < abs(x @ z) <= largest_dot and 0 < (x - z) @ (x - z) <= 20:
            return x, z, f"$x = {vector(x)}$ and $z = {vector(z)}$"


def _polynomial(rng: Random) -> Draft:
    x, z, points = _two_points(rng, 5)
    degree, constant, dot = rng.choice((2, 3)), rng.choice((1, 2)), float(x @ z)
    answer = Polynomial(degree, coef0=constant)(x, z).item()
    return {
        "prompt": rf"Evaluate the polynomial kernel $k(x, z) = (x \cdot z + {constant})^{degree}$ "
        f"at {points}.",
        "answers": [
            blank(
                "$k(x, z)$",
                answer,
                (dot**degree + constant, "Add the constant first, and then take the power."),
                (dot**degree, "You left out the constant inside the bracket."),
                (dot + constant, "That is the bracket. Now take its power."),
                tolerance=0.01,
            )
        ],
        "show_me": show_me(kernel=f"(dot + {constant})^{degree}", at=[x, z]),
        "hint": "No feature map is needed: start from the ordinary dot product.",
        "solution": paragraphs(
            rf"$$x \cdot z = {products(x, z)} = {tex(dot)},$$",
            f"$$k(x, z) = ({tex(dot)} + {constant})^{degree} = {tex(answer)}.$$",
        ),
    }


def _rbf(rng: Random) -> Draft:
    x, z, points = _two_points(rng, 18)
    squared = float((x - z) @ (x - z))
    gamma = rng.choice([g for g in (0.1, 0.25, 0.5, 1, 2) if 0.2 <= g * squared <= 3])
    answer = RBF(gamma)(x, z).item()
    return {
        "prompt": r"Evaluate the RBF kernel $k(x, z) = \exp(-\gamma \lVert x - z \rVert^2)$ with "
        rf"$\gamma = {tex(gamma)}$ at {points}.",
        "answers": [
            blank(
                "$k(x, z)$",
                answer,
                (math.exp(-gamma * math.sqrt(squared)), "The exponent has the squared distance."),
                (1 / answer, "The exponent is negative: an RBF value is never above 1."),
                (math.exp(-squared), r"Multiply the squared distance by $\gamma$."),
                (-gamma * squared, "That is the exponent. Now take its exponential."),
            )
        ],
        "show_me": show_me(kernel=f"exp(-{gamma} dist^2)", at=[x, z]),
        "hint": "Subtract the points, and add up the squares of the differences.",
        "solution": paragraphs(
            rf"$$x - z = {vector(x - z)}, \quad \lVert x - z \rVert^2 = {squares(x - z)} = "
            f"{tex(squared)},$$",
            rf"$$k(x, z) = \exp\left(-{tex(gamma)} \cdot {tex(squared)}\right) = "
            rf"\exp\left({tex(-gamma * squared)}\right) {equals(answer)}.$$",
        ),
    }


def _feature_map(rng: Random) -> Draft:
    x, z, points = _two_points(rng, 9)
    lifted_x, lifted_z = (np.array([a * a, math.sqrt(2) * a * b, b * b]) for a, b in (x, z))
    answer, cross = Polynomial(2, coef0=0)(x, z).item(), x.prod()
    dot = float(x @ z)
    why = r"The square of $x_1 z_1 + x_2 z_2$ has the cross term $2 x_1 x_2 z_1 z_2$."
    return {
        "prompt": r"The kernel $k(x, z) = (x \cdot z)^2$ has the feature map $\phi(x) = (x_1^2,\ "
        r"c\, x_1 x_2,\ x_2^2)$ for one positive number $c$. For "
        rf"{points}, find the middle entry of $\phi(x)$, and $\phi(x) \cdot \phi(z)$.",
        "answers": [
            blank(
                "Middle entry",
                lifted_x[1],
                (2 * cross, f"{why} Its 2 is shared between the two points, so it is $c^2$."),
                (cross, f"{why} With $c = 1$ its 2 would be lost."),
            ),
            blank(
                r"$\phi(x) \cdot \phi(z)$",
                answer,
                (dot, r"That is $x \cdot z$. The kernel is its square."),
                (float(x**2 @ z**2), "You left out the product of the middle entries."),
            ),
        ],
        "show_me": show_me(map="x1^2, sqrt(2) x1 x2, x2^2", at=[x, z]),
        "hint": r"Expand $(x_1 z_1 + x_2 z_2)^2$, and compare it with $\phi(x) \cdot \phi(z)$.",
        "solution": paragraphs(
            r"$$(x_1 z_1 + x_2 z_2)^2 = x_1^2 z_1^2 + 2\, x_1 x_2\, z_1 z_2 + x_2^2 z_2^2.$$",
            r"In $\phi(x) \cdot \phi(z)$ the middle term has the factor $c^2$, so $c = \sqrt2$:",
            rf"$$\phi(x) = {vector(lifted_x)}, \quad \phi(z) = {vector(lifted_z)},$$",
            rf"$$\phi(x) \cdot \phi(z) = {total(lifted_x * lifted_z)} = {tex(answer)}.$$",
            rf"The kernel agrees: $(x \cdot z)^2 = {factor(dot)}^2 = {tex(answer)}$.",
        ),
    }


def _negative_direction(K: Floats) -> Floats | None:
    """The simplest small whole vector v with v.Kv < 0."""
    vectors = np.array(list(product((1, 0, -1, 2, -2), repeat=len(K))), dtype=float)
    negative = vectors[((vectors @ K) * vectors).sum(axis=1) < 0]
    return min(negative, key=lambda v: abs(v).sum(), default=None)


def _valid(rng: Random, size: int) -> tuple[Floats, str]:
    features = np.array([whole_vector(rng, 2, 2) + rng.randint(0, 1) for _ in range(size)])
    K = Linear()(features, features)
    steps = listed_in_full(
        rf"${factor(K[i, j])}^2 \le {tex(K[i, i])} \cdot {tex(K[j, j])}$" for i, j in _pairs(K)
    )
    weights = [f"u_{row + 1}" for row in range(size)]
    summed = " + ".join(f"({combination_tex(one, weights)})^2" for one in features.T if one.any())
    return K, paragraphs(
        "The matrix is symmetric, nothing on its diagonal is negative, and each pair of points "
        rf"passes the 2 by 2 test $K_{{ij}}^2 \le K_{{ii}} K_{{jj}}$: {steps}.",
        "For two points that is enough. As a check, write the weighted sum as a sum of squares:"
        if size == 2
        else "For three points that is not yet enough. But the weighted sum is a sum of squares:",
        rf"$$\sum_{{i, j}} u_i u_j K_{{ij}} = {summed or 0}.$$",
        "This is never negative, so $K$ is positive semi-definite. It is the Gram matrix of the "
        f"feature vectors {listed_in_full(f'${vector(row)}$' for row in features)}.",
    )


def _pairs(K: Floats) -> list[tuple[int, int]]:
    return list(combinations(range(len(K)), 2))


def _asymmetric(rng: Random, size: int) -> tuple[Floats, str]:
    K, _ = _valid(rng, size)
    i, j = rng.choice(_pairs(K))
    K[i, j] += rng.choice((-1, 1))
    return K, (
        f"A kernel has $k(x, z) = k(z, x)$, but here $K_{{{i + 1}{j + 1}}} = {tex(K[i, j])}$ and "
        f"$K_{{{j + 1}{i + 1}}} = {tex(K[j, i])}$. So it is not a Gram matrix."
    )


def _indefinite(rng: Random, size: int) -> tuple[Floats, str]:
    v = None
    while v is None:
        K = np.diag([float(rng.randint(1, 5)) for _ in range(size)])
        for i, j in _pairs(K):
            K[i, j] = K[j, i] = rng.randint(-2, 4)
        v = _negative_direction(K)
    return K, paragraphs(
        r"The matrix is symmetric. For a Gram matrix, $u^\top K u = \sum_{i, j} u_i u_j K_{ij}$ "
        r"is the squared length of $\sum_i u_i \phi(x_i)$, so it is never negative. "
        "Try signs that make the large entries "
        f"off the diagonal count against it. With $u = {vector(v)}$,",
        rf"$$Ku = {vector(K @ v)}, \quad u^\top K u = {products(v, K @ v)} = "
        f"{tex(float(v @ K @ v))}.$$",
        "So $K$ has a negative eigenvalue, and is not a Gram matrix.",
    )


def gram(rng: Random) -> Draft:
    K, solution = rng.choice((_valid, _asymmetric, _indefinite))(rng, rng.choice((2, 3)))
    symmetric = np.array_equal(K, K.T)
    valid = symmetric and bool(np.linalg.eigvalsh(K).min() > -1e-9)
    compare = "Compare each entry with its mirror image across the diagonal."
    found = r"It is symmetric, but some $u$ has $u^\top K u < 0$."
    truth = r"It is symmetric, and $u^\top K u$ is never negative." if valid else found
    options = [
        ("Yes: it is symmetric and positive semi-definite", valid, truth if symmetric else compare),
        ("No: it is not symmetric", not symmetric, compare),
        (
            "No: it is symmetric, but has a negative eigenvalue",
            symmetric and not valid,
            truth if symmetric else compare,
        ),
    ]
    if K.min() < 0:
        options.append(("No: it has a negative entry", False, "A dot product can be negative."))
    elif K.max() > 1:
        options.append(("No: it has an entry above 1", False, "A dot product can be any size."))
    return {
        "prompt": paragraphs(
            "Can this be the Gram matrix $K_{ij} = k(x_i, x_j)$ of some valid kernel?",
            f"$$K = {matrix(K)}$$",
        ),
        "options": [Option(text=t, correct=correct, feedback=why) for t, correct, why in options],
        "hint": r"Check symmetry first. Then try the 2 by 2 test, $K_{ij}^2 \le K_{ii} K_{jj}$, "
        r"on each pair. With three points, also try small whole weights $u$ in $u^\top K u$.",
        "solution": solution,
    }

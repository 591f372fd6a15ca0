"""The dual with a kernel, solved by hand on two or three points."""

import math
from random import Random

import numpy as np

from quizzes.generated.kernel_fits import Solved, curvature, gaussian, solved, whole_valued
from quizzes.generated.writing import (
    ALPHAS,
    Draft,
    blank,
    matrix,
    paragraphs,
    products,
    vector,
)
from svm_core.arrays import Floats
from svm_core.text.numerals import decimal_tex, equals, tex
from svm_core.text.sums import combination_tex


def _dual_steps(problem: Solved) -> str:
    K, y, M = problem.K, problem.y, curvature(problem.K)
    names = ALPHAS[: len(y)]

    def quadratic(entries: Floats, symbols: list[str]) -> str:
        rows, columns = np.triu_indices(len(symbols))
        monomials = (
            f"{symbols[i]}^2" if i == j else f"{symbols[i]} {symbols[j]}"
            for i, j in zip(rows, columns, strict=True)
        )
        return combination_tex(entries[rows, columns] * (2 - (rows == columns)), monomials)

    equations = r", \quad ".join(f"{combination_tex(row, names[1:])} = 2" for row in M)
    found = r", \quad ".join(f"{n} = {tex(a)}" for n, a in zip(names, problem.alpha, strict=True))
    return paragraphs(
        "The Gram matrix, with its rows in the order of the table, is",
        f"$$K = {matrix(K)}.$$",
        r"The dual is $\sum_i \alpha_i - \tfrac12 \sum_{i, j} \alpha_i \alpha_j y_i y_j K_{ij}$. "
        "The double sum is",
        f"$${quadratic(K * np.outer(y, y), names)}.$$",
        rf"The constraint $\sum_i \alpha_i y_i = 0$ says ${names[0]} = {' + '.join(names[1:])}$. "
        "Putting that in makes the dual",
        rf"$${combination_tex([2] * len(M), names[1:])} - \tfrac12 \left("
        rf"{quadratic(M, names[1:])}\right).$$",
        "At its maximum the derivative in each multiplier is zero:",
        f"$${equations},$$",
        f"$${found}.$$",
        "No multiplier is negative, so this is the optimum. P is a support vector, so it scores "
        r"its label, and $b = y_P - \sum_i \alpha_i y_i\, k(x_i, P)$:",
        rf"$$b = {tex(y[0])} - \left("
        rf"{products(problem.alpha * y, K[0])}\right) = {tex(problem.b)}.$$",
        problem.score_step(),
    )


def _gaussian_steps(problem: Solved, gamma: float) -> str:
    def power(x: Floats, z: Floats) -> str:
        return rf"\exp\left({tex(-gamma * math.dist(x, z) ** 2)}\right)"

    (first, second), label, shared = problem.X, problem.y[0], problem.K[0, 1]
    plus, minus = problem.X if label > 0 else problem.X[::-1]
    return paragraphs(
        rf"Here $k(P, P) = k(Q, Q) = 1$. Write $c = k(P, Q) = {power(first, second)} "
        rf"\approx {decimal_tex(shared, 4)}$.",
        r"The constraint $\sum_i \alpha_i y_i = 0$ gives both points the same multiplier "
        r"$\alpha$, so the dual is $2 \alpha - \tfrac12 \alpha^2 (1 - 2 c + 1)$. Its derivative "
        r"$2 - 2 \alpha (1 - c)$ is zero at",
        rf"$$\alpha = \frac{{1}}{{1 - c}} = \frac{{1}}{{1 - {power(first, second)}}} "
        f"{equals(problem.alpha[0])}.$$",
        r"The $+1$ point scores $\alpha (1 - c) + b = 1$, so $b = 0$. At the new point,",
        rf"$$f(x) = \frac{{{power(plus, problem.new)} - {power(minus, problem.new)}}}"
        f"{{1 - {power(first, second)}}} {equals(problem.score)}.$$",
    )


def kernel_dual(rng: Random) -> Draft:
    if rng.random() < 0.2:
        setting, gamma = gaussian(rng)
        problem = solved(rng, setting, 2, exact=False)
        solution = _gaussian_steps(problem, gamma)
    else:
        problem = solved(rng, whole_valued(rng), rng.choice((2, 3, 3, 3)))
        solution = _dual_steps(problem)
    half = r"Check the factors: the dual has $\tfrac12$, and each pair $i \ne j$ appears twice."
    unsigned = float(problem.alpha @ problem.values) + problem.b
    return {
        "prompt": problem.prompt(
            "Solve its dual on these points, which are all support vectors. Then find $b$, and "
            f"the score of $x = {vector(problem.new)}$."
        ),
        "answers": [
            *(
                blank(
                    f"${name}$",
                    alpha,
                    (-alpha, r"No multiplier is negative: the sign belongs to $y_i$."),
                    (alpha / 2, half),
                    (alpha * 2, half),
                )
                for name, alpha in zip(ALPHAS, problem.alpha, strict=False)
            ),
            blank(
                "$b$", problem.b, (-problem.b, "Check the sign: $b$ is the label minus the sum.")
            ),
            blank(
                "$f(x)$",
                problem.score,
                (problem.score - problem.b, "The score also adds $b$."),
                (unsigned, "Multiply each term by the label of its support vector."),
            ),
        ],
        "show_me": problem.shown,
        "hint": r"Write the Gram matrix, and then the dual. Use $\sum_i \alpha_i y_i = 0$ to "
        "remove one multiplier, and set the derivative in each of the others to zero.",
        "solution": solution,
    }

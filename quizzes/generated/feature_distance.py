"""Distances in feature space, found from the kernel alone."""

import math
from random import Random

from quizzes.generated.kernel_fits import gaussian, solved, whole_valued
from quizzes.generated.writing import (
    Draft,
    blank,
    paragraphs,
    total,
    vector,
)
from quizzes.show_me import show_me
from svm_core.text.numerals import equals, tex


def _between_points(rng: Random) -> Draft:
    setting, gamma = gaussian(rng) if rng.random() < 0.3 else (whole_valued(rng), 0)
    x, z = points = setting.sample(rng, 2)
    (xx, xz), (_, zz) = setting.kernel(points, points)
    squared, gap = xx - 2 * xz + zz, float((x - z) @ (x - z))
    shared = rf"\exp\left({tex(-gamma * gap)}\right)" if gamma else tex(xz)
    expanded = rf"{tex(xx)} - 2 \cdot {shared} + {tex(zz)}"
    return {
        "prompt": rf"The kernel $k(x, z) = {setting.formula}$ has a feature map $\phi$. For $x = "
        rf"{vector(x)}$ and $z = {vector(z)}$, find the distance $\lVert \phi(x) - \phi(z) \rVert$ "
        "in feature space.",
        "answers": [
            blank(
                "Distance",
                math.sqrt(squared),
                (squared, "That is the squared distance. Take its square root."),
                (math.sqrt(gap), "That is the distance before the points are mapped."),
                (math.sqrt(squared + xz), "The term $k(x, z)$ appears twice in the square."),
                (math.sqrt(xx + zz), "The square also has the middle term $-2 k(x, z)$."),
                (xz, "That is $k(x, z)$, an inner product. A distance needs two more values."),
            )
        ],
        "show_me": show_me(kernel=setting.typed, at=points),
        "hint": r"You do not need $\phi$. Write the squared distance as an inner product of "
        r"$\phi(x) - \phi(z)$ with itself, and multiply it out.",
        "solution": paragraphs(
            "Multiply out the square. Each inner product is a value of the kernel:",
            r"$$\lVert \phi(x) - \phi(z) \rVert^2 = k(x, x) - 2 k(x, z) + k(z, z).$$",
            f"Here $k(x, x) = {tex(xx)}$, $k(x, z) = {shared}$ and $k(z, z) = {tex(zz)}$, so the "
            "distance is",
            rf"$$\sqrt{{{expanded}}} {equals(math.sqrt(squared))}.$$",
            ""
            if squared
            else "The feature map sends these two different points to the same place.",
        ),
    }


def _to_the_boundary(rng: Random) -> Draft:
    problem = solved(rng, whole_valued(rng), rng.choice((2, 3)))
    size, squared_norm = abs(problem.score), problem.alpha.sum()
    answer = size / math.sqrt(squared_norm)
    return {
        "prompt": problem.prompt(
            f"It has $b = {tex(problem.b)}$ and these support vectors. For $x = "
            rf"{vector(problem.new)}$, how far is $\phi(x)$ from the maximum-margin hyperplane in "
            "feature space?",
            with_alpha=True,
        ),
        "answers": [
            blank(
                "Distance",
                answer,
                (size, r"That is the size of the score. Divide it by $\lVert w \rVert$."),
                (size / squared_norm, r"You divided by $\lVert w \rVert^2$. Take its square root."),
                (-answer, "A distance is never negative. The sign only tells you the side."),
            )
        ],
        "show_me": problem.shown,
        "hint": r"The distance is still $\lvert f(x) \rvert / \lVert w \rVert$. Write both $f(x)$ "
        r"and $w \cdot w$ with kernel values, using $w = \sum_i \alpha_i y_i\, \phi(x_i)$.",
        "solution": paragraphs(
            problem.score_step(),
            r"Next, $\lVert w \rVert^2 = \sum_{i, j} \alpha_i \alpha_j y_i y_j\, k(x_i, x_j)$. At "
            "the hard-margin optimum the primal and dual values are equal, so this is the sum of "
            f"the multipliers: ${total(problem.alpha)} = {tex(squared_norm)}$. The distance is",
            rf"$$\frac{{\lvert f(x) \rvert}}{{\lVert w \rVert}} = {tex(size)} / "
            rf"\sqrt{{{tex(squared_norm)}}} {equals(answer)}.$$",
        ),
    }


def feature_distance(rng: Random) -> Draft:
    return rng.choice((_between_points, _to_the_boundary))(rng)

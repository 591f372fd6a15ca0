"""Problems on one given hyperplane: its score, its distance from a point, its street."""

from random import Random

import numpy as np

from quizzes.generated.writing import (
    Draft,
    blank,
    paragraphs,
    score_steps,
    signed,
    squares,
    vector,
    whole_vector,
)
from quizzes.show_me import show_me
from svm_core.arrays import Floats
from svm_core.text.numerals import equals, tex
from svm_core.theory.geometry import Hyperplane

# The length of each is a whole number, or the root of a small one.
_NORMALS = [(3, 4), (6, 8), (5, 12), (1, 1), (1, 2), (1, 3), (2, 2), (1, 2, 2), (2, 3, 6)]
_SQUARED = r"You divided by $\lVert w \rVert^2$. Take the square root of the sum of squares."
_ADDED = (
    r"$\lVert w \rVert$ is the root of the sum of the squared entries, not the sum of their sizes."
)


def _normal(rng: Random) -> Floats:
    sizes = list(rng.choice(_NORMALS))
    rng.shuffle(sizes)
    return sizes * whole_vector(rng, len(sizes), 1)


def _plane_and_point(rng: Random, w: Floats) -> tuple[Hyperplane, Floats]:
    while True:
        plane, x = Hyperplane(w, whole_vector(rng, 1, 6)[0]), whole_vector(rng, len(w), 4)
        if plane.score(x) != 0:
            return plane, x


def _norm_step(plane: Hyperplane) -> str:
    return rf"$$\lVert w \rVert = \sqrt{{{squares(plane.w)}}} = {tex(plane.norm)}.$$"


def _quotient(top: float, bottom: float) -> str:
    written, simplest = rf"= \frac{{{tex(top)}}}{{{tex(bottom)}}}", equals(top / bottom)
    return written if written == simplest else f"{written} {simplest}"


def classify(rng: Random) -> Draft:
    plane, x = _plane_and_point(rng, whole_vector(rng, rng.choice((2, 2, 3)), 4))
    w, b, score = plane.w, plane.b, float(plane.score(x))
    label = np.sign(score)
    return {
        "prompt": f"A linear classifier has $w = {vector(w)}$ and $b = {tex(b)}$. Find the score "
        f"of $x = {vector(x)}$, and the class that is predicted for it ($+1$ or $-1$).",
        "answers": [
            blank(
                "$f(x)$",
                score,
                (score - b, r"That is $w \cdot x$. The score also adds $b$."),
                (score - 2 * b, r"In this course $b$ is added: $f(x) = w \cdot x + b$."),
            ),
            blank(
                "Class",
                label,
                (-label, "A positive score predicts $+1$, and a negative score $-1$."),
                (0, "The classes are $+1$ and $-1$, not 1 and 0."),
            ),
        ],
        "show_me": show_me(w=w, b=b, at=[x]),
        "hint": "Multiply $w$ and $x$ entry by entry, add up, then add $b$. The sign decides.",
        "solution": paragraphs(
            rf"$$f(x) = w \cdot x + b = {score_steps(w, b, x)}.$$",
            f"The score is {'positive' if label > 0 else 'negative'}, so the predicted class is "
            f"${signed(label)}$.",
        ),
    }


def distance(rng: Random) -> Draft:
    plane, x = _plane_and_point(rng, _normal(rng))
    w, b, size = plane.w, plane.b, abs(float(plane.score(x)))
    answer = abs(float(plane.signed_distance(x)))
    return {
        "prompt": rf"How far is $x = {vector(x)}$ from the hyperplane $w \cdot x + b = 0$ with "
        f"$w = {vector(w)}$ and $b = {tex(b)}$?",
        "answers": [
            blank(
                "Distance",
                answer,
                (-answer, "A distance is never negative. The sign only tells you the side."),
                (size, r"That is the size of the score. Divide it by $\lVert w \rVert$."),
                (size / plane.norm**2, _SQUARED),
                (
                    abs(float(w @ x)) / plane.norm,
                    r"You left out $b$: the score is $w \cdot x + b$.",
                ),
                (size / abs(w).sum(), _ADDED),
            )
        ],
        "show_me": show_me(w=w, b=b, at=[x]),
        "hint": r"The score changes by $\lVert w \rVert$ for each unit that you walk along $w$.",
        "solution": paragraphs(
            "Find the score of the point and the length of $w$:",
            f"$$f(x) = {score_steps(w, b, x)},$$",
            _norm_step(plane),
            r"The score changes by $\lVert w \rVert$ per unit along $w$, so the distance is",
            rf"$$\frac{{\lvert f(x) \rvert}}{{\lVert w \rVert}} "
            f"{_quotient(size, plane.norm)}.$$",
        ),
    }


def width(rng: Random) -> Draft:
    plane, _ = _plane_and_point(rng, _normal(rng))
    nearest = rng.choice((1, 1, 1, 2, 3, 5))
    canonical = Hyperplane(plane.w / nearest, plane.b / nearest)
    answer = 2 / canonical.norm
    given = f"$w = {vector(plane.w)}$ and $b = {tex(plane.b)}$"
    unscaled = "That holds when the nearest points score $+1$ and $-1$. Here they do not."
    return {
        "prompt": (
            f"A hard-margin SVM has {given}."
            if nearest == 1
            else f"A separating hyperplane has {given}. The nearest points on its two sides "
            f"score $+{nearest}$ and $-{nearest}$."
        )
        + " What is the margin width: the full width of the street, from gutter to gutter?",
        "answers": [
            blank(
                "Width",
                answer,
                (2 / plane.norm, rf"You used $2/\lVert w \rVert$. {unscaled}"),
                (answer / 2, "That reaches from the boundary to one gutter. The street has two."),
                (answer / plane.norm, _SQUARED),
                (2 * nearest / abs(plane.w).sum(), _ADDED),
                (plane.norm, r"That is $\lVert w \rVert$. A longer $w$ means a narrower street."),
            )
        ],
        "show_me": show_me(w=canonical.w, b=canonical.b),
        "hint": r"A point with score $f$ is $\lvert f \rvert / \lVert w \rVert$ from the boundary.",
        "solution": paragraphs(
            "Start with the length of $w$:",
            _norm_step(plane),
            rf"The edges of the street score $\pm {nearest}$, so each is ${nearest}/\lVert w "
            r"\rVert$ from the boundary. The value of $b$ moves the street without changing its "
            "width, which is",
            rf"$$\frac{{{2 * nearest}}}{{\lVert w \rVert}} {_quotient(2 * nearest, plane.norm)}.$$",
        ),
    }

"""Three fits to one data set: which picture belongs to which value of C, or of gamma?"""

from dataclasses import dataclass
from itertools import combinations, pairwise, permutations
from random import Random

import numpy as np
from contourpy import contour_generator

from quizzes.generated.writing import Draft, paragraphs, street
from quizzes.plots import Curve, Line, Plot, Point
from quizzes.schema import Option
from svm_core import RBF, Model, fit
from svm_core.datasets.shapes import sample
from svm_core.text.numerals import decimal
from svm_core.text.wording import listed_in_full

_POINTS = 24
_RBF_C = 10


@dataclass(frozen=True)
class _Picture:
    """A fit, its drawing, and the measurement of the drawing that gives its setting away."""

    setting: float
    model: Model
    measure: float
    fact: str
    lines: tuple[Line, ...] = ()
    curves: tuple[Curve, ...] = ()

    def plot(self, number: int) -> Plot:
        X, y, support = self.model.X, self.model.y, self.model.support
        low, high = _corners(self.model)
        return Plot(
            points=tuple(Point(at=tuple(X[i]), y=y[i], ring=support[i]) for i in range(len(y))),
            lines=self.lines,
            curves=self.curves,
            window=((low[0], high[0]), (low[1], high[1])),
            caption=f"Plot {number}",
            description=f"{self.fact}, and {support.sum()} of {len(y)} points are ringed.",
        )


def _corners(model: Model) -> tuple[list[float], list[float]]:
    return (model.X.min(axis=0) - 0.5).tolist(), (model.X.max(axis=0) + 0.5).tolist()


def _vary_c(rng: Random) -> list[_Picture]:
    X, y = sample("blobs", _POINTS, noise=0.35, seed=rng.randrange(2**32))
    pictures = []
    for C in rng.choice(((0.03, 0.3, 30), (0.05, 0.5, 50), (0.04, 0.4, 100))):
        model = fit(X, y, C=C)
        fact = f"the street is {decimal(model.margin_width, 2)} wide"
        pictures.append(_Picture(C, model, model.w_norm, fact, (street(model.w, model.b),)))
    return pictures


def _vary_gamma(rng: Random) -> list[_Picture]:
    X, y = sample("moons", _POINTS, noise=0.2, seed=rng.randrange(2**32))
    pictures = []
    for gamma in rng.choice(((0.02, 1, 20), (0.05, 1, 30), (0.03, 0.8, 25))):
        model = fit(X, y, C=_RBF_C, kernel=RBF(gamma))
        xs, ys = np.linspace(*_corners(model), 90).T
        paths = [
            np.asarray(path)
            for path in contour_generator(xs, ys, model.decision_grid(xs, ys)).lines(0)
        ]
        headings = (np.unwrap(np.arctan2(*np.diff(path, axis=0).T)) for path in paths)
        turning = np.degrees(sum(abs(np.diff(heading)).sum() for heading in headings))
        curves = tuple(Curve(through=path.round(3).tolist()) for path in paths)
        fact = f"the boundary bends through about {round(turning, -1):.0f}° in all"
        # The 45 keeps two nearly straight boundaries from counting as different.
        pictures.append(_Picture(gamma, model, turning + 45, fact, curves=curves))
    return pictures


def match(rng: Random) -> Draft:
    vary, symbol, family, rule = rng.choice(
        (
            (
                _vary_c,
                "C",
                "a linear SVM",
                "A larger $C$ penalises margin violations more, so the street becomes narrower.",
            ),
            (
                _vary_gamma,
                r"\gamma",
                f"an RBF SVM with $C = {_RBF_C}$",
                r"A larger $\gamma$ makes each bump narrower, so the boundary can bend more.",
            ),
        )
    )
    pictures = vary(rng)
    # Keep only data on which the usual rule shows at a glance.
    while any(b.measure < 1.6 * a.measure for a, b in pairwise(pictures)):
        pictures = vary(rng)
    settings = [picture.setting for picture in pictures]
    rng.shuffle(pictures)

    def option(order: tuple[float, ...]) -> Option:
        swapped = [
            f" Compare plots {i + 1} and {j + 1}."
            for i, j in combinations(range(3), 2)
            if (order[i] < order[j]) != (pictures[i].setting < pictures[j].setting)
        ]
        text = "; ".join(
            f"plot\xa0{n}:\xa0${symbol} = {value:g}$" for n, value in enumerate(order, 1)
        )
        return Option(
            text="P" + text[1:], correct=not swapped, feedback=rule + "".join(swapped[:1])
        )

    return {
        "prompt": f"Each plot shows {family}, fitted to the same points, with ${symbol}$ one of "
        f"{listed_in_full(f'${value:g}$' for value in settings)}. Which plot has which value?",
        "panels": [picture.plot(number) for number, picture in enumerate(pictures, 1)],
        "options": [option(order) for order in permutations(settings)],
        "hint": f"Put the plots in order by how closely they follow the training points. "
        f"What does a larger ${symbol}$ do to that?",
        "solution": paragraphs(
            rule,
            "\n".join(
                f"- In plot {number} {picture.fact}: ${symbol} = {picture.setting:g}$."
                for number, picture in enumerate(pictures, 1)
            ),
        ),
    }

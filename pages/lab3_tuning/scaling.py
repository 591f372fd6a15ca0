"""The same birds weighed in different units, with and without standardising."""

from functools import lru_cache
from typing import Annotated

import numpy as np

from pages.lab3_tuning.birds import Birds
from pages.ui.demo import Demo, Formula, Frame, Numbers, Slider, State, Toggle
from pages.ui.figures import classes, marks
from pages.ui.figures.axes import Axis, chart
from pages.ui.figures.colours import ACCENT, faded
from svm_core import RBF
from svm_core.selection.cross_validation import cross_validated_accuracy, usual_gamma
from svm_core.selection.multiclass import fit_classifier
from svm_core.selection.scaling import fit_scaler
from svm_core.text import numerals

BIRDS = Birds(("bill_depth_mm", "body_mass_g"), ("Adelie", "Gentoo"))
C = 1.0


class UnitOfMass(State):
    unit: Annotated[float, Slider("Unit of mass", 1, 100_000, 0.1, log=True, unit=" g")] = 1.0
    standardise: Annotated[bool, Toggle("Standardise both features")] = False


def _verdict(mass_share: float) -> str:
    if mass_share > 0.98:
        return "Mass makes up nearly all of every distance, so the SVM hardly sees the bill."
    if mass_share < 0.02:
        return "The bill makes up nearly all of every distance, so the SVM hardly sees the mass."
    return "Both features count, and the boundary finds the slanting gap between the species."


@lru_cache(maxsize=128)
def draw(state: UnitOfMass) -> Frame:
    X, y, standardise = BIRDS.X / [1, state.unit], BIRDS.y, state.standardise
    accuracy = cross_validated_accuracy(X, y, C, standardise=standardise)
    kernel = RBF(usual_gamma(X, standardise))
    classifier = fit_classifier(X, y, C, kernel, standardise=standardise)
    xs, ys = BIRDS.mesh(60)
    regions = classes.regions(xs, ys, classifier.score_grid(xs, ys / state.unit), gutters=False)

    spreads = fit_scaler(X, standardise).transform(X).std(axis=0)
    shares = 100 * spreads**2 / np.sum(spreads**2)
    texts = [f"{share:.1f}%" for share in shares]
    bars = chart(
        [
            marks.bars([0, 1], shares, faded(ACCENT, 70), width=0.5),
            marks.labels(np.column_stack([[0, 1], shares]), texts, clearance=2),
        ],
        Axis("share of the mean squared distance", -0.6, 1.6, {0: "bill depth", 1: "body mass"}),
        Axis("", 0, 120, {0: "0%", 50: "50%", 100: "100%"}),
    )
    depth, mass = (numerals.decimal_tex(float(f"{spread:.3g}")) for spread in spreads)
    relation = "=" if standardise else r"\approx"
    mistakes = round(len(y) * (1 - accuracy))
    return Frame(
        [BIRDS.figure(regions + BIRDS.markers()), bars],
        f"Cross-validation gets {mistakes} of {len(y)} birds wrong. {_verdict(shares[1] / 100)}",
        [
            Numbers(
                {
                    "Cross-validated accuracy": f"{accuracy:.1%}",
                    "Support vectors": str(classifier.support.sum()),
                }
            ),
            Formula(
                rf"s_\text{{depth}} {relation} {depth}, \quad s_\text{{mass}} {relation} {mass}"
            ),
        ],
        achieved={
            "balance": not standardise and accuracy == 1,
            "overshoot": bool(shares[1] < 2),
            "standardise": standardise,
        },
    )


DEMO = Demo(
    "scaling",
    "Which feature does the SVM see?",
    UnitOfMass,
    draw,
    opens_with=["unit", "Figure 2", "Numbers"],
)

"""The cross-validated map of C and gamma, in which a cell opens its boundary."""

from functools import cache
from typing import Annotated

import numpy as np

from pages.lab3_tuning.birds import Birds
from pages.ui.demo import Demo, Frame, Handle, Numbers, Position, State, Toggle, View
from pages.ui.figures import classes, svm
from pages.ui.figures.search_map import search_map
from svm_core import RBF
from svm_core.selection.cross_validation import Search, search
from svm_core.selection.folds import splits
from svm_core.selection.multiclass import Classifier, fit_classifier

BIRDS = Birds(("bill_length_mm", "flipper_length_mm"), ("Adelie", "Chinstrap"))
TRAIN, TEST = next(splits(BIRDS.y, folds=4))
# Powers of ten: gamma across, C up.
_POWERS = View(-2, 2, -2, 3)
GAMMAS = tuple(10.0**power for power in range(-2, 3))
CS = tuple(10.0**power for power in range(-2, 4))


@cache
def searched() -> Search:
    return search(BIRDS.X[TRAIN], BIRDS.y[TRAIN], CS, GAMMAS)


@cache
def trained(C: float, gamma: float) -> Classifier:
    return fit_classifier(BIRDS.X[TRAIN], BIRDS.y[TRAIN], C, RBF(gamma))


def _open_the_choice(state: "Map") -> "Map":
    C, gamma = searched().best
    return state.but(cell=tuple(np.log10([gamma, C]).round().tolist())) if state.tested else state


class Map(State):
    cell: Annotated[
        Position,
        Handle("Open cell", _POWERS, snap=1, figure=1, axes=("log₁₀ γ", "log₁₀ C"), jumps=True),
    ] = (0.0, 1.0)
    tested: Annotated[
        bool, Toggle("Score the search's choice on the test set", then=_open_the_choice)
    ] = False


def draw(state: Map) -> Frame:
    gamma, C = (10.0 ** round(power) for power in state.cell)
    found, classifier = searched(), trained(C, gamma)
    validated = found.accuracy[CS.index(C), GAMMAS.index(gamma)]
    predicted = classifier.predict(BIRDS.X)
    training = np.mean((predicted == BIRDS.y)[TRAIN])
    missed = TEST & (trained(*found.best).predict(BIRDS.X) != BIRDS.y)
    only_adelie, memorised = not predicted.any(), training == 1 and validated < 0.8

    xs, ys = BIRDS.mesh(150 if gamma > 1 else 80)
    traces = classes.regions(xs, ys, classifier.score_grid(xs, ys), gutters=False)
    on_test = state.tested and (C, gamma) == found.best
    traces += BIRDS.markers(TEST if on_test else TRAIN)
    if on_test:
        traces.append(svm.crosses(BIRDS.X[missed]))
        sentence = (
            f"These are the {TEST.sum()} test birds, which played no part in training or in the "
            f"search. Its choice, C = {C:g} and γ = {gamma:g}, gets {missed.sum()} of them wrong."
        )
    else:
        sentence = (
            f"C = {C:g} and γ = {gamma:g}, trained on these {TRAIN.sum()} birds, with "
            f"{classifier.support.sum()} support vectors. "
        )
        if only_adelie:
            sentence += "It calls every bird an Adelie, the commoner species."
        elif (C, gamma) == found.best:
            sentence += "No cell scores higher, so it is chosen."
        elif memorised:
            sentence += "It draws tiny regions round the Chinstraps: it has overfitted."
        if state.tested:
            sentence = f"{sentence.strip()} Only the search's choice is tested."
    # Only the search's choice is ever tested, or the test set would join the search.
    tested = f"{1 - missed.sum() / TEST.sum():.1%}" if on_test else "sealed"
    scores = {"Training": f"{training:.1%}", "Cross-validated": f"{validated:.1%}"}
    return Frame(
        [BIRDS.figure(traces), search_map(found, corner=(-2, -2), opened=(C, gamma))],
        sentence.strip(),
        [Numbers(scores | {"Test set": tested})],
        achieved={"majority": only_adelie, "memorise": bool(memorised), "test": state.tested},
    )


DEMO = Demo(
    "c-gamma-map",
    "Choosing C and gamma",
    Map,
    draw,
    opens_with=["Figure 2", "Numbers"],
    time_limit=5,
)

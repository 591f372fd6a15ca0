"""Cross-validation: scoring a model on rows it has not seen, and choosing C and gamma that way.

The best cell of a search flatters itself, because it was picked for doing well on those very
rows. Nested cross-validation runs the whole search inside each training fold, so that the test
fold plays no part in scaling, in choosing or in fitting.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from svm_core import RBF
from svm_core.arrays import Floats, Indices
from svm_core.kernels import Kernel
from svm_core.selection.folds import smallest_class, splits, stratified_sample
from svm_core.selection.multiclass import fit_classifier, winners
from svm_core.selection.scaling import fit_scaler

ReportFraction = Callable[[float], None]
"""Told the fraction done, often. It may raise to stop the work."""

FOLDS = 5
INNER_FOLDS = 3
SEARCH_ROWS = 500
C_VALUES = (0.1, 1.0, 10.0, 100.0, 1000.0)
_GAMMA_FACTORS = (0.03, 0.1, 0.3, 1.0, 3.0, 10.0)


def _ignore(fraction: float) -> None:
    """For work whose progress nobody is watching."""


def portion(progress: ReportFraction, start: float, end: float) -> ReportFraction:
    """The progress of a step that spans `start` to `end` of the whole."""
    return lambda fraction: progress(start + fraction * (end - start))


def usual_gamma(X: Floats, standardise: bool = True) -> float:
    """1 / total variance, at which a typical pair of rows has k = exp(-2)."""
    return 1 / float(fit_scaler(X, standardise).transform(X).var(axis=0).sum() or 1.0)


def held_out_scores(
    X: Floats,
    y: Indices,
    C: float,
    kernel: Kernel | None = None,
    *,
    standardise: bool = True,
    folds: int = FOLDS,
) -> Floats:
    """Each row's scores, one for each machine, from the classifier trained without its fold.

    The default kernel is the RBF with each training set's usual gamma.
    """
    rows, scores = [], []
    for train, test in splits(y, folds):
        chosen = kernel or RBF(usual_gamma(X[train], standardise))
        classifier = fit_classifier(X[train], y[train], C, chosen, standardise=standardise)
        rows.append(np.flatnonzero(test))
        scores.append(classifier.scores(X[test]))
    return np.concatenate(scores)[np.argsort(np.concatenate(rows))]


def cross_validated_accuracy(X: Floats, y: Indices, C: float, *, standardise: bool = True) -> float:
    """Of the RBF kernel with the usual gamma."""
    scores = held_out_scores(X, y, C, standardise=standardise)
    return float(np.mean(winners(scores) == y))


def gamma_values(X: Floats, standardise: bool = True) -> tuple[float, ...]:
    """Five gammas around the usual one."""
    usual = usual_gamma(X, standardise)
    # With many features no row has close neighbours, and a narrow kernel can only memorise.
    factors = _GAMMA_FACTORS[1:] if X.shape[1] <= 3 else _GAMMA_FACTORS[:-1]
    return tuple(float(f"{factor * usual:.2g}") for factor in factors)


@dataclass(frozen=True, eq=False)
class Search:
    """The C by gamma map of an RBF kernel."""

    Cs: tuple[float, ...]
    gammas: tuple[float, ...]
    accuracy: Floats
    """At [i, j], the cross-validated accuracy of Cs[i] with gammas[j]."""
    rows: int
    folds: int

    @property
    def best(self) -> tuple[float, float]:
        """(C, gamma). A tie goes to the smallest C, then to the smallest gamma."""
        i, j = np.unravel_index(self.accuracy.argmax(), self.accuracy.shape)
        return self.Cs[i], self.gammas[j]


def search(
    X: Floats,
    y: Indices,
    Cs: Sequence[float] = C_VALUES,
    gammas: Sequence[float] | None = None,
    *,
    standardise: bool = True,
    folds: int = FOLDS,
    progress: ReportFraction = _ignore,
) -> Search:
    """Cross-validates every pair, on a stratified sample if there are over SEARCH_ROWS rows."""
    sample = stratified_sample(y, SEARCH_ROWS, at_least=folds)
    X, y = X[sample], y[sample]
    Cs = sorted(Cs)
    gammas = sorted(gamma_values(X, standardise) if gammas is None else gammas)
    correct = np.zeros((len(Cs), len(gammas)))
    done = 0
    for train, test in splits(y, folds):
        for j, gamma in enumerate(gammas):
            classifier = None  # Each solution starts the next: it stays feasible as C grows.
            for i, C in enumerate(Cs):
                classifier = fit_classifier(
                    X[train],
                    y[train],
                    C,
                    RBF(gamma),
                    standardise=standardise,
                    warm_start=classifier,
                    heartbeat=partial(progress, done / (folds * correct.size)),
                )
                correct[i, j] += np.sum(classifier.predict(X[test]) == y[test])
                done += 1
    return Search(tuple(Cs), tuple(gammas), correct / len(y), len(y), folds)


@dataclass(frozen=True, eq=False)
class NestedScore:
    predicted: Indices
    """Each row's class according to the classifier tuned and trained without its fold."""
    accuracy: float
    fold_accuracies: tuple[float, ...]
    choices: tuple[tuple[float, float], ...]
    """The (C, gamma) that each training fold chose."""


def nested_cross_validation(
    X: Floats,
    y: Indices,
    Cs: Sequence[float] = C_VALUES,
    gammas: Sequence[float] | None = None,
    *,
    standardise: bool = True,
    folds: int = FOLDS,
    progress: ReportFraction = _ignore,
) -> NestedScore:
    """How well "search, then fit with the best pair" does on rows that it never saw."""
    predicted = np.empty_like(y)
    accuracies, choices = [], []
    for fold, (train, test) in enumerate(splits(y, folds)):
        this_fold = portion(progress, fold / folds, (fold + 1) / folds)
        C, gamma = search(
            X[train],
            y[train],
            Cs,
            gammas,
            standardise=standardise,
            folds=min(INNER_FOLDS, smallest_class(y[train])),
            progress=this_fold,
        ).best
        classifier = fit_classifier(
            X[train],
            y[train],
            C,
            RBF(gamma),
            standardise=standardise,
            heartbeat=partial(this_fold, 1.0),
        )
        predicted[test] = classifier.predict(X[test])
        accuracies.append(float(np.mean(predicted[test] == y[test])))
        choices.append((C, gamma))
    return NestedScore(predicted, float(np.mean(predicted == y)), tuple(accuracies), tuple(choices))


def confusion_matrix(y: Indices, predicted: Indices) -> Indices:
    """At [i, j], the number of rows of class i that were predicted to be class j."""
    classes = max(y.max(), predicted.max()) + 1
    return np.bincount(y * classes + predicted, minlength=classes**2).reshape(classes, classes)

"""Score by nested cross-validation, then choose C and gamma once more and fit to every row."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from svm_core import RBF
from svm_core.arrays import Indices
from svm_core.selection.cross_validation import (
    FOLDS,
    NestedScore,
    ReportFraction,
    Search,
    confusion_matrix,
    nested_cross_validation,
    portion,
    search,
)
from svm_core.selection.folds import classes_by_appearance, smallest_class, value_order
from svm_core.selection.multiclass import Classifier, fit_classifier
from svm_core.tables import Dataset
from svm_core.text.wording import quoted


@dataclass(frozen=True, eq=False)
class Analysis:
    dataset: Dataset
    standardised: bool
    nested: NestedScore
    search: Search
    classifier: Classifier
    """Trained on every row of the data set, with the search's best C and gamma."""

    @property
    def cv_accuracy(self) -> float:
        return self.nested.accuracy

    @property
    def majority_class(self) -> str:
        return self.dataset.classes[np.bincount(self.dataset.y).argmax()]

    @property
    def majority_accuracy(self) -> float:
        """The score of always guessing the commonest class."""
        return self.dataset.class_counts[self.majority_class] / len(self.dataset.y)

    @property
    def confusion(self) -> Indices:
        """True class by held-out prediction; its diagonal makes up `cv_accuracy`."""
        return confusion_matrix(self.dataset.y, self.nested.predicted)

    @property
    def notes(self) -> tuple[str, ...]:
        """The data set's notes, and what a reader of the score should know."""
        notes = list(self.dataset.notes)
        if self.search.folds < FOLDS:
            name, rows = min(self.dataset.class_counts.items(), key=lambda item: item[1])
            notes.append(
                f"The class {quoted(name)} has only {rows} rows, so cross-validation used "
                f"{self.search.folds} folds instead of {FOLDS}."
            )
        if self.search.rows < len(self.dataset.y):
            notes.append(
                f"Each search for C and gamma used a stratified sample of at most "
                f"{self.search.rows:,} rows. Training and scoring used all the rows."
            )
        if self.cv_accuracy <= self.majority_accuracy:
            notes.append("The SVM does no better than always guessing the commonest class.")
        return tuple(notes)

    def summary(self) -> dict[str, object]:
        """The results as plain values, ready for JSON."""
        dataset, (C, gamma) = self.dataset, self.search.best
        return {
            "rows": len(dataset.y),
            "label": dataset.label,
            "features": list(dataset.features),
            "classes": dataset.class_counts,
            "cv_accuracy": self.cv_accuracy,
            "fold_accuracies": list(self.nested.fold_accuracies),
            "majority_accuracy": self.majority_accuracy,
            "confusion_matrix": self.confusion.tolist(),
            "standardised": self.standardised,
            "kernel": "rbf",
            "C": C,
            "gamma": gamma,
            "support_vectors": int(self.classifier.support.sum()),
            "search": {
                "rows": self.search.rows,
                "folds": self.search.folds,
                "C": list(self.search.Cs),
                "gamma": list(self.search.gammas),
                "accuracy": self.search.accuracy.tolist(),
            },
            "rows_left_out": len(dataset.left_out_lines),
            "lines_left_out": list(dataset.left_out_lines),
            "columns_left_out": dataset.unused_columns,
            "sampled_from": dataset.sampled_from,
            "notes": list(self.notes),
        }


def analyse(
    dataset: Dataset,
    *,
    standardise: bool = True,
    progress: Callable[[float, str], None] = lambda fraction, stage: None,
) -> Analysis:
    """`progress` is told the fraction done and the stage, often, and may raise to cancel."""

    def stage(name: str, start: float, end: float) -> ReportFraction:
        return portion(lambda fraction: progress(fraction, name), start, end)

    # Rows and classes are renumbered by the features' values, so that neither the file's order
    # nor the classes' names can move a row to another fold or break a tie.
    order = value_order(dataset.X)
    classes = classes_by_appearance(dataset.y[order])
    X, y = dataset.X[order], np.argsort(classes)[dataset.y[order]]
    folds = min(FOLDS, smallest_class(y))

    scoring = stage("Scoring on held-out rows", 0.0, 0.7)
    nested = nested_cross_validation(X, y, standardise=standardise, folds=folds, progress=scoring)
    nested = replace(nested, predicted=classes[nested.predicted][np.argsort(order)])

    choosing = stage("Choosing C and gamma", 0.7, 0.95)
    found = search(X, y, standardise=standardise, folds=folds, progress=choosing)

    C, gamma = found.best
    fitting = stage("Training on all the rows", 0.95, 1.0)
    classifier = fit_classifier(
        dataset.X, dataset.y, C, RBF(gamma), standardise=standardise, heartbeat=partial(fitting, 0)
    )
    fitting(1.0)
    return Analysis(dataset, standardise, nested, found, classifier)

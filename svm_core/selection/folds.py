"""Stratified folds and samples: random, repeatable, and with every class in proportion."""

from collections.abc import Iterator

import numpy as np

from svm_core.arrays import Floats, Indices, Mask


def stratified_folds(y: Indices, folds: int = 5) -> Indices:
    """Each row's fold. The rows are shuffled, gathered by class, and dealt out like cards."""
    smallest = smallest_class(y)
    if not 2 <= folds <= smallest:
        raise ValueError(
            f"Cannot make {folds} folds: there must be at least 2, and no more than the "
            f"{smallest} rows of the smallest class."
        )
    fold = np.empty(len(y), dtype=np.intp)
    fold[np.concatenate(_shuffled_classes(y))] = np.arange(len(y)) % folds
    return fold


def splits(y: Indices, folds: int = 5) -> Iterator[tuple[Mask, Mask]]:
    """The training rows and the test rows of each fold in turn."""
    fold = stratified_folds(y, folds)
    for held_out in range(folds):
        yield fold != held_out, fold == held_out


def stratified_sample(y: Indices, size: int, at_least: int = 1) -> Indices:
    """`size` rows in ascending order. A rare class keeps `at_least` rows, if it has them."""
    classes = _shuffled_classes(y)
    # Rows queue by how far through their own class they are, so any front part is in proportion.
    places = [(np.arange(len(rows)) + 0.5) / len(rows) for rows in classes]
    for place in places:
        place[:at_least] = 0
    queue = np.argsort(np.concatenate(places), kind="stable")
    return np.sort(np.concatenate(classes)[queue[:size]])


def smallest_class(y: Indices) -> int:
    return int(np.unique(y, return_counts=True)[1].min())


def value_order(X: Floats) -> Indices:
    """An order of the rows that does not depend on how the file happened to be sorted."""
    return np.lexsort(X.T)


def classes_by_appearance(y: Indices) -> Indices:
    """The classes in an order that does not depend on what they are called."""
    return y[np.sort(np.unique(y, return_index=True)[1])]


def _shuffled_classes(y: Indices) -> list[Indices]:
    shuffled = np.random.default_rng(0).permutation(len(y))
    return [shuffled[y[shuffled] == label] for label in classes_by_appearance(y)]

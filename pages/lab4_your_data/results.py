"""An analysis as two frames: the score with its picture, and the search with an open cell."""

import math

import numpy as np

from pages.ui.demo import Frame, Numbers, ValueTable
from pages.ui.demo.frame import Figure
from pages.ui.figures import classes, marks, svm
from pages.ui.figures.axes import Axis, chart
from pages.ui.figures.colours import MUTED, PAPER, faded
from pages.ui.figures.search_map import search_map
from svm_core.analysis import Analysis, Picture
from svm_core.arrays import Floats
from svm_core.selection.cross_validation import Search
from svm_core.selection.multiclass import Classifier
from svm_core.tables import Dataset
from svm_core.text.ticks import tick_step

_LONGEST_NAME = 32
_LISTED_SUPPORT_VECTORS = 200
_LISTED_FEATURES = 8

Cell = tuple[int, int]  # the column and row of the map: an index of gamma, then one of C


def shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_NAME else f"{text[: _LONGEST_NAME - 1]}…"


def _unit(values: Floats, mesh: Floats) -> Floats:
    """Drawn between 0 and 1, since marks are rounded and a user's units can be of any size."""
    return (values - float(mesh[0])) / float(mesh[-1] - mesh[0])


def _round_ticks(mesh: Floats) -> dict[float, str]:
    step = tick_step(mesh[-1] - mesh[0], 7)
    values = step * np.arange(math.ceil(mesh[0] / step), math.floor(mesh[-1] / step) + 1)
    texts = [f"{value:.12g}".replace("-", "−") for value in values]
    return dict(zip(_unit(values, mesh).tolist(), texts, strict=True))


def _figure(dataset: Dataset, classifier: Classifier, drawn: Picture) -> Figure:
    xs, ys = drawn.xs, drawn.ys
    names = [shortened(name) for name in dataset.classes]
    at = np.column_stack([_unit(drawn.points[:, 0], xs), _unit(drawn.points[:, 1], ys)])
    size = svm.marker_size(len(at)) if len(at) <= 1000 else 4
    hover = [f"line {line}: {names[k]}" for line, k in zip(dataset.lines, dataset.y, strict=True)]
    traces = [
        *classes.regions(_unit(xs, xs), _unit(ys, ys), drawn.scores, gutters=False),
        marks.markers(
            at[classifier.support],
            faded(PAPER, 0),
            size=1.8 * size,
            edge=MUTED,
            name="support vector",
        ),
        *classes.markers(at, dataset.y, names, hover=hover, size=size),
    ]
    class_ticks = dict(
        zip(_unit(np.arange(len(names), dtype=float), ys).tolist(), names, strict=True)
    )
    return chart(
        traces,
        Axis(shortened(drawn.axes[0]), 0, 1, _round_ticks(xs)),
        Axis(
            shortened(drawn.axes[1]),
            0,
            1,
            class_ticks if drawn.kind == "line" else _round_ticks(ys),
        ),
    )


def score(analysis: Analysis, drawn: Picture) -> Frame:
    dataset, folds = analysis.dataset, analysis.nested.fold_accuracies
    names = [shortened(name) for name in dataset.classes]
    rows = f"{len(dataset.y):,}" + (f" of {dataset.sampled_from:,}" if dataset.sampled_from else "")
    return Frame(
        [_figure(dataset, analysis.classifier, drawn)],
        drawn.description,
        [
            Numbers(
                {
                    "Cross-validated accuracy": f"{analysis.cv_accuracy:.1%}",
                    "Always guessing the commonest class": f"{analysis.majority_accuracy:.1%}",
                }
            ),
            Numbers(
                {
                    "Worst to best fold": f"{min(folds):.1%} to {max(folds):.1%}",
                    "Rows sampled" if dataset.sampled_from else "Rows used": rows,
                }
            ),
            ValueTable(
                ["true ↓ predicted →", *names],
                [
                    [name, *(f"{count:,}" for count in counts)]
                    for name, counts in zip(names, analysis.confusion, strict=True)
                ],
                caption="Confusion matrix of the held-out predictions",
            ),
        ],
    )


def _support_table(dataset: Dataset, classifier: Classifier) -> ValueTable:
    support = np.flatnonzero(classifier.support)
    rows = [
        [
            str(dataset.lines[row]),
            shortened(dataset.classes[dataset.y[row]]),
            *(f"{value:.12g}" for value in dataset.X[row, :_LISTED_FEATURES]),
        ]
        for row in support[:_LISTED_SUPPORT_VECTORS]
    ]
    columns = [dataset.label, *dataset.features[:_LISTED_FEATURES]]
    listed = "The" if len(rows) == len(support) else f"The first {len(rows)}"
    caption = f"{listed} support vectors, by line in your file"
    return ValueTable(["line", *map(shortened, columns)], rows, caption=caption)


def _verdict(search: Search, C: float, gamma: float, rows: int) -> str:
    if (C, gamma) != search.best:
        return (
            f"This is C = {C:g} and γ = {gamma:g}, trained on all {rows:,} rows for comparison. "
            "The score above and the downloads still belong to the search's choice."
        )
    ties = np.sum(search.accuracy == search.accuracy.max())
    tie = (
        f"Of the {ties} cells that tie, it has the smallest C, so its street is wide and holds "
        "many rows. "
    )
    return (
        f"The final model is trained on all {rows:,} rows with the map's best cell, whose own "
        f"accuracy is optimistic. {tie if ties > 1 and C < 1 else ''}"
        "Click another cell to see its boundary."
    )


def opened_cell(
    dataset: Dataset, classifier: Classifier, drawn: Picture, search: Search, cell: Cell
) -> Frame:
    """The map, beside the classifier that was trained with this cell's C and gamma."""
    gamma, C = search.gammas[cell[0]], search.Cs[cell[1]]
    numbers = {
        "Training": f"{np.mean(classifier.predict(dataset.X) == dataset.y):.1%}",
        "Cross-validated": f"{search.accuracy[cell[1], cell[0]]:.1%}",
        "Support vectors": f"{classifier.support.sum():,}",
    }
    return Frame(
        [search_map(search, opened=(C, gamma)), _figure(dataset, classifier, drawn)],
        _verdict(search, C, gamma, len(dataset.y)),
        [Numbers(numbers), _support_table(dataset, classifier)],
    )

"""The rows used, with their predictions, as a CSV file that is safe to open in a spreadsheet."""

import csv
import io
import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np

from svm_core.analysis.result import Analysis
from svm_core.arrays import Floats, Indices
from svm_core.selection.multiclass import winners
from svm_core.tables import Column, Dataset, Table
from svm_core.tables.grid import as_cell
from svm_core.tables.layout import distinct_names

_PLAIN_NUMBER = re.compile(r"[+-]?\d+([.,]\d+)?")
# A spreadsheet set to split at semicolons starts a new cell after one, even inside quotes.
_FORMULA_START = re.compile(r"""(^|;)(?=[\s"]*[=+\-@＝＋－＠])""")


def predictions_csv(analysis: Analysis) -> bytes:
    """UTF-8 with a byte-order mark, without which Excel assumes a Windows code page."""
    dataset = analysis.dataset
    headings = [
        *dataset.table.names,
        "line in file",
        "predicted",
        "predicted when held out",
        "support vector",
        *(f"score for {name}" for name in analysis.scored_classes),
        *(["file"] if analysis.test else []),
    ]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(_as_text, distinct_names(headings)))
    writer.writerows(_rows(analysis))
    return text.getvalue().encode("utf-8-sig")


def _rows(analysis: Analysis) -> Iterator[Sequence[object]]:
    """The training rows, then any test rows."""
    dataset, test = analysis.dataset, analysis.test
    names = np.array([_as_text(name) for name in dataset.classes], dtype=object)

    def rows_of(
        table: Table, columns: Mapping[str, Column], rows: Indices, y: Indices, scores: Floats
    ) -> list[Iterable[object]]:
        lines = [table.lines[row] for row in rows]
        return [*_cells(dataset, columns, rows, y), lines, names[winners(scores)]]

    columns = {column.name: column for column in dataset.table.columns}
    yield from zip(
        *rows_of(dataset.table, columns, dataset.rows, dataset.y, analysis.training_scores),
        names[analysis.nested.predicted],
        np.where(analysis.classifier.support, "yes", "no"),
        *analysis.training_scores.T.tolist(),
        *([["training"] * len(dataset.y)] if test else []),
        strict=True,
    )
    if test:
        rows, blank = np.arange(len(test.y)), [""] * len(test.y)
        yield from zip(
            *rows_of(test.table, test.columns, rows, test.y, analysis.test_scores),
            blank,
            blank,
            *analysis.test_scores.T.tolist(),
            ["test"] * len(rows),
            strict=True,
        )


def _cells(
    dataset: Dataset, columns: Mapping[str, Column], rows: Indices, y: Indices
) -> Iterator[list[str]]:
    """Each column of the training file: labels and numbers as they were read, the rest as typed."""
    numeric = {feature.name for feature in dataset.columns if feature.content == "numbers"}
    for name in dataset.table.names:
        if (column := columns.get(name)) is None:
            yield [""] * len(rows)
        elif name == dataset.label:
            typed = (column.cells[row] for row in rows)
            labels = (
                dataset.classes[k] if k >= 0 else cell for k, cell in zip(y, typed, strict=True)
            )
            yield list(map(_as_text, labels))
        elif name in numeric:
            yield written_numbers(column.values[rows], gap="")
        else:
            yield [_as_text(column.cells[row]) for row in rows]


def written_numbers(values: Floats, gap: str) -> list[str]:
    """In full. Equal values share one string, as a wide table has millions of zeros."""
    distinct, places = np.unique(values, return_inverse=True)
    texts = [gap if math.isnan(value) else as_cell(value) for value in distinct.tolist()]
    return [texts[place] for place in places.tolist()]


def _as_text(cell: str) -> str:
    """An apostrophe goes before anything that a spreadsheet would run as a formula."""
    return cell if _PLAIN_NUMBER.fullmatch(cell) else _FORMULA_START.sub(r"\1'", cell)

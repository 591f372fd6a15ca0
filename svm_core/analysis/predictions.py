"""The rows used, with their predictions, as a CSV file that is safe to open in a spreadsheet."""

import csv
import io
import re

import numpy as np

from svm_core.analysis.run import Analysis
from svm_core.selection.multiclass import winners
from svm_core.tables.layout import distinct_names

_PLAIN_NUMBER = re.compile(r"[+-]?\d+([.,]\d+)?")
# A spreadsheet set to split at semicolons starts a new cell after one, even inside quotes.
_FORMULA_START = re.compile(r"""(^|;)(?=[\s"]*[=+\-@＝＋－＠])""")


def predictions_csv(analysis: Analysis) -> bytes:
    """UTF-8 with a byte-order mark, without which Excel assumes a Windows code page."""
    dataset = analysis.dataset
    names = np.array([_as_text(name) for name in dataset.classes], dtype=object)
    scores = analysis.classifier.scores(dataset.X)
    scored = dataset.classes[-scores.shape[1] :]

    columns: list[tuple[str, list[object]]] = []
    for column in dataset.table.columns:
        if column.name == dataset.label:
            columns.append((column.name, names[dataset.y].tolist()))
        elif column.name in dataset.features:
            columns.append((column.name, column.values[dataset.rows].tolist()))
        else:
            columns.append((column.name, [_as_text(column.cells[row]) for row in dataset.rows]))
    columns += [
        ("line in file", list(dataset.lines)),
        ("predicted", names[winners(scores)].tolist()),
        ("predicted when held out", names[analysis.nested.predicted].tolist()),
        ("support vector", np.where(analysis.classifier.support, "yes", "no").tolist()),
        *((f"score for {name}", scores[:, k].tolist()) for k, name in enumerate(scored)),
    ]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(_as_text, distinct_names(name for name, _ in columns)))
    writer.writerows(zip(*(cells for _, cells in columns), strict=True))
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    """An apostrophe goes before anything that a spreadsheet would run as a formula."""
    return cell if _PLAIN_NUMBER.fullmatch(cell) else _FORMULA_START.sub(r"\1'", cell)

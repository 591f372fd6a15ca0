"""From a column of cells to the names of classes."""

import math
import re
import unicodedata
from collections import Counter, defaultdict

from svm_core.tables.limits import TableError
from svm_core.tables.numbers import holds_no_number, holds_no_value
from svm_core.tables.table import Column, Table
from svm_core.text.wording import counted, listed, quoted

MAX_CLASSES = 20
MIN_CLASS_ROWS = 3
"""One row to test, one to choose C and gamma with, and one to train on."""

_ZERO_DECIMALS = re.compile(r"([+-]?\d+)[.,]0{1,2}")


def read_labels(table: Table, column: Column, exact: bool) -> tuple[list[str | None], list[str]]:
    """Each row's class, or None where it has none, and notes on how the cells were understood."""
    is_numeric = column.kind not in ("text", "empty")
    na_is_missing = any("NA" in c.cells for c in table.columns if c.can_be_feature)

    def key(cell: str, value: float) -> str | float | None:
        if holds_no_value(cell) or (is_numeric and holds_no_number(cell)):
            return None
        if cell == "NA" and na_is_missing:
            return None
        if exact:
            return cell
        if math.isfinite(value):
            return value
        return unicodedata.normalize("NFKC", cell).casefold().removesuffix(".")

    keys = [key(*each) for each in zip(column.cells, column.values.tolist(), strict=True)]
    spellings: defaultdict[str | float, Counter[str]] = defaultdict(Counter)
    for each, cell in zip(keys, column.cells, strict=True):
        if each is not None:
            whole = None if exact else _ZERO_DECIMALS.fullmatch(cell)
            spellings[each][whole[1] if whole else cell] += 1
    names = {each: max(sorted(seen), key=seen.__getitem__) for each, seen in spellings.items()}
    labels = [None if each is None else names[each] for each in keys]
    _check_is_label(table, column, labels)
    notes = [
        f"Read the labels {listed(map(quoted, seen))} as one class, {quoted(names[each])}."
        for each, seen in spellings.items()
        if len(seen) > 1
    ]
    if "NA" in names.values():
        notes.append('Read the label "NA" as a class. If it means "missing", empty those cells.')
    return labels, notes


def class_order(name: str) -> tuple[float, str, str]:
    """Numbers by value, then words alphabetically. Of two classes, the second is +1."""
    value = float(name) if re.fullmatch(r"[+-]?\d+(\.\d+)?", name) else math.inf
    return value, name.casefold(), name


def could_be_label(column: Column) -> bool:
    filled = [cell for cell in column.cells if cell]
    most = min(MAX_CLASSES, len(filled) / MIN_CLASS_ROWS)
    return 2 * len(filled) >= len(column.cells) and 2 <= len(set(filled)) <= most


def suggest_label(table: Table, instead_of: Column) -> str:
    candidates = [
        quoted(c.name) for c in table.columns if c is not instead_of and could_be_label(c)
    ]
    return f" Columns that could be the label: {listed(candidates)}." if candidates else ""


def _check_is_label(table: Table, column: Column, labels: list[str | None]) -> None:
    counts = Counter(label for label in labels if label is not None)
    subject = f"The label column {quoted(column.name)}"
    usable = sum(count for count in counts.values() if count >= MIN_CLASS_ROWS)
    scattered = len(counts) > 4 and 2 * usable < counts.total()
    if not counts:
        problem = f"{subject} is empty."
    elif len(counts) <= MAX_CLASSES and not scattered:
        return
    elif column.can_be_feature:
        problem = (
            f"{subject} has {len(counts):,} different numbers in {counted(counts.total(), 'row')}, "
            "so it looks like a continuous measurement or an id, not a set of classes (at most "
            f"{MAX_CLASSES}). Choose another column, or group its values into classes."
        )
    else:
        problem = (
            f"{subject} has {len(counts):,} different values in {counted(counts.total(), 'row')}. "
            f"A label has at most {MAX_CLASSES} classes, of {MIN_CLASS_ROWS} rows or more each."
        )
    raise TableError(problem + suggest_label(table, column))

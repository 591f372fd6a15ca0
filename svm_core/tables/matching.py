"""A separate test file, read in the terms of the training file."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.tables.cautions import row_keys
from svm_core.tables.columns import Column, stray_words
from svm_core.tables.dataset import Dataset
from svm_core.tables.features import UNKNOWN_CATEGORY, check_encoded_size, gap_notes
from svm_core.tables.labels import keys_of
from svm_core.tables.limits import TableError
from svm_core.tables.table import Table
from svm_core.text.wording import counted, listed, named, on_lines

NO_LABEL, UNKNOWN_CLASS = -1, -2
_PREFIX = "Test file: "


@dataclass(frozen=True, eq=False)
class MatchedRows:
    """Every row of a test file."""

    table: Table
    columns: dict[str, Column]
    """By the training file's names."""
    X: Floats
    y: Indices
    """A position in the data set's classes, NO_LABEL or UNKNOWN_CLASS."""
    notes: tuple[str, ...]


@contextmanager
def about_the_test_file() -> Iterator[None]:
    """Says in any refusal which of the two files it is about."""
    try:
        yield
    except TableError as error:
        error.args = (f"{_PREFIX}{error}",)
        raise


def match(dataset: Dataset, table: Table) -> MatchedRows:
    """Columns are matched by name if both files have names, and otherwise by position."""
    check_encoded_size(dataset.columns, len(table.lines))
    columns, notes = _matching_columns(dataset, table)
    sources = [columns[name] for name in dataset.features]
    X = np.empty((len(table.lines), len(sources)))
    for j, (feature, column) in enumerate(zip(dataset.columns, sources, strict=True)):
        X[:, j] = feature.read(table, column)
        if np.isnan(X[:, j]).all() and stray_words(column.cells, X[:, j]):
            raise TableError(
                f"{named(column.name)} does not hold {feature.content}, as "
                f"{named(feature.name)} does in the training file."
            )
    notes += gap_notes(table, sources, X, np.arange(len(X)))
    if new := [named(sources[j].name) for j in dataset.categorical if UNKNOWN_CATEGORY in X[:, j]]:
        notes.append(f"There are new categories in {listed(new)}. Each is encoded as all 0s.")
    y, label_notes = _classes(dataset, table, columns.get(dataset.label))
    training = set(row_keys(dataset.X, dataset.y))
    if copies := sum(key in training for key in row_keys(X, y)):
        label_notes.append(
            f"The training file also holds {copies:,} of its {counted(len(y), 'row')}. If these "
            "are copies rather than separate observations, the test accuracy is too high."
        )
    every_note = (_PREFIX + note for note in [*table.notes, *notes, *label_notes])
    return MatchedRows(table, columns, X, y, tuple(every_note))


def _matching_columns(dataset: Dataset, table: Table) -> tuple[dict[str, Column], list[str]]:
    training = dataset.table
    if not (training.has_names and table.has_names):
        names = training.names
        if len(table.columns) == len(names) - 1:
            names.remove(dataset.label)
        if len(table.columns) != len(names):
            raise TableError(
                f"It has {len(table.columns):,} columns and the training file has {len(names):,}. "
                "Unless both files name their columns, they must have the same ones in order."
            )
        columns = dict(zip(names, table.columns, strict=True))
        if (label := columns.get(dataset.label)) and label.name in dataset.labels.by_key.values():
            raise TableError(
                f"Its first line was taken for a header, but {named(label.name)} is a class. "
                "Say that the files have no header."
            )
        return columns, ["Columns are matched by position."]
    columns = {name: column for name in training.names if (column := table.find(name))}
    missing = [name for name in dataset.features if name not in columns]
    if missing and not (table.sparse and training.sparse):
        raise TableError(
            f"It lacks {listed(map(named, missing))}. "
            f"Its columns are {listed(map(named, table.names))}."
        )
    rows = len(table.lines)
    columns |= {n: Column(n, ("0",) * rows, np.zeros(rows), "numbers", "constant") for n in missing}
    matched = set(columns.values())
    extra = [named(column.name) for column in table.columns if column not in matched]
    return columns, [f"Ignored {listed(extra)}, which the training file lacks."] if extra else []


def _classes(dataset: Dataset, table: Table, column: Column | None) -> tuple[Indices, list[str]]:
    keys = keys_of(table, column, dataset.exact_labels) if column else []
    if column is None or all(key is None for key in keys):
        note = f"It has no labels in {named(dataset.label)}, so it is predicted but not scored."
        return np.full(len(table.lines), NO_LABEL), [note]
    known, positions = dataset.labels.by_key, {name: k for k, name in enumerate(dataset.classes)}
    if known.keys().isdisjoint(keys):
        raise TableError(
            f"Its labels, {listed(map(named, dict.fromkeys(column.cells)))}, are none of the "
            f"training file's, {listed(map(named, dataset.classes))}."
        )
    rest = dataset.labels.rest or ""
    y = np.array(
        [NO_LABEL if k is None else positions.get(known.get(k, rest), UNKNOWN_CLASS) for k in keys]
    )
    notes = []
    if lines := [table.lines[row] for row in np.flatnonzero(y == NO_LABEL)]:
        notes.append(
            f"Did not score {counted(len(lines), 'row')} with no label: {on_lines(lines)}."
        )
    if strangers := Counter(column.cells[row] for row in np.flatnonzero(y == UNKNOWN_CLASS)):
        notes.append(
            f"Counted {counted(strangers.total(), 'row')} as wrong, for having a class that was "
            f"not trained on: {listed(map(named, strangers))}."
        )
    return y, notes

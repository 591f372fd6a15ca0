"""Choosing the label and the features, and accounting for every row and column not used."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from svm_core import MAX_ROWS
from svm_core.arrays import Floats, Indices
from svm_core.selection.folds import stratified_sample, value_order
from svm_core.tables.labels import MIN_CLASS_ROWS, class_order, read_labels, suggest_label
from svm_core.tables.limits import TableError, TooManyRows
from svm_core.tables.numbers import holds_no_number
from svm_core.tables.table import Column, Table
from svm_core.text.wording import counted, listed, on_lines, quoted

_WHY_UNUSED = {
    "numbers": "not chosen",
    "text": "not numbers",
    "empty": "empty",
    "constant": "constant, so it cannot tell the classes apart",
    "id": "an id, which names a row rather than measures it",
    "mostly missing": "missing in most rows",
}
# Squared distances must fit in a float64.
_LARGEST_VALUE = 1e100


@dataclass(frozen=True, eq=False)
class Dataset:
    table: Table
    label: str
    features: tuple[str, ...]
    classes: tuple[str, ...]
    X: Floats
    y: Indices
    """Each row's class, as a position in `classes`."""
    rows: Indices
    """Each row's position in the table."""
    unused_columns: dict[str, str]
    """Name to reason."""
    left_out_lines: tuple[int, ...]
    """The rows that could not be used; those merely not sampled are not among them."""
    sampled_from: int | None
    notes: tuple[str, ...]
    """Everything skipped, left out or assumed since the file was opened, as plain text."""

    @property
    def lines(self) -> list[int]:
        return [self.table.lines[row] for row in self.rows]

    @property
    def class_counts(self) -> dict[str, int]:
        return dict(zip(self.classes, np.bincount(self.y).tolist(), strict=True))


def choose(
    table: Table,
    label: str | None = None,
    features: Sequence[str] | None = None,
    *,
    sample: int | None = None,
    exact_labels: bool = False,
) -> Dataset:
    """By default the label is the last column and the features are the other columns of numbers.

    `sample` keeps at most that many rows, each class in proportion. `exact_labels` keeps apart
    labels such as "Aa" and "aa".
    """
    label_column = table.columns[-1] if label is None else table.column(label)
    labels, label_notes = read_labels(table, label_column, exact_labels)
    chosen = _feature_columns(table, label_column, features)
    unused = {
        column.name: _WHY_UNUSED[column.kind]
        for column in table.columns
        if column is not label_column and column not in chosen
    }
    rows, row_notes = _complete_rows(table, label_column, labels, chosen)
    rows, class_notes = _without_tiny_classes(
        table, label_column, labels, rows, label_notes + row_notes
    )
    left_out = {*table.lines, *table.misshapen} - {table.lines[row] for row in rows}

    names = [str(labels[row]) for row in rows]
    classes = sorted(set(names), key=class_order)
    X = np.column_stack([column.values[rows] for column in chosen])
    y = np.array([classes.index(name) for name in names], dtype=np.intp)
    kept, sample_notes = _within_limit(X, y, sample)
    X, y = X[kept], y[kept]

    varies = X.min(axis=0) < X.max(axis=0)
    if not varies.any():
        raise TableError("Every feature is constant in the rows that can be used.")
    used = [column.name for column, keep in zip(chosen, varies, strict=True) if keep]
    unused |= {c.name: _WHY_UNUSED["constant"] for c in chosen if c.name not in used}
    X = X[:, varies]
    return Dataset(
        table=table,
        label=label_column.name,
        features=tuple(used),
        classes=tuple(classes),
        X=X,
        y=y,
        rows=rows[kept],
        unused_columns=unused,
        left_out_lines=tuple(sorted(left_out)),
        sampled_from=len(rows) if sample_notes else None,
        notes=(
            *table.notes,
            *_column_notes(unused),
            *label_notes,
            *row_notes,
            *class_notes,
            *sample_notes,
            *_cautions(X, y, used),
        ),
    )


def _feature_columns(table: Table, label: Column, names: Sequence[str] | None) -> list[Column]:
    wanted = table.default_features(label.name) if names is None else names
    chosen = list(dict.fromkeys(map(table.column, wanted)))
    if names is None and not chosen:
        unused = {c.name: _WHY_UNUSED[c.kind] for c in table.columns if c is not label}
        raise TableError(" ".join(["No column can serve as a feature.", *_column_notes(unused)]))
    if not chosen:
        raise TableError("Choose at least one feature.")
    for column in chosen:
        if column is label:
            raise TableError(f"{quoted(label.name)} is the label, so it cannot be a feature too.")
        if column.kind in ("text", "empty"):
            raise TableError(f"{quoted(column.name)} cannot be a feature: it is not numbers.")
        row = int(np.nanargmax(np.abs(column.values)))
        if abs(column.values[row]) > _LARGEST_VALUE:
            raise TableError(
                f"{quoted(column.cells[row])} on line {table.lines[row]} in {quoted(column.name)} "
                f"is too large to compute with; the limit is {_LARGEST_VALUE:g}."
            )
    return chosen


def _column_notes(unused: dict[str, str]) -> list[str]:
    notes = []
    for reason in _WHY_UNUSED.values():
        if names := [quoted(name) for name, why in unused.items() if why == reason]:
            notes.append(f"Left out {counted(len(names), 'column')} ({reason}): {listed(names)}.")
    return notes


def _complete_rows(
    table: Table, label: Column, labels: list[str | None], features: list[Column]
) -> tuple[Indices, list[str]]:
    gaps = {label.name: [row for row, name in enumerate(labels) if name is None]}
    unreadable: dict[int, str] = {}
    for column in features:
        for row in np.flatnonzero(np.isnan(column.values)).tolist():
            if holds_no_number(column.cells[row]):
                gaps.setdefault(column.name, []).append(row)
            elif row not in unreadable:
                where = f"on line {table.lines[row]} in {quoted(column.name)}"
                unreadable[row] = f"{quoted(column.cells[row])} {where}"
    missing = {row for rows in gaps.values() for row in rows} - set(unreadable)
    notes = []
    if missing:
        columns = [quoted(name) for name, rows in gaps.items() if missing.intersection(rows)]
        notes.append(
            f"Left out {counted(len(missing), 'row')} with a missing value in {listed(columns)}: "
            f"{on_lines(table.lines[row] for row in sorted(missing))}."
        )
    if unreadable:
        notes.append(
            f"Left out {counted(len(unreadable), 'row')} with a cell that is not a number: "
            f"{listed(unreadable[row] for row in sorted(unreadable))}."
        )
    complete = sorted(set(range(len(labels))) - missing - set(unreadable))
    return np.array(complete, dtype=np.intp), notes


def _without_tiny_classes(
    table: Table, label: Column, labels: list[str | None], rows: Indices, so_far: list[str]
) -> tuple[Indices, list[str]]:
    counts = Counter(labels[row] for row in rows)
    tiny = [name for name, count in counts.items() if count < MIN_CLASS_ROWS]
    if len(counts) - len(tiny) < 2:
        sizes = listed(f"{quoted(str(c))} ({counted(n, 'row')})" for c, n in counts.items())
        found = {0: "no complete rows", 1: f"only one class, {sizes}"}.get(len(counts))
        problem = (
            f"The label column {quoted(label.name)} has {found or f'the classes {sizes}'}. "
            f"Cross-validation needs two classes of at least {MIN_CLASS_ROWS} rows each."
        )
        raise TableError(" ".join([problem, *so_far]) + suggest_label(table, label))
    notes = [
        f"Left out the class {quoted(str(name))} "
        f"({on_lines(table.lines[row] for row in rows if labels[row] == name)}): it has "
        f"{counted(counts[name], 'row')} and cross-validation needs at least {MIN_CLASS_ROWS}."
        for name in tiny
    ]
    return rows[[labels[row] not in tiny for row in rows]], notes


def _within_limit(X: Floats, y: Indices, sample: int | None) -> tuple[Indices, list[str]]:
    size = len(y) if sample is None else min(sample, len(y))
    if size > MAX_ROWS:
        raise TooManyRows(len(y), MAX_ROWS)
    if size == len(y):
        return np.arange(size), []
    if size < (least := MIN_CLASS_ROWS * len(set(y))):
        raise TableError(f"A sample needs at least {least} rows: {MIN_CLASS_ROWS} of each class.")
    order = value_order(X)
    kept = order[stratified_sample(y[order], size, at_least=MIN_CLASS_ROWS)]
    note = f"Used a stratified sample of {size:,} of the {len(y):,} usable rows."
    return np.sort(kept), [note]


def _cautions(X: Floats, y: Indices, features: list[str]) -> list[str]:
    """What would make even an honest cross-validated score too good."""
    notes = []
    _, first = np.unique(y, return_index=True)
    recodings = (X[first][y] == X).all(axis=0)
    if names := [quoted(name) for name, same in zip(features, recodings, strict=True) if same]:
        notes.append(
            f"Each class has a single value of {listed(names)}. If that is the label in "
            "another form, leave it out of the features."
        )
    if repeats := len(y) - len(np.unique(np.column_stack([X, y]), axis=0)):
        notes.append(
            f"Kept {counted(repeats, 'row')} with the same features and label as an earlier row. "
            "If these are copies rather than separate observations, the score is too high."
        )
    return notes

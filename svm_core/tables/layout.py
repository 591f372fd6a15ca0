"""Where the table lies among the rows: below any title, under a header or not."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import zip_longest
from statistics import median_high

from svm_core.tables.grid import Row
from svm_core.tables.limits import TableError, check_size
from svm_core.tables.numbers import holds_no_number, is_number
from svm_core.text.wording import counted, on_lines, quoted

_ROWS_INSPECTED = 100


@dataclass(frozen=True)
class Layout:
    names: list[str]
    columns: list[tuple[str, ...]]
    lines: list[int]
    misshapen: list[int]
    """Lines with more cells than the table has columns."""
    notes: list[str]


def lay_out(rows: list[Row], header: bool | None) -> Layout:
    if len(rows) < 2:
        raise TableError("The table has no rows of data below its first line.")
    typical = _Typical.of(rows)
    start, found = _find_start(rows, typical)
    has_header = found if header is None else header
    notes = []
    if start:
        above = on_lines(row.line for row in rows[:start])
        notes.append(f"Skipped {above} above the table, beginning {_opening(rows[0])}.")
    body = rows[start + has_header :]
    if not body:
        raise TableError("The table has no rows of data below its header.")
    names = _header_cells(rows[start], body, typical) if has_header else []
    if not has_header:
        notes.append(f"Line {body[0].line} is read as data, so the columns are named by number.")
    elif header is None and any(map(is_number, names)):
        notes.append(f"Line {rows[start].line} is read as the header, although it holds numbers.")

    width = max(len(names), typical.length)
    check_size(columns=width, cells=width * len(body))
    misshapen = [row.line for row in body if any(row.cells[width:])]
    body = [row for row in body if not any(row.cells[width:])]
    columns = zip(*((row.cells + [""] * width)[:width] for row in body), strict=True)
    kept = []
    for name, cells in zip_longest(names, columns, fillvalue=""):
        filled = [row.line for row, cell in zip(body, cells, strict=False) if cell]
        if name or 2 * len(filled) >= len(body):
            kept.append((name, tuple(cells)))
        elif filled:
            notes.append(f"Ignored a nearly empty column with no name ({on_lines(filled)}).")
    return Layout(
        names=distinct_names(name or f"column {i}" for i, (name, _) in enumerate(kept, start=1)),
        columns=[cells for _, cells in kept],
        lines=[row.line for row in body],
        misshapen=misshapen,
        notes=notes,
    )


def distinct_names(names: Iterable[str]) -> list[str]:
    """x, x, x becomes x, x (2), x (3)."""
    taken: dict[str, None] = {}
    for name in names:
        candidate, copy = name, 1
        while candidate in taken:
            copy += 1
            candidate = f"{name} ({copy})"
        taken[candidate] = None
    return list(taken)


@dataclass(frozen=True)
class _Typical:
    """What a row of data looks like, judged from the lower half, which is clear of any title."""

    length: int
    filled: int
    numeric: list[int]

    @classmethod
    def of(cls, rows: list[Row]) -> "_Typical":
        lower = rows[len(rows) // 2 :]
        sample = [row.cells for row in lower[:: 1 + len(lower) // _ROWS_INSPECTED]]
        length = median_high(map(len, sample))
        check_size(columns=length, cells=0)
        columns = zip_longest(*(cells[:length] for cells in sample), fillvalue="")
        numeric = [
            position
            for position, cells in enumerate(columns)
            if sum(map(is_number, cells)) > sum(map(_is_word, cells))
        ]
        return cls(length, median_high(sum(map(bool, cells)) for cells in sample), numeric)

    def is_wide(self, row: Row) -> bool:
        return 2 * sum(map(bool, row.cells)) > self.filled

    def in_numeric_columns(self, row: Row) -> list[str]:
        return [row.cells[position] for position in self.numeric if position < len(row.cells)]

    def words(self, row: Row) -> int:
        return sum(map(_is_word, self.in_numeric_columns(row)))

    def is_data(self, row: Row) -> bool:
        numbers = sum(map(is_number, self.in_numeric_columns(row)))
        return numbers > 0 and not self.words(row) and sum(map(bool, row.cells)) >= self.filled


def _is_word(cell: str) -> bool:
    return not (holds_no_number(cell) or is_number(cell))


def _opening(row: Row) -> str:
    return quoted(next(filter(None, row.cells)))


def _find_start(rows: list[Row], typical: _Typical) -> tuple[int, bool]:
    """The first row of the table, and whether it is a header."""
    top = rows[:_ROWS_INSPECTED]
    wide = [i for i, row in enumerate(top) if typical.is_wide(row)] or [0]
    first_data = next((i for i, row in enumerate(top) if typical.is_data(row)), None)
    if first_data is None:
        return wide[0], True
    sample = rows[first_data :: 1 + len(rows) // _ROWS_INSPECTED]
    values = {cell for row in sample if typical.is_data(row) for cell in row.cells}

    def likeness_to_header(i: int) -> tuple[int, int]:
        # Rows of units and of group names have gaps, repeats or brackets.
        words = {
            cell
            for cell in rows[i].cells[: typical.length]
            if _is_word(cell) and cell[0] not in "(["
        }
        return len(words - values), i

    wordy = [i for i in wide if i < first_data and typical.words(rows[i])]
    if wordy:
        return max(wordy, key=likeness_to_header), True
    start = min(wide[0], first_data)
    return start, _is_header_of_numbers(rows[start], rows[start + 1 :], typical)


def _is_header_of_numbers(row: Row, below: list[Row], typical: _Typical) -> bool:
    """Recognises 0,1,2,3 and 2019,2020,species: a word over a column of other, repeated words."""
    if len(row.cells) > 2 and row.cells == [str(i) for i in range(len(row.cells))]:
        return True
    for position, cell in enumerate(row.cells[: typical.length]):
        if position not in typical.numeric and _is_word(cell):
            counts = Counter(c.casefold() for r in below for c in r.cells[position : position + 1])
            if cell.casefold() not in counts and 0 < 3 * len(counts) <= len(below):
                return True
    return False


def _header_cells(header: Row, body: list[Row], typical: _Typical) -> list[str]:
    names = header.cells
    overflowing = [row for row in body if any(row.cells[len(names) :])]
    if 2 * len(overflowing) <= len(body):
        return names
    row_names = {row.cells[0] for row in body if not re.fullmatch(r"-?\d*[.,]\d+", row.cells[0])}
    if typical.length == len(names) + 1 and len(row_names) == len(body):
        return ["", *names]  # R writes no name above its row names.
    row = overflowing[0]
    raise TableError(
        f"The header on line {header.line} has {counted(len(names), 'name')}, but line {row.line} "
        f"has {len(row.cells)} cells. Name every column; and if the numbers have decimal commas, "
        "separate the cells with semicolons."
    )

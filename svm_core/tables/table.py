"""A table of named columns, read from the bytes of a file or from pasted text."""

import re
from dataclasses import dataclass
from typing import Literal

import numpy as np

from svm_core.arrays import Floats
from svm_core.tables.delimited import decode, read_delimited
from svm_core.tables.grid import Grid, tidy
from svm_core.tables.layout import lay_out
from svm_core.tables.limits import MAX_BYTES, AmbiguousNumbers, TableError
from svm_core.tables.numbers import DecimalMark, Readings, holds_no_number
from svm_core.tables.workbook import is_workbook, read_workbook
from svm_core.text.wording import counted, listed, on_lines, quoted

Kind = Literal["numbers", "text", "empty", "constant", "id", "mostly missing"]

_ID_NAME = re.compile(r"(?i:(.*[\W_])?id|id[\W_].*)|.*[a-z](Id|ID)")
_COUNTER_NAME = re.compile(r"(?i)#|no\.?|nr\.?|index|row|number|column 1|unnamed: 0")
# Fewer whole numbers in a row could well be a small example's measurements.
_SHORTEST_UNNAMED_COUNTER = 20


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    kind: Kind
    """Only a column of "numbers" is a feature by default."""
    cells: tuple[str, ...]
    values: Floats
    """NaN where the cell is not a number."""

    @property
    def can_be_feature(self) -> bool:
        return self.kind in ("numbers", "id", "mostly missing")


@dataclass(frozen=True, eq=False)
class Table:
    columns: tuple[Column, ...]
    lines: tuple[int, ...]
    """Each row's line in the file, or its row in the sheet."""
    source: str
    """Such as "text separated by semicolons"."""
    misshapen: tuple[int, ...]
    """The lines left out for having too many cells."""
    notes: tuple[str, ...]

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    def column(self, name: str) -> Column:
        """The column of this name, in any letter case if that leaves no doubt."""
        exact = [c for c in self.columns if c.name == tidy(name)]
        matches = exact or [c for c in self.columns if c.name.casefold() == tidy(name).casefold()]
        if len(matches) != 1:
            raise TableError(
                f"There is no column {quoted(name)}. "
                f"The columns are {listed(map(quoted, self.names))}."
            )
        return matches[0]

    def default_features(self, label: str) -> list[str]:
        return [c.name for c in self.columns if c.kind == "numbers" and c.name != label]


def read_table(
    content: bytes | str,
    *,
    header: bool | None = None,
    decimal: DecimalMark | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
) -> Table:
    """Reads CSV, TSV or .xlsx, or raises TableError. The options overrule what it would infer."""
    if len(content) > MAX_BYTES:
        raise TableError(f"The file is larger than the limit of {MAX_BYTES / 1e6:.0f} MB.")
    if isinstance(content, bytes) and is_workbook(content):
        grid = read_workbook(content, sheet)
    else:
        grid = read_delimited(content if isinstance(content, str) else decode(content, encoding))
    layout = lay_out(grid.rows, header)
    if len(layout.columns) < 2:
        raise TableError("The table has one column. It needs a label and at least one feature.")
    notes = [*grid.notes, *layout.notes]
    if layout.misshapen:
        notes.append(
            f"Left out {counted(len(layout.misshapen), 'row')} with more cells than the table "
            f"has columns: {on_lines(layout.misshapen)}."
        )

    readings = [Readings.of(cells) for cells in layout.columns]
    numeric = [_is_numeric(*each) for each in zip(layout.columns, readings, strict=True)]
    table_marks = {m for r, n in zip(readings, numeric, strict=True) if n for m in r.marks}
    columns = []
    for name, cells, both, is_numeric in zip(
        layout.names, layout.columns, readings, numeric, strict=True
    ):
        mark = decimal
        if mark is None and is_numeric and (doubtful := both.doubtful):
            example = cells[doubtful[0]]
            where = f"{quoted(example)} on line {layout.lines[doubtful[0]]} in {quoted(name)}"
            mark = _evident_mark(both, example, grid, table_marks)
            if mark is None:
                mark = _harmless_mark(both, example, where)
                notes.append(
                    f"Read {where} as {both.values(mark)[doubtful[0]]:g}, and the rest of that "
                    "column likewise. If it means thousands, choose the decimal mark."
                )
        values = both.values(mark or ".")
        columns.append(Column(name, _kind(name, cells, values, is_numeric), cells, values))
    return Table(
        columns=tuple(columns),
        lines=tuple(layout.lines),
        source=grid.source,
        misshapen=tuple(layout.misshapen),
        notes=tuple(notes),
    )


def _is_numeric(cells: tuple[str, ...], both: Readings) -> bool:
    others = [cells[row] for row in np.flatnonzero(np.isnan(both.values(".")))]
    return both.count > len(others) - sum(map(holds_no_number, others))


def _evident_mark(
    both: Readings, example: str, grid: Grid, table_marks: set[DecimalMark]
) -> DecimalMark | None:
    if not both.marks and grid.point_is_decimal and "." in example:
        return None if table_marks == {","} else "."
    marks = both.marks or table_marks
    return next(iter(marks)) if len(marks) == 1 else None


def _harmless_mark(both: Readings, example: str, where: str) -> DecimalMark:
    """If every cell is in the same doubt, the readings differ only in the column's unit."""
    doubtful = both.doubtful
    if len(doubtful) == both.count and len(set((both.point > both.comma)[both.point > 0])) < 2:
        return "." if "." in example else ","
    raise AmbiguousNumbers(
        f"The number {where} is {both.point[doubtful[0]]:g} if the decimal mark is a point and "
        f"{both.comma[doubtful[0]]:g} if it is a comma, and the table does not show which. "
        "Choose the decimal mark."
    )


def _kind(name: str, cells: tuple[str, ...], values: Floats, is_numeric: bool) -> Kind:
    if not is_numeric:
        return "empty" if all(map(holds_no_number, cells)) else "text"
    numbers = values[np.isfinite(values)]
    if numbers.min() == numbers.max():
        return "constant"
    if _is_id(name, numbers):
        return "id"
    return "mostly missing" if 2 * len(numbers) < len(cells) else "numbers"


def _is_id(name: str, numbers: Floats) -> bool:
    if (numbers % 1).any():
        return False
    if _ID_NAME.fullmatch(name):
        return True
    ordered = np.sort(numbers)
    if (ordered[1:] == ordered[:-1]).any():
        return False
    counts_up = len(numbers) >= _SHORTEST_UNNAMED_COUNTER and (np.diff(ordered) == 1).all()
    named_as_counter = _COUNTER_NAME.fullmatch(name) and 0 <= ordered[0] <= ordered[-1] <= 2 * len(
        numbers
    )
    return bool(counts_up or named_as_counter)

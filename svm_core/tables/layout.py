"""From rows of cells to named columns."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice, zip_longest

from svm_core.tables.grid import Grid, Row
from svm_core.tables.header import Typical, find_start, header_cells, with_groups
from svm_core.tables.limits import TableError, check_size
from svm_core.tables.numbers import is_number
from svm_core.text.wording import counted, on_lines, quoted


@dataclass(frozen=True)
class Layout:
    names: list[str]
    columns: list[tuple[str, ...]]
    lines: list[int]
    misshapen: list[int]
    """Lines whose cells cannot be matched to the columns."""
    notes: list[str]
    has_names: bool
    has_row_names: bool
    """The header leaves the first column unnamed, as pandas and R do with their row numbers."""


def lay_out(grid: Grid, header: bool | None) -> Layout:
    if grid.names is None:
        names, width, body, notes = _below_the_header(grid.rows, header)
    else:
        names, width, body, notes = grid.names, len(grid.names), grid.rows, []
    check_size(len(body), width)

    def fits(row: Row) -> bool:
        return not any(row.cells[width:]) and (grid.has_empty_cells or len(row.cells) == width)

    misshapen = [row.line for row in body if not fits(row)]
    if not body:
        raise TableError("The table has no rows of data.")
    if not grid.has_empty_cells and 2 * len(misshapen) >= len(body):
        row = next(row for row in body if not fits(row))
        raise TableError(
            f"The table has {width:,} columns, but line {row.line} has "
            f"{counted(len(row.cells), 'cell')}. Where spaces separate the cells, put quotation "
            "marks round any that holds a space, and write NA in any that is empty."
        )
    body = list(filter(fits, body))
    columns = list(islice(zip_longest(*(row.cells for row in body), fillvalue=""), width))
    columns += [("",) * len(body)] * (width - len(columns))
    kept = []
    for name, cells in zip(names + [""] * (width - len(names)), columns, strict=True):
        if name or 2 * cells.count("") <= len(body):
            kept.append((name, cells))
        elif filled := [row.line for row, cell in zip(body, cells, strict=True) if cell]:
            notes.append(f"Ignored a nearly empty column with no name ({on_lines(filled)}).")
    return Layout(
        names=distinct_names(name or f"column {i}" for i, (name, _) in enumerate(kept, start=1)),
        columns=[cells for _, cells in kept],
        lines=[row.line for row in body],
        misshapen=misshapen,
        notes=notes,
        has_names=bool(names),
        has_row_names=bool(names and kept and not kept[0][0]),
    )


def _below_the_header(
    rows: list[Row], header: bool | None
) -> tuple[list[str], int, list[Row], list[str]]:
    """The names, if any; the number of columns; the rows of data; and notes on the rest."""
    if len(rows) < 2:
        raise TableError("The table has no rows of data below its first line.")
    typical = Typical.of(rows)
    start, found = find_start(rows, typical)
    has_header = found if header is None else header
    body = rows[start + has_header :]
    if not body:
        raise TableError("The table has no rows of data below its header.")
    notes, names = [], list[str]()
    if start:
        opening = quoted(next(filter(None, rows[0].cells)))
        above = on_lines(row.line for row in rows[:start])
        notes.append(f"Skipped {above} above the table, beginning {opening}.")
    if has_header:
        names = header_cells(rows[start], body, typical)
        if start and rows[start - 1].line + 1 == rows[start].line:
            names = with_groups(names, rows[start - 1].cells)
        if header is None and any(map(is_number, names)):
            notes.append(
                f"Line {rows[start].line} is read as the header, although it holds numbers."
            )
        if repeats := [row.line for row in body if row.cells == rows[start].cells]:
            notes.append(f"Skipped {on_lines(repeats)}, where the header is repeated.")
            body = [row for row in body if row.cells != rows[start].cells]
    else:
        notes.append(f"Line {body[0].line} is read as data, so the columns are named by number.")
    return names, max(len(names), typical.length), body, notes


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

"""Rows of text cells: what a text file and a workbook have in common."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

# Terminal colours, NUL padding, soft hyphens, zero-width spaces, direction and byte-order marks,
# and halves of characters.
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\x00\xad\u200b\u200e\u200f\u2060\ufeff\ud800-\udfff]")


class Row(NamedTuple):
    line: int
    cells: list[str]


@dataclass(frozen=True)
class Grid:
    rows: list[Row]
    source: str
    point_is_decimal: bool
    """Whether the format alone says that 1.234 is a little over one."""
    notes: tuple[str, ...] = ()
    has_empty_cells: bool = True
    """Spaces cannot mark an empty cell, so there a short row does not show which cell it lacks."""
    names: list[str] | None = None
    """The columns' names, if the format declares them. Then every row is data."""
    nominal: frozenset[str] = frozenset()
    """The columns that the format declares to be categories."""
    sparse: bool = False
    """Whether a column that the file never mentions is all zeros."""


def tidy(cell: str) -> str:
    """The cell as it looks on screen, so that cells which look alike are equal."""
    if not (cell.isascii() and cell.isprintable()):
        cell = unicodedata.normalize("NFC", _INVISIBLE.sub("", cell))
    return " ".join(cell.split())


def as_cell(value: object) -> str:
    """A value from a library's reader, written as it would be in a text file."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return repr(value).removesuffix(".0")
    return "" if value is None else str(value)


def filled_rows(rows: Iterable[Row]) -> list[Row]:
    tidied = (Row(line, _tidy_all(cells)) for line, cells in rows)
    return [row for row in tidied if any(row.cells)]


def _tidy_all(cells: list[str]) -> list[str]:
    # One look at the whole row saves millions of calls on a wide table of numbers.
    whole = "".join(cells)
    return cells if tidy(whole) == whole and " " not in whole else [tidy(cell) for cell in cells]

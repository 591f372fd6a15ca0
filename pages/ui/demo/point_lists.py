"""Reading a typed list of points. Each number is read as a quiz would read it."""

import re

from pages.ui.demo.points import MAX_COORDINATE
from svm_core.text.arithmetic import ExpressionError, read_number

Row = tuple[float, float, int]

# In the order tried, so that in "1,5; 2; 1" and "1,5, 2, 1" the first comma is a decimal one.
_SEPARATORS = (r"[;\t]", r",\s+", ",", r"\s+", r"[,;\s]+")
_BRACKETED_PAIR = re.compile(r"[(\[](.+?([,;\s]).+?)[)\]][,;:\s]*([^\s()\[\]]*)")
_ALL_DIGITS_UP_TO = 100  # more points than this, with all their digits, would not fit in a link


def read_coordinate(text: str) -> float:
    """Raises ExpressionError."""
    value = read_number(text)
    if abs(value) > MAX_COORDINATE:
        raise ExpressionError(
            f"A coordinate must be from −{MAX_COORDINATE} to {MAX_COORDINATE}. "
            "Divide all the coordinates by the same number."
        )
    return value


def _read_cells(x1: str, x2: str, label: str = "+1") -> Row:
    position = read_coordinate(x1), read_coordinate(x2)
    if (value := read_number(label)) not in (1, -1):
        raise ExpressionError("The label must be +1 or −1.")
    return (*position, int(value))


def _read_row(line: str, labelled: bool) -> Row:
    """By the first way of splitting the line that gives three numbers, or two with no label."""
    spellings = [line]
    if pair := _BRACKETED_PAIR.fullmatch(line):
        spellings.insert(0, f"{pair[1]}{pair[2]} {pair[3]}".strip(",; "))
    faults = []
    for spelling in spellings:
        for separator in _SEPARATORS:
            if len(cells := re.split(separator, spelling)) == (3 if labelled else 2):
                try:
                    return _read_cells(*cells)
                except ExpressionError as fault:
                    faults.append(fault)
    if faults:
        raise faults[0]
    if labelled:
        raise ExpressionError("Give two coordinates and then +1 or −1, as in 2, 1.5, +1.")
    raise ExpressionError("Give two numbers, as in 2, 1.5.")


def read_rows(text: str, limit: int, labelled: bool = True) -> list[Row]:
    """One point from each line that is not blank. Raises ExpressionError, naming the line."""
    stripped = (line.strip().rstrip(",;") for line in text.splitlines())
    lines = {number: line for number, line in enumerate(stripped, start=1) if line}
    if len(lines) > limit:
        raise ExpressionError(f"That is {len(lines)} points, and this demo takes at most {limit}.")
    rows = []
    for number, line in lines.items():
        try:
            rows.append(_read_row(line, labelled))
        except ExpressionError as fault:
            raise ExpressionError(f"Line {number}: {fault}") from None
    if len(rows) > _ALL_DIGITS_UP_TO:
        return [(float(f"{x1:.9g}"), float(f"{x2:.9g}"), label) for x1, x2, label in rows]
    return rows

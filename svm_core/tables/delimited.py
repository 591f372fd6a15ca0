"""CSV, TSV, columns lined up with spaces, and pasted text."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import chain

from svm_core.tables.grid import Grid, Row, filled_rows
from svm_core.tables.limits import TableError, check_size
from svm_core.tables.separators import Separator, find_separator
from svm_core.text.wording import on_lines

# A spreadsheet saves every cell that was ever formatted, as lines and lines of bare separators.
_EMPTY_LINE = re.compile(r'^(?:[,;\t| ]|"")++$', re.MULTILINE)
_MOST_EMPTY_AT_THE_END = 100
# R writes a quotation mark inside a quoted cell as \".
_R_QUOTED = r'"(?:[^"\\]|\\.|"")*+"'


def read_delimited(text: str) -> Grid:
    text = _EMPTY_LINE.sub("", text).rstrip("\n")
    if not text:
        raise TableError("Every cell of the file is empty.")
    check_size(rows=text.count("\n") - text.count("\n\n"))
    separator = find_separator(text)
    rows = list(_aligned_rows(text, separator.run) if separator.run else _rows(text, separator))
    spanning = [row.line for row in rows if "\n" in "".join(row.cells)]
    note = f"A quoted cell runs over several lines, starting on {on_lines(spanning)}."
    return Grid(
        filled_rows(rows),
        source=f"text separated by {separator.name}",
        point_is_decimal=separator.character in ", ",
        notes=(note,) if spanning else (),
        has_empty_cells=separator.run is None,
    )


def _aligned_rows(text: str, run: re.Pattern[str]) -> Iterator[Row]:
    cell = re.compile(rf"({_R_QUOTED})(?:{run.pattern}|$)|(.+?)(?:{run.pattern}|$)")
    for number, line in enumerate(io.StringIO(text), start=1):
        # numpy and gnuplot put "# " before the header.
        if not (line := line.strip().removeprefix("# ").lstrip()):
            continue
        if '"' in line:
            yield Row(number, [bare or _unquoted(inside) for inside, bare in cell.findall(line)])
        else:
            yield Row(number, run.split(line))


def _unquoted(cell: str) -> str:
    return cell[1:-1].replace('\\"', '"').replace('""', '"')


def _rows(text: str, separator: Separator) -> Iterator[Row]:
    mark = separator.character
    padding = mark * _MOST_EMPTY_AT_THE_END + "\n"
    lines = (
        line.rstrip(f"{mark}\n") + "\n" if line.endswith(padding) else line
        for line in io.StringIO(text + "\n")
    )
    # The empty line at the end is swallowed only by a quotation mark that never closes.
    reader = csv.reader(
        chain(lines, "\n"), delimiter=mark, quotechar=separator.quote, skipinitialspace=True
    )
    start, next_start, cells = 1, 1, list[str]()
    try:
        for cells in reader:
            start, next_start = next_start, reader.line_num + 1
            if cells:
                yield Row(start, cells)
    except csv.Error as error:
        raise TableError(
            f"Line {next_start} has a cell of more than {csv.field_size_limit():,} characters, "
            "or a quotation mark that is never closed."
        ) from error
    if cells:
        raise TableError(f"Line {start} opens a quotation mark that is never closed.")

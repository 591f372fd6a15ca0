"""CSV, TSV and pasted text."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

import charset_normalizer
import clevercsv

from svm_core.tables.grid import Grid, Row, filled_rows
from svm_core.tables.limits import TableError, check_size
from svm_core.text.wording import on_lines

_SEPARATORS = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "vertical bars"}
# A table has too few words to rank a hundred encodings by, so there are few, and UTF-8 wins.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_32", "cp1252"]
# Finding the dialect is slow, above all on long cells, so it sees an abridged sample.
_LONG_RUN = re.compile(r"""[^,;\t|"'\n]{24,}""")
_SAMPLE_LINES = 100
_SAMPLE_CHARACTERS = 30_000


def decode(data: bytes, encoding: str | None) -> str:
    candidates = _ENCODINGS if encoding is None else [encoding]
    matches = charset_normalizer.from_bytes(data, cp_isolation=candidates, threshold=1.0)
    match = min(matches, key=lambda each: each.encoding != "utf_8", default=None)
    if match is None:
        raise TableError(
            f"The file is neither an .xlsx workbook nor text in {encoding or 'a usual encoding'}. "
            "Save it as .xlsx or as CSV in UTF-8."
        )
    return str(match)


def read_delimited(text: str) -> Grid:
    text = text.removeprefix("\ufeff").replace("\0", "").replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise TableError("The file is empty.")
    check_size(columns=0, cells=text.count("\n"))
    separator, quote = _dialect(text)
    check_size(columns=0, cells=text.count("\n") + text.count(separator))
    rows = list(_rows(text, separator, quote))
    spanning = [row.line for row in rows if "\n" in "".join(row.cells)]
    note = f"A quoted cell runs over several lines, starting on {on_lines(spanning)}."
    return Grid(
        filled_rows(rows),
        source=f"text separated by {_SEPARATORS[separator]}",
        point_is_decimal=separator == ",",
        notes=(note,) if spanning else (),
    )


def _dialect(text: str) -> tuple[str, str]:
    lines = islice(filter(str.strip, io.StringIO(text)), _SAMPLE_LINES)
    sample = _LONG_RUN.sub("x", "".join(lines))[:_SAMPLE_CHARACTERS]
    whole_lines = sample.rpartition("\n")[0] if len(sample) == _SAMPLE_CHARACTERS else ""
    dialect = clevercsv.Detector().detect(whole_lines or sample, _SEPARATORS, method="consistency")
    if dialect is None or dialect.delimiter not in _SEPARATORS:
        raise TableError(
            "No columns were found. A table needs a label column and at least one column of "
            "numbers, separated throughout by commas, semicolons, tabs or vertical bars."
        )
    return dialect.delimiter, dialect.quotechar or '"'


def _rows(text: str, separator: str, quote: str) -> Iterator[Row]:
    # The empty line at the end is swallowed only by a quotation mark that never closes.
    stream = io.StringIO(text + "\n\n")
    reader = csv.reader(stream, delimiter=separator, quotechar=quote, skipinitialspace=True)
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

"""What separates the cells of a text: one character, or a run of spaces or tabs."""

import io
import re
from collections import Counter
from dataclasses import dataclass
from itertools import islice

import clevercsv

from svm_core.tables.limits import TableError
from svm_core.tables.numbers import is_number

_NAMES = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "vertical bars"}
# Columns that were lined up by eye. Under the last two, a cell may hold single spaces.
_RUNS = {
    re.compile(r"[ \t\xa0]+"): "spaces",
    re.compile(r"\t[ \t]*"): "runs of tabs",
    re.compile(r"[ \t]{2,}|\t"): "runs of spaces",
}
_QUOTED = re.compile(r'"(?:[^"\\\n]|\\.)*"')
_DECIMAL_COMMA = re.compile(r"(?<!\S)([+-]?\d+),(\d+)(?!\S)")
# Finding the dialect is slow, above all on long cells, so it sees an abridged sample.
_LONG_RUN = re.compile(r"""[^,;\t|"'\n]{24,}""")
_SAMPLE_LINES = 100
_SAMPLE_CHARACTERS = 30_000


@dataclass(frozen=True)
class Separator:
    name: str
    character: str
    quote: str = '"'
    run: re.Pattern[str] | None = None
    """If given, each match of this stands for one `character`."""


def find_separator(text: str) -> Separator:
    lines = list(islice(filter(str.strip, io.StringIO(text)), _SAMPLE_LINES))
    single = _single_character("".join(lines))
    unquoted = [_QUOTED.sub("x", line[:_SAMPLE_CHARACTERS]).strip("\n") for line in lines]
    runs = [Separator(name, " ", run=run) for run, name in _RUNS.items()]
    aligned = max(runs, key=lambda run: _regularity(unquoted, run))
    if _regularity(unquoted, aligned)[0] <= 0.5:
        if single is None:
            raise TableError(
                "No columns were found. A table needs a label column and at least one more, "
                "separated throughout by commas, semicolons, tabs, vertical bars or spaces."
            )
        return single
    if single is None:
        return aligned
    if single.character == "\t":
        return max(single, aligned, key=lambda each: _regularity(unquoted, each))
    uses = sum(single.character in _DECIMAL_COMMA.sub(r"\1.\2", line) for line in unquoted)
    return single if 2 * uses >= len(unquoted) else aligned


def _single_character(lines: str) -> Separator | None:
    sample = _LONG_RUN.sub("x", lines)[:_SAMPLE_CHARACTERS]
    whole_lines = sample.rpartition("\n")[0] if len(sample) == _SAMPLE_CHARACTERS else ""
    dialect = clevercsv.Detector().detect(whole_lines or sample, _NAMES, method="consistency")
    if dialect is None or dialect.delimiter not in _NAMES:
        return None
    return Separator(_NAMES[dialect.delimiter], dialect.delimiter, dialect.quotechar or '"')


def _regularity(lines: list[str], separator: Separator) -> tuple[float, int]:
    """The share of the lines with the usual number of cells. On a tie, fewer words win."""
    run = separator.run
    rows = [run.split(line.strip()) if run else line.split(separator.character) for line in lines]
    widths = Counter(len(cells) for cells in rows if len(cells) > 1)
    words = sum(not is_number(cell.strip()) for cell in rows[-1] if cell)
    return max(widths.values(), default=0) / len(rows), -words

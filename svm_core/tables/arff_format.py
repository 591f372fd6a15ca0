"""Weka's ARFF, dense or sparse."""

import io
import re
from collections.abc import Iterator

import arff

from svm_core.tables.grid import Grid, Row, as_cell, filled_rows, tidy
from svm_core.tables.limits import TableError, check_size

_DECLARATION = re.compile(r"^[ \t]*@attribute[ \t]", re.IGNORECASE | re.MULTILINE)
_RELATION = re.compile(r"^[ \t]*@relation\b", re.IGNORECASE | re.MULTILINE)
# The library has no dates, cuts the decimals off an "integer", and knows no range after a type.
_DATE = re.compile(r"""(?i)^(@attribute +('[^']*'|"[^"]*"|\S+)) +date\b.*""")
_NUMBER = re.compile(r"(?i)^(@attribute .*) (integer|real|numeric) *([\[(].*[\])])?$")
_FAULTS = {
    arff.BadDataFormat: "does not have one value for each attribute",
    arff.BadNominalValue: "has a value that its attribute does not list",
    arff.BadNumericalValue: "has text where its attribute needs a number",
    arff.BadAttributeName: "repeats an attribute's name",
    arff.BadAttributeType: "gives a type other than numeric, string, date or a list of values",
    arff.BadLayout: "breaks the order @relation, @attribute, @data, or one of those is missing",
}


def is_arff(text: str) -> bool:
    return bool(_DECLARATION.search(text) and _RELATION.search(text))


def read_arff(text: str) -> Grid:
    line_number = 0

    def lines() -> Iterator[str]:
        nonlocal line_number
        for line in io.StringIO(text):
            line_number += 1
            yield _in_known_types(line.strip())

    try:
        relation = arff.load(lines(), return_type=arff.DENSE_GEN)
        names = [tidy(name) for name, _ in relation["attributes"]]
        rows: list[Row] = []
        for values in relation["data"]:
            check_size(len(rows) + 1, len(names))
            cells = {value: as_cell(value) for value in set(values)}
            rows.append(Row(line_number, [cells[value] for value in values]))
    except TableError:
        raise
    except (arff.ArffException, ValueError, IndexError) as error:
        fault = _FAULTS.get(type(error), "cannot be read")
        raise TableError(f"Line {line_number} of this ARFF file {fault}.") from error
    nominal = (tidy(name) for name, kind in relation["attributes"] if isinstance(kind, list))
    return Grid(
        filled_rows(rows),
        source="an ARFF file",
        point_is_decimal=True,
        names=names,
        nominal=frozenset(nominal),
    )


def _in_known_types(line: str) -> str:
    if not line.startswith("@"):
        return line
    return _NUMBER.sub(r"\1 numeric", _DATE.sub(r"\1 string", " ".join(line.split())))

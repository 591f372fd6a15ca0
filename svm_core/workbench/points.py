"""Reading points as a problem sheet gives them.

There are three layouts: points in brackets with labels before or after them, numbers on a line
grouped under their labels (`-1 at 1, 2; +1 at 5, 7`), and a table.
"""

import re
from dataclasses import dataclass, replace

from svm_core.text.arithmetic import ExpressionError
from svm_core.text.wording import counted, quoted
from svm_core.workbench.brackets import split_outside_brackets, unwrapped
from svm_core.workbench.cells import Bracketed, ProblemError, entries, pieces, words
from svm_core.workbench.formulas import read_exactly
from svm_core.workbench.labels import is_word, read_labels
from svm_core.workbench.numbers import Vector
from svm_core.workbench.rows import Line, Row, labelled, table_rows
from svm_core.workbench.spelling import plain

MAX_POINTS = 40
MAX_DIMENSIONS = 10
MAX_CHARACTERS = 6000
MAX_COORDINATE = 1e9

_ASSIGNMENT = r"\b(?:[xyt]\d*|label|class)\s*=\s*"
_FILLER = re.compile(
    rf"{_ASSIGNMENT}|->|=>|[→↦∈:=|&\"]|\.(?!\d)|\b(?:at|and|with|has|have|is|are|in|the|of"
    r"|class|label|labell?ed|points?|examples?|samples?)\b",
    re.IGNORECASE,
)
_GROUP = re.compile(r"(.+?)(\bat\b|:|=(?=\s*[{\[]))(.+)")
_NAME_OF_A_SET = re.compile(r"\b\w+ *= *(?=\{)")
# A comment, a rule or an empty row. But #N/A is a spreadsheet's missing value, and #,x,y a heading.
_NOT_DATA = re.compile(r"\s*(#(?![\t,;|]| x|N/A|[A-Z/0]+[!?])|%|//|```|sep=|[-|:= ]{3,}$|[\s,;]*$)")


@dataclass(frozen=True)
class LabelledPoints:
    X: tuple[Vector, ...] = ()
    y: tuple[int, ...] = ()
    names: tuple[str, ...] = ()  # "1", "2" and so on, unless the points were given names
    notes: tuple[str, ...] = ()  # on how the text was read, where it could be read another way


def read_points(text: str) -> LabelledPoints:
    """Raises ProblemError."""
    if len(text) > MAX_CHARACTERS:
        raise ProblemError(f"The points are longer than {MAX_CHARACTERS:,} characters.")
    text = plain(text)
    if len(_NAME_OF_A_SET.findall(text)) == 1:  # two such names are the labels
        text = _NAME_OF_A_SET.sub("", text)
    lines = [
        (number, line.partition(" #")[0])
        for number, line in enumerate(text.splitlines(), 1)
        if not _NOT_DATA.match(line)
    ]
    if not lines:
        return LabelledPoints()
    rows, note = _rows(lines)
    if len(rows) > MAX_POINTS:
        raise ProblemError(f"There are {len(rows)} points, and the limit is {MAX_POINTS}.")
    X = tuple(read_vector(row.cells, f"Line {row.line}") for row in rows)
    for row in rows:
        if len(row.cells) != len(X[0]):
            raise ProblemError(
                f"On line {row.line}, a point has {counted(len(row.cells), 'coordinate')}, "
                f"but the first point has {len(X[0])}."
            )
    if len(X[0]) > MAX_DIMENSIONS:
        raise ProblemError(
            f"The points have {len(X[0])} coordinates, and the limit is {MAX_DIMENSIONS}."
        )
    y, label_note = read_labels([row.label for row in rows])
    return LabelledPoints(X, tuple(y), _names(rows), tuple(filter(None, [note, label_note])))


def read_vector(cells: list[str], place: str, field: str = "points") -> Vector:
    """`place` begins the sentence that says what is wrong."""
    numbers = []
    for cell in cells:
        try:
            numbers.append(read_exactly(cell))
        except ExpressionError as error:
            cause = f"{quoted(cell)} cannot be read. {error}" if cell else "a number is missing."
            cause = str(error) if cell and str(error).startswith(f"“{cell}”") else cause
            raise ProblemError(f"{place}: {cause}", field) from None
        if abs(numbers[-1].value) > MAX_COORDINATE:
            raise ProblemError(f"{place}: {quoted(cell)} is over the limit of 10⁹.", field)
    return tuple(numbers)


def read_unlabelled(text: str, dimensions: int | None) -> list[Vector]:
    """`(1, 2), (0, 3)`, or `1, 2`: one point in the plane, or two on a line."""
    place, text = "The new point", plain(text).replace("\n", ";")
    try:
        found = [piece.cells for piece in pieces(text) if isinstance(piece, Bracketed)]
    except ProblemError as error:
        raise ProblemError(f"{place}: {error}", "at") from None
    if found:
        left_over = [
            word for piece in pieces(text) if isinstance(piece, str) for word in _words(piece)
        ]
        if left_over:
            raise ProblemError(f"{place}: {quoted(left_over[0])} is outside the brackets.", "at")
    else:
        parts = split_outside_brackets(re.sub(_ASSIGNMENT, "", text), ";")
        found = [entries(part) for part in parts if part]
        if dimensions in (1, None):
            found = [[cell] for cells in found for cell in cells]
    for cells in found:
        if len(cells) != (dimensions or len(found[0])):
            raise ProblemError(
                f"{place} has {counted(len(cells), 'coordinate')}, "
                f"but the other points have {dimensions or len(found[0])}.",
                "at",
            )
    return [read_vector(cells, place, "at") for cells in found]


def _rows(lines: list[Line]) -> tuple[list[Row], str]:
    if groups := _groups_on_a_line(lines):
        return groups, ""
    cut = []
    for number, text in lines:
        try:
            cut.append((number, pieces(text)))
        except ProblemError as error:
            raise ProblemError(f"Line {number}: {error}") from None
    while cut and _is_title(cut):
        del cut[0]
    if any(isinstance(piece, Bracketed) for _, line in cut for piece in line):
        return _bracketed_rows(cut)
    return table_rows([(number, _without_connectives(text)) for number, text in lines])


def _without_connectives(text: str) -> str:
    """`x = 1, y = -1` and `1, 2: +1` as plain rows."""
    text = re.sub(_ASSIGNMENT, "", text)
    return re.sub(r"->|→|:|\bat\b", ", " if ", " in text else " ", text)


def _words(text: str) -> list[str]:
    parts = split_outside_brackets(_FILLER.sub(",", text), ",;")
    return [word for part in parts for word in words(re.sub(r"^([-+])\s+(?=1$)", r"\1", part))]


def _groups_on_a_line(lines: list[Line]) -> list[Row]:
    """Empty unless all the text is like `-1 at 1, 2; +1 at 5, 7`."""
    rows, sizes = [], []
    for number, text in lines:
        text = re.sub(r"(?:,|\band\b|\.\s)(?=\s*\S+\s*(?:\bat\b|:))", ";", text.rstrip(". "))
        for part in filter(None, split_outside_brackets(text, ";")):
            group = _GROUP.fullmatch(part)
            if not group or len(label := _words(group[1])) != 1 or group[1].strip() in ("x", "y"):
                return []
            body = group[3].strip()
            cells = _words(unwrapped(body) if body.startswith("{") else body)
            if any(re.search(r"[,;\[]|\(.*\d\s+[-+]?\d", cell) or is_word(cell) for cell in cells):
                return []
            rows += [Row(number, [cell], label[0]) for cell in cells]
            sizes.append((group[2], len(cells)))
    # With a colon, three lines of one length are a table whose labels come first.
    return [] if len(sizes) > 2 and set(sizes) == {(":", sizes[0][1])} else rows


def _is_title(cut: list[tuple[int, list[str | Bracketed]]]) -> bool:
    """Is the first line a title or a row of headings, and not the label of the lines below?"""
    first = cut[0][1]
    cells = [cell for piece in first if isinstance(piece, Bracketed) for cell in piece.cells]
    if cells:
        return all(map(is_word, cells))
    said = _words(" ".join(map(str, first)))
    later_headings = any(all(isinstance(piece, str) for piece in line) for _, line in cut[1:])
    return len(said) != 1 or not later_headings


def _items(number: int, line: list[str | Bracketed]) -> list[Row]:
    """A row with cells for each point, and a row with only a label for each label."""
    items: list[Row] = []
    for piece in line:
        if isinstance(piece, Bracketed):
            items.append(Row(number, piece.cells, name=piece.name))
        else:
            items += [Row(number, [], word) for word in _words(piece)]
    if [bool(item.cells) for item in items] == [False, True, False]:  # as in: P (1, 2) +1
        items = [replace(items[1], name=items[0].label), items[2]]
    return items


def _bracketed_rows(cut: list[tuple[int, list[str | Bracketed]]]) -> tuple[list[Row], str]:
    items = [item for number, line in cut for item in _items(number, line)]
    if all(item.cells for item in items):
        return labelled(items, [])
    own_lines = {item.line for item in items if item.cells} & {
        item.line for item in items if not item.cells
    }
    labels_follow = bool(items[0].cells)
    ordered = items[::-1] if labels_follow else items
    rows: list[Row] = []
    label: Row | None = None
    for item, following in zip(ordered, [*ordered[1:], None], strict=True):
        if not item.cells:
            if not (following and following.cells):
                raise ProblemError(f"On line {item.line}, {quoted(item.label)} labels no point.")
            label = item
        elif label is None or (label.line != item.line and label.line in own_lines):
            raise ProblemError(f"The point on line {item.line} has no label, such as +1 or -1.")
        else:
            rows.append(replace(item, label=label.label))
    return rows[::-1] if labels_follow else rows, ""


def _names(rows: list[Row]) -> tuple[str, ...]:
    names = tuple(re.sub(r"^[xX](?=\d)", "", row.name) for row in rows)
    usable = all(re.fullmatch(r"[A-Za-z]?\d{0,2}", name) and name for name in names)
    if usable and len(set(names)) == len(names):
        return names
    return tuple(str(k + 1) for k in range(len(rows)))

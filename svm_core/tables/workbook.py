"""Excel workbooks (.xlsx), measured before they are opened.

calamine builds the whole rectangle around a sheet's cells, and copies a shared text into every
cell that uses it. A file of a few kilobytes can so ask for more memory than there is, which ends
the process rather than raising. Hence the survey.
"""

import io
import re
import zipfile
import zlib
from collections import Counter
from xml.parsers import expat

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from svm_core.tables.grid import Grid, Row, as_cell, filled_rows
from svm_core.tables.limits import MAX_COLUMNS, MAX_UNPACKED_BYTES, MAX_WORKBOOK_CELLS, TableError
from svm_core.text.wording import listed, quoted

_Place = tuple[int, int]  # a row and a column, counted from 0

_ZIP = b"PK\x03\x04"
_OLD_OR_ENCRYPTED = b"\xd0\xcf\x11\xe0"
_NEEDED_PART = re.compile(r"(xl|_rels)[/\\].*\.(xml|rels)", re.IGNORECASE)
_ADDRESS = re.compile(r"([A-Za-z]{1,3})([0-9]{1,7})")
_MAX_PARTS = 2_000
_DAMAGE = (
    CalamineError,
    EOFError,
    OSError,
    RuntimeError,
    ValueError,
    expat.ExpatError,
    zipfile.BadZipFile,
    zlib.error,
)


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OR_ENCRYPTED))


def read_workbook(data: bytes, sheet: str | None) -> Grid:
    if data.startswith(_OLD_OR_ENCRYPTED):
        raise TableError(
            "This is an old .xls workbook, or one with a password. "
            "Save it as CSV, or as .xlsx without a password."
        )
    try:
        with CalamineWorkbook.from_filelike(_surveyed(data)) as workbook:
            return _largest_sheet(workbook, sheet)
    except TableError:
        raise
    except _DAMAGE as error:
        raise TableError(
            "The file is damaged, or is an archive other than an .xlsx workbook. "
            "Save it again as CSV or .xlsx."
        ) from error


def _largest_sheet(workbook: CalamineWorkbook, wanted: str | None) -> Grid:
    names = tuple(
        sheet.name
        for sheet in workbook.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
    )
    if wanted is not None and wanted not in names:
        raise TableError(
            f"There is no sheet {quoted(wanted)}. The workbook has {listed(map(quoted, names))}."
        )
    if not names:
        raise TableError("The workbook has no visible sheet of cells.")
    sheets = [
        workbook.get_sheet_by_name(name, load_merged_cells=True)
        for name in (names if wanted is None else [wanted])
    ]
    sheet = max(sheets, key=lambda each: each.height * each.width)
    if sheet.start is None:
        raise TableError(f"The sheet {quoted(sheet.name)} is empty.")
    cells = _cells(sheet)
    _fill_merged(cells, sheet.start, sheet.merged_cell_ranges)
    rows = (Row(line, row) for line, row in enumerate(cells, start=sheet.start[0] + 1))
    others = [quoted(other.name) for other in sheets if other is not sheet and other.start]
    note = f"Read the largest sheet, {quoted(sheet.name)}, and not {listed(others)}."
    return Grid(
        filled_rows(rows),
        source=f"sheet {quoted(sheet.name)} of a workbook",
        point_is_decimal=True,
        notes=(note,) if others else (),
    )


def _cells(sheet: CalamineSheet) -> list[list[str]]:
    try:
        return [[as_cell(value) for value in row] for row in sheet.to_python()]
    except BaseException as error:
        # A panic in calamine's Rust arrives as a class that cannot be imported.
        if not (isinstance(error, OverflowError) or type(error).__name__ == "PanicException"):
            raise
        raise TableError(
            f"The sheet {quoted(sheet.name)} has a number too large for its cell's date or time "
            "format. Format that column as numbers, or save the sheet as CSV."
        ) from error


def _fill_merged(
    cells: list[list[str]], corner: _Place, merged: list[tuple[_Place, _Place]]
) -> None:
    """A cell that is merged over several rows belongs to each of them."""
    allowance = MAX_WORKBOOK_CELLS
    for (top, left), (bottom, _) in merged:
        first, column = top - corner[0], left - corner[1]
        if 0 <= first < len(cells) and 0 <= column < len(cells[first]):
            covered = cells[first : bottom - corner[0] + 1]
            if (allowance := allowance - len(covered)) < 0:
                raise ValueError("merged cells overlap")
            for row in covered:
                row[column] = cells[first][column]


def _surveyed(data: bytes) -> io.BytesIO:
    """The workbook packed afresh, so that calamine sees no byte that the survey has not."""
    survey, repacked = _Survey(), io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(repacked, "w") as target:
        parts = {p.filename: p for p in source.infolist() if _NEEDED_PART.fullmatch(p.filename)}
        if len(parts) > _MAX_PARTS:
            raise TableError(f"The workbook has over {_MAX_PARTS:,} parts. Save one sheet as CSV.")
        _check_unpacked(sum(part.file_size for part in parts.values()))
        for name, part in parts.items():
            with source.open(part) as stream:
                content = stream.read(part.file_size)
            survey.read(content)
            target.writestr(name, content)
    _check_unpacked(survey.shared_characters())
    repacked.seek(0)
    return repacked


def _check_unpacked(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise TableError(
            f"The workbook expands to {size / 1e6:,.0f} MB and the limit is "
            f"{MAX_UNPACKED_BYTES / 1e6:.0f} MB. Save the rows that you need as CSV."
        )


class _Survey:
    """Walks the XML and stops at the first cell that takes the workbook past a limit."""

    def __init__(self) -> None:
        self.text_lengths: list[int] = []
        self.text_uses = Counter[int]()
        self.earlier_cells = 0
        self.row = self.column = self.height = self.width = 0
        self.is_shared = False
        self.text = list[str]()

    def read(self, part: bytes) -> None:
        self.earlier_cells += self.height * self.width
        self.row = self.column = self.height = self.width = 0
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._open
        parser.EndElementHandler = self._close
        parser.CharacterDataHandler = self.text.append
        parser.StartDoctypeDeclHandler = self._refuse_doctype
        parser.Parse(part, True)

    def shared_characters(self) -> int:
        return sum(length * self.text_uses[i] for i, length in enumerate(self.text_lengths))

    def _open(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "c":
                self.is_shared = attributes.get("t") == "s"
                self._move_to(attributes.get("r"))
            case "v" | "is":
                self.text.clear()
                self._count_cell()
            case "row":
                self.row, self.column = int(attributes.get("r", self.row + 1)), 0
            case "si":
                self.text.clear()
            case "sst" if int(attributes.get("uniqueCount", 0)) > MAX_WORKBOOK_CELLS:
                raise TableError(
                    f"The workbook declares more than {MAX_WORKBOOK_CELLS:,} different texts."
                )

    def _close(self, tag: str) -> None:
        match tag.rpartition(":")[2]:
            case "v" if self.is_shared and self.text:
                self.text_uses[int("".join(self.text))] += 1
            case "si":
                self.text_lengths.append(sum(map(len, self.text)))

    def _move_to(self, address: str | None) -> None:
        if address is None:
            self.column += 1
        elif match := _ADDRESS.fullmatch(address):
            self.row, self.column = int(match[2]), 0
            for letter in match[1].upper():
                self.column = 26 * self.column + ord(letter) - ord("A") + 1
        else:
            raise ValueError("not a cell address")

    def _count_cell(self) -> None:
        self.height, self.width = max(self.height, self.row), max(self.width, self.column)
        if (
            self.width > MAX_COLUMNS
            or self.earlier_cells + self.height * self.width > MAX_WORKBOOK_CELLS
        ):
            raise TableError(
                f"The cell in row {self.row:,}, column {self.column:,} takes the workbook past "
                f"the limit of {MAX_COLUMNS:,} columns and {MAX_WORKBOOK_CELLS:,} cells. "
                "Delete what lies outside the table, or save the rows that you need as CSV."
            )

    @staticmethod
    def _refuse_doctype(*_: object) -> None:
        raise ValueError("a document type can define entities that expand without bound")

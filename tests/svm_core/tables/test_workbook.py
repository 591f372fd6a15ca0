import datetime
import io
import zipfile

import pytest
from openpyxl.styles import Font

from svm_core.tables import TableError, choose, read_table
from tests.svm_core.tables.samples import HEADER, ROWS, as_xlsx

SHEET, TEXTS = "xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"


def with_parts(replacements):
    saved = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(as_xlsx([HEADER, *ROWS]))) as source,
        zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as target,
    ):
        parts = {name: source.read(name) for name in source.namelist()} | replacements
        for name, content in parts.items():
            target.writestr(name, content)
    return saved.getvalue()


def sheet(rows):
    return f"<worksheet><sheetData>{rows}</sheetData></worksheet>"


def test_the_largest_sheet_is_read_and_the_others_are_named():
    def add_notes(workbook):
        notes = workbook.create_sheet("Notes", 0)
        notes.append(["a", "b"])
        notes.append([1, 2])

    content = as_xlsx([HEADER, *ROWS], add_notes)
    table = read_table(content)
    assert table.names == HEADER
    assert '"Notes"' in table.notes[0]
    assert read_table(content, sheet="Notes").names == ["a", "b"]
    with pytest.raises(TableError, match='no sheet "Data"'):
        read_table(content, sheet="Data")


def test_dates_are_not_features_and_truth_values_are_labels():
    rows = [[datetime.date(2024, 1, 1 + i), 1.234 + i, i < 3] for i in range(6)]
    dataset = choose(read_table(as_xlsx([["day", "x", "ok"], *rows])))
    assert list(dataset.unused_columns) == ["day"]
    assert dataset.classes == ("FALSE", "TRUE")
    assert dataset.X[:, 0].tolist() == pytest.approx([row[1] for row in rows])


def test_merged_cells_label_every_row_and_name_their_column():
    def merge(workbook):
        for cells in ["A1:B1", "C1:C2", "C3:C5", "C6:C8"]:
            workbook.active.merge_cells(cells)

    dataset = choose(read_table(as_xlsx([["size", None, "kind"], HEADER, *ROWS], merge)))
    assert [*dataset.features, dataset.label] == HEADER
    assert dataset.class_counts == {"cat": 3, "dog": 3}


@pytest.mark.parametrize(("value", "format"), [(1e15, "[h]:mm:ss"), (-1e300, "yyyy-mm-dd")])
def test_a_number_too_large_for_its_format_is_explained(value, format):
    def spoil(workbook):
        workbook.active["A2"] = value
        workbook.active["A2"].number_format = format

    with pytest.raises(TableError, match="too large for its cell's date or time format"):
        read_table(as_xlsx([HEADER, *ROWS], spoil))


@pytest.mark.parametrize("address", ["XFD1048576", "C1048576", "XFD1"])
def test_one_far_away_cell_is_refused_and_located(address):
    content = as_xlsx([HEADER, *ROWS], lambda workbook: workbook.active.__setitem__(address, 1))
    with pytest.raises(TableError, match=r"The cell in row [\d,]+, column [\d,]+ takes"):
        read_table(content)


def test_far_away_formatting_does_no_harm():
    def embolden(workbook):
        workbook.active["XFD1048576"].font = Font(bold=True)

    assert len(read_table(as_xlsx([HEADER, *ROWS], embolden)).lines) == len(ROWS)


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        (lambda: {SHEET: b" " * 101_000_000}, "expands to 101 MB"),
        (
            lambda: {
                TEXTS: f"<sst><si><t>{'x' * 30_000}</t></si></sst>",
                SHEET: sheet('<row><c t="s"><v>0</v></c></row>' * 4_000),
            },
            "expands to 120 MB",
        ),
        (lambda: {TEXTS: '<sst uniqueCount="99999999999"/>'}, "different texts"),
        (lambda: {SHEET: sheet('<row r="999999999"><c><v>1</v></c></row>')}, "row 999,999,999"),
        (lambda: {SHEET: '<!DOCTYPE x [<!ENTITY a "b">]>' + sheet("")}, "damaged"),
        (lambda: {SHEET: "<worksheet><sheetData>"}, "damaged"),
        (lambda: {SHEET: sheet("")}, "is empty"),
    ],
)
def test_a_workbook_that_expands_or_is_broken_is_refused(parts, cause):
    with pytest.raises(TableError, match=cause):
        read_table(with_parts(parts()))


def test_a_cut_off_download_and_an_old_workbook_are_explained():
    with pytest.raises(TableError, match="damaged"):
        read_table(as_xlsx([HEADER, *ROWS])[:2000])
    with pytest.raises(TableError, match=r"old \.xls"):
        read_table(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600))

"""The widgets that give a table and say what to do with it.

Streamlit reads Markdown in labels and messages, so the user's text goes only into the options of
select boxes, which it shows as they are.
"""

import streamlit as st

from pages.lab4_your_data.work import Choices, Preview, Source
from svm_core import MAX_ROWS
from svm_core.datasets.penguins import MEASUREMENTS, penguins_csv
from svm_core.tables import MAX_BYTES, MAX_CELLS, MAX_CLASSES, MAX_COLUMNS
from svm_core.tables.numbers import DecimalMark

_EXAMPLE, _UPLOAD, _PASTE = "The penguins", "Upload a file", "Paste a table"
_PENGUINS = Source(penguins_csv())
_LIMITS = (
    f"CSV, TSV or .xlsx, up to {MAX_BYTES // 10**6} MB, {MAX_COLUMNS:,} columns, {MAX_CELLS:,} "
    f"cells and {MAX_CLASSES} classes. Beyond {MAX_ROWS:,} rows, a sample is used."
)
_HEADERS = {"Work it out": None, "Column names": True, "Data": False}
_DECIMALS: dict[str, DecimalMark | None] = {"Work it out": None, "Point": ".", "Comma": ","}
_SAMPLE_OFFERED_FROM = 2000


def _keep_upload() -> None:
    # The uploader forgets its file when the reader visits another page.
    file = st.session_state["data-uploader"]
    st.session_state["data-upload"] = file.getvalue() if file else None


def source() -> Source | None:
    origin = st.radio(
        "Which table?",
        [_EXAMPLE, _UPLOAD, _PASTE],
        horizontal=True,
        key="data-origin",
        persist_state="session",
    )
    if origin == _EXAMPLE:
        st.html(
            '<small>The Palmer penguins, credited in the <a href="tuning">tuning lab</a>.</small>'
        )
        return _PENGUINS
    content: bytes | str | None
    if origin == _UPLOAD:
        file = st.file_uploader("Your file", key="data-uploader", on_change=_keep_upload)
        content = st.session_state.get("data-upload")
        if file is None and content is not None:
            st.container().button("Remove the file uploaded earlier", on_click=_keep_upload)
    else:
        label = "Paste cells from a spreadsheet, then click outside this box"
        content = (
            st.text_area(label, height=150, key="data-pasted", persist_state="session") or None
        )
    st.html(f"<small>{_LIMITS}</small>")
    return None if content is None else _with_reading_options(content)


def _with_reading_options(content: bytes | str) -> Source:
    # Options belong to one table: the next may have no such sheet.
    key = f"data-{hash(content)}"
    with st.expander("Was it read wrongly?"):
        left, right = st.columns(2)
        header = left.selectbox(
            "The first row is", list(_HEADERS), key=f"{key}-header", persist_state="session"
        )
        decimal = right.selectbox(
            "Decimal mark", list(_DECIMALS), key=f"{key}-decimal", persist_state="session"
        )
        sheet = left.text_input(
            "Sheet", placeholder="The largest", key=f"{key}-sheet", persist_state="session"
        )
        encoding = right.text_input(
            "Encoding", placeholder="Such as cp1250", key=f"{key}-encoding", persist_state="session"
        )
    return Source(content, _HEADERS[header], _DECIMALS[decimal], sheet or None, encoding or None)


def choices(table: Source, preview: Preview) -> Choices:
    key, names = f"data-{hash(table)}", preview.names
    label = st.selectbox(
        "Label: the column to predict",
        names,
        names.index("species" if table == _PENGUINS else preview.label),
        key=f"{key}-label",
        persist_state="session",
    )
    default = [name for name in preview.numeric if name != label]
    features = st.multiselect(
        "Features: the columns to predict from",
        [name for name in preview.usable if name != label],
        [name for name in default if name in MEASUREMENTS or table != _PENGUINS],
        key=f"{key}-{names.index(label)}-features",
        persist_state="session",
    )
    standardise = st.checkbox(
        "Standardise the features", True, key=f"{key}-standardise", persist_state="session"
    )
    exact_labels = st.checkbox(
        "Keep labels such as “Aa” and “aa” apart", key=f"{key}-exact", persist_state="session"
    )
    chosen = None if features == default else tuple(features)
    return Choices(label, chosen, standardise, _sample(preview.rows, key), exact_labels)


def _sample(rows: int, key: str) -> int | None:
    if rows < _SAMPLE_OFFERED_FROM:
        return None
    why = f"The solver takes {MAX_ROWS:,} rows at most" if rows > MAX_ROWS else "Fewer is quicker"
    most = min(rows, MAX_ROWS)
    return st.number_input(
        f"Rows to use, as a stratified sample of the {rows:,}. {why}.",
        min_value=100,
        max_value=most,
        value=most,
        step=500,
        key=f"{key}-sample",
        persist_state="session",
    )

"""From a table to its results. The user's text is escaped wherever it becomes HTML."""

from collections.abc import Hashable, Iterable
from html import escape
from typing import Any, TypeVar

import streamlit as st

from pages.lab4_your_data import inputs, results, work
from pages.server.job import LONG, SHORT, Job, Lane
from pages.site.job_view import show_progress, still_here
from pages.site.result_card import CellChoice, show_result
from svm_core.tables.workbook import is_workbook

T = TypeVar("T")

_QUICK_BYTES = 50_000  # of text, which is read in less time than a process takes to start
_SHORT_ROWS = 1000
_DOWNLOADS = {
    "predictions.csv": "Download the predictions",
    "model.py": "Download the code",
    "model_sklearn.py": "The code for scikit-learn",
}


def _job_for(slot: str, question: Hashable) -> Job[Any] | None:
    """This visitor's job, if it answers this question. One for an older question is stopped."""
    asked, job = st.session_state.get(slot, (None, None))
    if job and asked != question:
        job.stop()
        del st.session_state[slot]
        return None
    return job  # type: ignore[no-any-return]


def _forget(*slots: str) -> None:
    for slot in slots:
        _job_for(slot, None)


def _show_sentences(sentences: Iterable[str], kind: str = "notes") -> None:
    items = "".join(f"<p>{escape(sentence)}</p>" for sentence in sentences)
    role = "alert" if kind == "refusal" else "status"
    st.html(f'<div class="data-{kind}" role="{role}">{items}</div>')


def _outcome(job: Job[T]) -> T | None:
    """The result, or else what the reader should see in its place."""
    if not job.done.is_set():
        show_progress(job)
    elif problem := job.refusal or job.interruption:
        _show_sentences([problem], "refusal")
    else:
        return job.result
    return None


def _preview(source: work.Source) -> work.Preview | None:
    job: Job[work.Preview] | None = _job_for("data-reading", source)
    if job is None or (job.interruption and st.container().button("Read it again")):
        job, content = Job(work.preview, source), source.content
        st.session_state["data-reading"] = (source, job)
        if len(content) > _QUICK_BYTES or (isinstance(content, bytes) and is_workbook(content)):
            job.start(SHORT, still_here())
        else:
            job.run_here()
    return _outcome(job)


def _report(source: work.Source, choices: work.Choices, lane: Lane) -> work.Report | None:
    job: Job[work.Report] | None = _job_for("data-training", (source, choices))

    def start() -> None:
        if not (earlier := _job_for("data-training", (source, choices))) or earlier.done.is_set():
            job = Job(work.report, source, choices)
            st.session_state["data-training"] = ((source, choices), job)
            job.start(lane, still_here())

    idle = job is None or job.interruption is not None
    st.container().button("Train and score", type="primary", on_click=start, disabled=not idle)
    return _outcome(job) if job else None


def _show_search(
    source: work.Source, choices: work.Choices, report: work.Report, lane: Lane
) -> None:
    def open_cell(cell: results.Cell) -> None:
        _forget("data-opening")
        if cell != report.best.cell:
            job = Job(work.open_cell, source, choices, report.search, cell)
            st.session_state["data-opening"] = ((source, choices), job)
            job.start(lane, still_here())

    job: Job[work.Opened] | None = _job_for("data-opening", (source, choices))
    card = st.container()
    with st.container():
        opened = _outcome(job) if job else None
    waiting = bool(job and not (opened or job.refusal or job.interruption))
    shown = opened or report.best
    with card:
        choice = CellChoice(shown.cell, open_cell, waiting)
        show_result("search", "The search, and the final model", shown.frame, choice)


def _show_downloads(report: work.Report) -> None:
    with st.container(horizontal=True):
        for name, label in _DOWNLOADS.items():
            st.download_button(label, report.downloads[name], name, on_click="ignore")
    with st.expander("See the code"):
        st.html(f'<pre class="data-code" tabindex="0">{escape(report.listing)}</pre>')


def workbench() -> None:
    if (source := inputs.source()) is None:
        _forget("data-reading", "data-training", "data-opening")
        return
    if (preview := _preview(source)) is None:
        _forget("data-training", "data-opening")
        return
    _show_sentences(preview.sentences)
    frame = '<div class="data-preview" tabindex="0" role="group" aria-label="The first rows">'
    st.html(f"{frame}{preview.head.html()}</div>")
    choices = inputs.choices(source, preview)
    lane = SHORT if (choices.sample or preview.rows) <= _SHORT_ROWS else LONG
    if (report := _report(source, choices, lane)) is None:
        _forget("data-opening")
        return
    _show_sentences(report.notes)
    show_result("score", "How well it predicts", report.score)
    _show_search(source, choices, report, lane)
    _show_downloads(report)

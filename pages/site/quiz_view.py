"""Puts a chapter's quiz, the practice page and the course's contents on a Streamlit page."""

import os
from collections.abc import Callable
from datetime import UTC, datetime
from functools import lru_cache, partial
from pathlib import Path

import orjson
import streamlit as st

from pages.course import catalog
from pages.course.quiz import cards, overview, requests
from pages.site import component
from quizzes.library import Library, Topic, open_library
from quizzes.progress import StudyRecord


def _library() -> Library:
    folder = os.environ.get("SVM_LAB_QUIZZES")
    return open_library(Path(folder).resolve() if folder else None)


def _dumps(value: object) -> str:
    return orjson.dumps(value).decode()


@lru_cache(maxsize=32)
def _chapter(address: str, library: Library) -> str:
    topic = library.topics.get(address, Topic())
    return _dumps(
        {
            "address": address,
            "cards": [cards.card(question) for question in topic.questions],
            "kinds": overview.kinds(topic),
            "faults": library.faults,
        }
    )


@lru_cache(maxsize=1)
def _course(library: Library) -> str:
    """With a newcomer's summary, so that a first visit has nothing more to ask."""
    return _dumps(
        {
            "pages": [overview.page_row(page) for page in catalog.course()],
            "topics": overview.topic_rows(library),
            "summary": overview.summary(StudyRecord(library, [], datetime.now(UTC))),
            "faults": library.faults,
        }
    )


@st.fragment
def _serve(module: str, key: str, opening: Callable[[Library], str]) -> None:
    library, reply = _library(), None
    # A trigger value lasts for one run, so the server keeps no answer and no progress.
    if request := st.session_state.get(key, {}).get("request"):
        reply = _dumps({"id": request["id"], **requests.answer(request, library)})
    data = {"opening": opening(library), "reply": reply}
    component.mount(module, key, data, on_request_change=lambda: None)


def show_quiz(page: catalog.Page) -> None:
    st.header("Quiz", anchor="quiz")
    _serve(
        "course/quiz/static/chapter.js", f"quiz-of-{page.address}", partial(_chapter, page.address)
    )


def show_practice() -> None:
    _serve("practice/static/practice.js", "quiz-practice", _course)


def show_contents() -> None:
    _serve("home/static/contents.js", "quiz-contents", _course)


def show_next_steps() -> None:
    """It shares the summary that the contents, on the same page, ask for."""
    component.mount("home/static/next-steps.js", "quiz-next-steps", {})

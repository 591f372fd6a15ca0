"""The lecture page: the outline and the player. A loaded file is kept by the browser, not here."""

import base64
from functools import cache
from pathlib import Path

import streamlit as st

from pages.course import pictures
from pages.lecture.schema import Lecture
from pages.site import component
from pages.site.demo_view import description, fallback_reply
from quizzes import yaml_files
from quizzes.markup import inline_html, to_html

READY_LECTURE = Path(__file__).with_name("lecture.yaml")
_KEY = "lecture"


def describe(lecture: Lecture) -> dict[str, object]:
    scenes = [
        {
            "title": inline_html(scene.title),
            "question": inline_html(scene.question),
            "notes": to_html(scene.notes),
            "minutes": scene.minutes,
            "demo": description(scene.link.demo),
            "state": pictures.plain(scene.link.state),
        }
        for scene in lecture.scenes
    ]
    return {"title": inline_html(lecture.title), "scenes": scenes}


def _read(content: bytes, name: str) -> dict[str, object]:
    document = yaml_files.parse(content, name, Lecture)
    if document.value is None:
        return {"faults": [str(fault) for fault in document.faults[:50]]}
    return {"lecture": describe(document.value)}


@cache
def _ready() -> str:
    source = READY_LECTURE.read_bytes()
    return pictures.dumps(_read(source, READY_LECTURE.name) | {"source": source.decode()})


def _uploaded() -> str | None:
    if not (file := st.session_state.get(_KEY, {}).get("file")):
        return None
    outcome = _read(base64.b64decode(file["content"]), file["name"])
    return pictures.dumps(outcome | {"id": file["id"]})


@st.fragment
def player() -> None:
    data = {
        "ready": _ready(),
        "uploaded": _uploaded(),
        "maxBytes": yaml_files.MAX_BYTES,
        "reply": fallback_reply(_KEY),
    }
    component.mount(
        "lecture/static/main.js",
        _KEY,
        data,
        on_request_change=lambda: None,
        on_file_change=lambda: None,
    )

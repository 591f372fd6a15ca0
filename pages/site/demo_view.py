"""Puts a demo on a Streamlit page."""

import threading
from functools import cache
from typing import Any

import streamlit as st

from pages.course import catalog, pictures
from pages.course.lesson import DemoSlot
from pages.server.pool import POOL, Viewer
from pages.site import component
from pages.ui.demo import Demo, State, links
from quizzes.markup import to_html

# When a class arrives together, one visitor draws an opening scene and the others wait for it.
_drawing_opening = threading.Lock()


def scene(demo: Demo[Any], state: State) -> dict[str, object]:
    """A state with its picture and link, so that the browser can show it without asking."""
    frame = demo.draw(state).describe()
    return {"state": pictures.plain(state), "frame": frame, "link": links.encode(state)}


def description(demo: Demo[Any]) -> dict[str, object]:
    return demo.describe() | {"address": catalog.page_of(demo.name).address}


@cache
def _opening(slot: DemoSlot) -> str:
    demo = catalog.demo(slot.name)
    tasks = [{"id": t.id, "prompt": to_html(t.prompt), "why": to_html(t.why)} for t in slot.tasks]
    return pictures.dumps(
        {
            "demo": description(demo),
            "caption": to_html(slot.caption),
            "tasks": tasks,
            "scene": scene(demo, demo.state()),
        }
    )


def _from_link(demo: Demo[Any]) -> dict[str, object]:
    if (token := st.query_params.get(demo.name)) is None:
        return {}
    try:
        return {"linked": pictures.plain(links.decode(token, demo.state))}
    except links.LinkError as error:
        return {"notice": f"This link {error}, so the demo shows its opening scene."}


def fallback_reply(key: str) -> str | None:
    """Where a host blocks the socket, requests arrive through the component with this key."""
    if not (text := st.session_state.get(key, {}).get("request")):
        return None
    try:
        request = pictures.parse(str(text))
    except ValueError:
        return None
    return POOL.draw_from_thread(st.session_state.setdefault("viewer", Viewer()), request)


@st.fragment
def show_demo(slot: DemoSlot) -> None:
    key = f"wide-demo-{slot.name}"
    with _drawing_opening:
        opening = _opening(slot)
    data = {"opening": opening, "reply": fallback_reply(key)}
    data_from_link = _from_link(catalog.demo(slot.name))
    component.mount(
        "ui/static/demo/main.js", key, data | data_from_link, on_request_change=lambda: None
    )

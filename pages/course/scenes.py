"""A demo as the browser first meets it: its description, its opening scene, or a link's scene."""

from functools import lru_cache
from typing import Any

from pages.course import catalog, pictures
from pages.course.asking import Json, Refused, Request
from pages.course.lesson import DemoSlot
from pages.course.widget import Widget
from pages.ui.demo import Demo, links
from quizzes.markup import to_html


def description(demo: Demo[Any]) -> Json:
    return demo.describe() | {"address": catalog.page_of(demo.name).address}


def _opening_scene(demo: Demo[Any]) -> Json:
    """With its picture and link, so that the browser can show it without asking."""
    state = demo.state()
    frame = demo.draw(state).describe()
    return {"state": pictures.plain(state), "frame": frame, "link": links.encode(state)}


@lru_cache(maxsize=256)
def demo_widget(slot: DemoSlot) -> Widget:
    demo = catalog.demo(slot.name)
    tasks = [{"id": t.id, "prompt": to_html(t.prompt), "why": to_html(t.why)} for t in slot.tasks]
    data = {
        "demo": description(demo),
        "caption": to_html(slot.caption),
        "tasks": tasks,
        "scene": _opening_scene(demo),
    }
    return Widget("ui/static/demo/main.js", data, classes="demo-frame", anchor=demo.name)


class LinkedState(Request):
    demo: str
    link: str

    def reply(self) -> object:
        if self.demo not in catalog.demo_names():
            raise Refused("There is no such demo. Reload the page.")
        try:
            return pictures.plain(links.decode(self.link, catalog.demo(self.demo).state))
        except links.LinkError as error:
            raise Refused(f"This link {error}, so the demo shows its opening scene.") from error


REQUESTS: dict[str, type[Request]] = {"link": LinkedState}

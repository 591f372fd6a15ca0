"""The lecture page: the outline and the player, opening on the ready lecture."""

from functools import cache
from pathlib import Path

from pages.course.widget import Widget
from pages.lecture.requests import read_lecture
from quizzes import yaml_files

READY_LECTURE = Path(__file__).with_name("lecture.yaml")


@cache
def player() -> Widget:
    source = READY_LECTURE.read_bytes()
    ready = read_lecture(source, READY_LECTURE.name) | {"source": source.decode()}
    return Widget("lecture/static/main.js", {"ready": ready, "maxBytes": yaml_files.MAX_BYTES})

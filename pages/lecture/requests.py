"""Reading a lecture file for the player. A loaded file is kept by the browser, not here."""

from pydantic import Base64Bytes

from pages.course import demo_html, pictures, scenes
from pages.course.asking import Json, Request
from pages.lecture.schema import Lecture
from quizzes import yaml_files
from quizzes.markup import inline_html, to_html

_FAULTS_SHOWN = 50


def describe(lecture: Lecture) -> Json:
    slots = [scenes.slot_of(scene.link.demo.name) for scene in lecture.scenes]
    described = [
        {
            "title": inline_html(scene.title),
            "question": inline_html(scene.question),
            "notes": to_html(scene.notes),
            "minutes": scene.minutes,
            "demo": scenes.description(slot),
            "steps": demo_html.steps(slot),
            "state": pictures.plain(scene.link.state),
        }
        for scene, slot in zip(lecture.scenes, slots, strict=True)
    ]
    return {"title": inline_html(lecture.title), "scenes": described}


def read_lecture(content: bytes, name: str) -> Json:
    document = yaml_files.parse(content, name, Lecture)
    if document.value is None:
        return {"faults": [str(fault) for fault in document.faults[:_FAULTS_SHOWN]]}
    return {"lecture": describe(document.value)}


class LectureFile(Request):
    name: str
    content: Base64Bytes

    def reply(self) -> object:
        return read_lecture(self.content, self.name)


REQUESTS: dict[str, type[Request]] = {"lecture": LectureFile}

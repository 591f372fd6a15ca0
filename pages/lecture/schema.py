"""A lecture file: a title, and scenes that are links with a question and notes."""

from dataclasses import dataclass
from typing import Annotated, Any
from urllib.parse import parse_qsl, urlsplit

from pydantic import AfterValidator, Field, PlainValidator

from pages.course import catalog
from pages.ui.demo import Demo, State, links
from quizzes.schema import Markdown, RequiredMarkdown
from quizzes.yaml_files import Number, Record, suggestion

FORMAT_VERSION = 1
MAX_SCENES = 100


@dataclass(frozen=True)
class Target:
    """What a link opens."""

    demo: Demo[Any]
    state: State


def _demo_named_by(link: str, query: dict[str, str]) -> str:
    """The presented demo, or else the one after the #, or else the only one with a scene."""
    known = catalog.demo_names()
    name = query.get("present") or urlsplit(link).fragment
    if name in known:
        return name
    edited = [key for key in query if key in known]
    if len(edited) == 1:
        return edited[0]
    if edited:
        raise ValueError(f"this link has scenes of several demos; end it with #{edited[0]}, say")
    if word := name or next(iter(query), ""):
        raise ValueError(f"there is no demo “{word[:60]}”; {suggestion(word, known)}")
    raise ValueError("this link names no demo; copy one from a demo's Share button")


def _target(link: object) -> Target:
    if not isinstance(link, str):
        raise ValueError("expected a link, as copied from a demo's Share button")
    query = dict(parse_qsl(urlsplit(link.strip()).query, keep_blank_values=True))
    demo = catalog.demo(_demo_named_by(link.strip(), query))
    if demo.name not in query:
        return Target(demo, demo.state())
    try:
        return Target(demo, links.decode(query[demo.name], demo.state))
    except links.LinkError as error:
        raise ValueError(f"this link {error}; copy it again") from error


def _readable(version: int) -> int:
    if version != FORMAT_VERSION:
        raise ValueError(f"this SVM Lab reads version {FORMAT_VERSION}; upgrade it")
    return version


class Scene(Record):
    title: RequiredMarkdown
    link: Annotated[Target, PlainValidator(_target)]
    question: Markdown = ""  # with one, the scene opens with its solution hidden
    notes: Markdown = ""
    minutes: Annotated[Number, Field(ge=0, le=600)] = 0


class Lecture(Record):
    version: Annotated[int, AfterValidator(_readable)] = FORMAT_VERSION
    title: RequiredMarkdown
    scenes: list[Scene] = Field(min_length=1, max_length=MAX_SCENES)

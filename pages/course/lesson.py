"""Reading a lesson: Markdown with front matter, and `:::` markers for all that is not prose.

::: demo NAME           ::: details TITLE       ::: takeaway        ::: widget NAME
caption                 folded prose            prose               ::: view NAME
::: task ID             :::                     :::                 ::: quiz
what to try
::: why
the explanation
:::
"""

import re
from dataclasses import dataclass
from typing import NamedTuple

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

_MARKER = re.compile(r"^:::[ \t]*(\w*)[ \t]*(.*)$", re.MULTILINE)
_FRONT_MATTER = re.compile(r"---\n(.*?\n)---\n", re.DOTALL)


class LessonError(ValueError):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")


class FrontMatter(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    title: str
    address: str
    summary: str


@dataclass(frozen=True)
class Prose:
    text: str


@dataclass(frozen=True)
class Details:
    title: str
    text: str


@dataclass(frozen=True)
class Takeaway:
    text: str


@dataclass(frozen=True)
class Task:
    id: str
    prompt: str
    why: str


@dataclass(frozen=True)
class DemoSlot:
    name: str
    caption: str
    tasks: tuple[Task, ...]


@dataclass(frozen=True)
class WidgetSlot:
    """Filled by the Widget that the function of this name in the page's widgets.py returns."""

    name: str


@dataclass(frozen=True)
class ViewSlot:
    """Filled by the function of this name in the page's views.py, which uses Streamlit."""

    name: str


@dataclass(frozen=True)
class QuizSlot:
    pass


Block = Prose | Details | Takeaway | DemoSlot | WidgetSlot | ViewSlot | QuizSlot


@dataclass(frozen=True)
class Lesson:
    about: FrontMatter
    blocks: tuple[Block, ...]
    fault: str = ""  # why it has no blocks


class _Marker(NamedTuple):
    kind: str
    name: str
    text: str  # up to the next marker
    line: int


def anchor_of(heading: str) -> str:
    return re.sub(r"\W+", "-", heading.lower()).strip("-")


def demo_names(source: str) -> list[str]:
    """Found even in a lesson with a fault, so that links to its demos still open."""
    return [name.strip() for kind, name in _MARKER.findall(source) if kind == "demo"]


def front_matter(source: str) -> FrontMatter:
    if not (found := _FRONT_MATTER.match(source)):
        raise LessonError(1, "a lesson starts with its front matter, between two lines of ---")
    try:
        return FrontMatter.model_validate(yaml.safe_load(found[1]))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 2 if error.problem_mark else 1
        raise LessonError(line, str(error.problem)) from error
    except ValidationError as error:
        first = error.errors()[0]
        raise LessonError(1, " ".join(map(str, [*first["loc"], first["msg"].lower()]))) from error


def _markers(source: str) -> list[_Marker]:
    found = list(_MARKER.finditer(source))
    ends = [*(marker.start() for marker in found[1:]), len(source)]
    markers = []
    for marker, end in zip(found, ends, strict=False):
        text, line = source[marker.end() : end].strip(), source.count("\n", 0, marker.end()) + 1
        markers.append(_Marker(marker[1], marker[2].strip(), text, line))
    return markers


def parse(source: str) -> Lesson:
    """Raises LessonError."""
    about, markers = front_matter(source), _markers(source)
    opening = _MARKER.split(_FRONT_MATTER.sub("", source, count=1), maxsplit=1)[0]
    blocks: list[Block] = [Prose(opening.strip())]

    def expect(kind: str, after: _Marker) -> str:
        if not markers or markers[0].kind != kind:
            wanted = f"::: {kind}".strip()
            place = f"line {markers[0].line}" if markers else "the end"
            raise LessonError(
                after.line, f"this '::: {after.kind}' needs '{wanted}' before {place}"
            )
        return markers.pop(0).text

    while markers:
        kind, name, text, line = marker = markers.pop(0)
        match kind:
            case "demo":
                tasks = []
                while markers and markers[0].kind == "task":
                    task = markers.pop(0)
                    tasks.append(Task(task.name, task.text, expect("why", task)))
                blocks += [DemoSlot(name, text, tuple(tasks)), Prose(expect("", marker))]
            case "details":
                blocks += [Details(name, text), Prose(expect("", marker))]
            case "takeaway":
                blocks += [Takeaway(text), Prose(expect("", marker))]
            case "widget":
                blocks += [WidgetSlot(name), Prose(text)]
            case "view":
                blocks += [ViewSlot(name), Prose(text)]
            case "quiz":
                blocks += [QuizSlot(), Prose(text)]
            case _:
                raise LessonError(line, f"the marker '::: {kind}' is not known here")
    return Lesson(about, tuple(block for block in blocks if block != Prose("")))

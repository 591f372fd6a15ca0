"""Reading a lesson: Markdown with front matter, and `:::` markers for all that is not prose.

::: demo NAME           ::: details TITLE       ::: takeaway        ::: view NAME
caption                 folded prose            prose               ::: quiz
::: task ID             :::                     :::
what to try
::: why
the explanation
:::
"""

import re
from dataclasses import dataclass

import yaml
from pydantic import BaseModel, ConfigDict

_MARKER = re.compile(r"^:::[ \t]*(\w*)[ \t]*(.*)$", re.MULTILINE)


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
class ViewSlot:
    """Filled by the function of this name in the page's views.py."""

    name: str


@dataclass(frozen=True)
class QuizSlot:
    pass


Block = Prose | Details | Takeaway | DemoSlot | ViewSlot | QuizSlot


@dataclass(frozen=True)
class Lesson:
    about: FrontMatter
    blocks: tuple[Block, ...]


def parse(source: str) -> Lesson:
    _, front, body = source.split("---\n", 2)
    opening, *rest = (part.strip() for part in _MARKER.split(body))
    markers = list(zip(rest[::3], rest[1::3], rest[2::3], strict=True))
    blocks: list[Block] = [Prose(opening)]

    def expect(kind: str) -> str:
        if not markers or markers[0][0] != kind:
            raise ValueError(f"Expected '::: {kind}' after {blocks[-1]}")
        return markers.pop(0)[2]

    while markers:
        kind, name, text = markers.pop(0)
        match kind:
            case "demo":
                tasks = []
                while markers and markers[0][0] == "task":
                    _, task_id, prompt = markers.pop(0)
                    tasks.append(Task(task_id, prompt, expect("why")))
                blocks += [DemoSlot(name, text, tuple(tasks)), Prose(expect(""))]
            case "details":
                blocks += [Details(name, text), Prose(expect(""))]
            case "takeaway":
                blocks += [Takeaway(text), Prose(expect(""))]
            case "view":
                blocks += [ViewSlot(name), Prose(text)]
            case "quiz":
                blocks += [QuizSlot(), Prose(text)]
            case _:
                raise ValueError(f"Unknown marker '::: {kind} {name}'")
    about = FrontMatter.model_validate(yaml.safe_load(front))
    return Lesson(about, tuple(block for block in blocks if block != Prose("")))

"""Declaring a demo: its state, its buttons and the function that draws it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cache
from typing import Any, Generic, Self, TypeVar

from pydantic import BaseModel, ConfigDict, model_validator

from pages.ui.demo.controls import Control
from pages.ui.demo.frame import Frame


class State(BaseModel):
    """All that a picture depends on. Links store it, so field names and ranges must last."""

    model_config = ConfigDict(frozen=True, extra="forbid", ser_json_inf_nan="strings")

    @classmethod
    @cache
    def controls(cls) -> dict[str, Control]:
        return {
            name: annotation
            for name, field in cls.model_fields.items()
            for annotation in field.metadata
            if isinstance(annotation, Control)
        }

    @model_validator(mode="after")
    def _check_controls(self) -> Self:
        for name, control in self.controls().items():
            control.check(getattr(self, name))
        return self

    def but(self, **changes: object) -> Self:
        """A validated copy with some fields changed."""
        return self.model_validate(dict(self) | changes)


S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Button(Generic[S]):
    label: str
    apply: Callable[[S], S]


@dataclass(frozen=True)
class Menu(Generic[S]):
    """A drop-down list of buttons, such as examples to load."""

    label: str
    items: Sequence[Button[S]]


@dataclass(frozen=True, eq=False)
class Demo(Generic[S]):
    name: str  # unique in the course; links and lessons refer to it
    title: str
    state: type[S]
    draw: Callable[[S], Frame]
    _: KW_ONLY
    actions: Sequence[Button[S] | Menu[S]] = ()
    # The parts that the card shows at first; see parts.py. The others are one press away.
    opens_with: Sequence[str] | None = None
    # Two sliders that follow a sideways and an upward drag of the first figure's background.
    orbit: tuple[str, str] | None = None
    # For each task that asks for a certain action, the edits that count; see edits.py.
    done_by: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    time_limit: float = 2.0  # seconds for one picture

    def _buttons(self) -> Iterator[Button[S]]:
        for action in self.actions:
            yield from action.items if isinstance(action, Menu) else [action]

    def events(self) -> Mapping[str, Callable[[S], S]]:
        """What can happen to a state: a button, by its label, or a control's sequel, by field."""
        sequels = {name: c.then for name, c in self.state.controls().items() if c.then}
        return sequels | {button.label: button.apply for button in self._buttons()}

    def describe(self) -> dict[str, Any]:
        """What the browser needs in order to build the controls."""
        return {
            "name": self.name,
            "title": self.title,
            "controls": [
                {"field": name, **control.describe()}
                for name, control in self.state.controls().items()
            ],
            "actions": [
                {"label": action.label, "items": [item.label for item in action.items]}
                if isinstance(action, Menu)
                else {"label": action.label}
                for action in self.actions
            ],
            "orbit": self.orbit,
            "timeLimit": self.time_limit,
        }

"""What a demo shows for one state: figures, readouts and a sentence."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from html import escape
from typing import Any

from quizzes.markup import mathml

Figure = dict[str, Any]  # Plotly's {"data": ..., "layout": ...}


@dataclass(frozen=True)
class Formula:
    """One line of LaTeX. It must fit a column of about 40 characters."""

    latex: str

    def html(self) -> str:
        return mathml(rf"\displaystyle {self.latex}")


@dataclass(frozen=True)
class Numbers:
    """A row of headline values, each under its label."""

    values: Mapping[str, str]

    def html(self) -> str:
        pairs = (
            f"<div><dt>{escape(label)}</dt><dd>{escape(value)}</dd></div>"
            for label, value in self.values.items()
        )
        return f"<dl>{''.join(pairs)}</dl>"


@dataclass(frozen=True)
class ValueTable:
    """Plain-text cells. Pointing at row k highlights `points[k]` in the figures, and back."""

    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    points: Sequence[int] | None = None
    caption: str = ""

    def html(self) -> str:
        head = "".join(f'<th scope="col">{escape(heading)}</th>' for heading in self.headings)
        body = "".join(
            (f'<tr data-point="{self.points[k]}">' if self.points is not None else "<tr>")
            + "".join(f"<td>{escape(cell)}</td>" for cell in row)
            + "</tr>"
            for k, row in enumerate(self.rows)
        )
        caption = self.caption and f"<caption>{escape(self.caption)}</caption>"
        return f"<table>{caption}<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"


@dataclass(frozen=True)
class Code:
    """A listing, shown across the whole demo under its title, with a copy button."""

    title: str
    source: str
    open: bool = False

    def html(self) -> str:
        return f"<code>{escape(self.source)}</code>"


Readout = Formula | Numbers | ValueTable | Code


@dataclass(frozen=True)
class Frame:
    """The first figure is the large one; the others go beside it, above the readouts."""

    figures: Sequence[Figure]
    sentence: str  # says what the picture shows; screen readers announce it
    readouts: Sequence[Readout] = ()
    _: KW_ONLY
    achieved: Mapping[str, bool] = field(default_factory=dict)  # by the lesson's task ids
    slider_ends: Mapping[str, float] = field(default_factory=dict)  # where the state decides it
    slider_ranges: Mapping[str, tuple[float, float]] = field(
        default_factory=dict
    )  # if not declared

    def describe(self) -> dict[str, Any]:
        return {
            "figures": self.figures,
            "sentence": self.sentence,
            "readouts": [
                {"kind": type(readout).__name__, "html": readout.html()}
                | ({"title": readout.title, "open": readout.open} if type(readout) is Code else {})
                for readout in self.readouts
            ],
            "achieved": [task for task, done in self.achieved.items() if done],
            "sliderEnds": self.slider_ends,
            "sliderRanges": self.slider_ranges,
        }
